#include "tools/hipcc/options/request.h"

#include <charconv>

namespace hipthru::hipcc {

bool Request::Has(std::string_view name) const {
  return std::any_of(options.begin(), options.end(), [&](const Option& option) {
    return option.name.substr(0, option.name.find('=')) == name;
  });
}

int Request::MaxThreadsPerBlock() const {
  const Option* limit = Last(Meaning::kMaxThreadsPerBlock);
  if (limit == nullptr) return 0;
  const std::string& text = limit->value;
  int threads = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), threads).ptr;
  if (*end != '\0' || threads < 1) limit->Refuse("a block has from 1 to 1024 threads");
  return std::min(threads, 1024);
}

}  // namespace hipthru::hipcc
