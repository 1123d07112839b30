#include "tools/hipcc/input_checks.h"

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <string>

namespace hipthru::hipcc {
namespace {

namespace fs = std::filesystem;

// /dev/null may well be both.
bool IsOutput(const std::string& file, const Request& request) {
  std::error_code missing;
  return fs::is_regular_file(file, missing) && fs::equivalent(file, request.output, missing);
}

}  // namespace

void CheckFiles(const Request& request, std::ostream& notes) {
  for (const Input& input : request.inputs) {
    const bool is_source = input.kind == Input::Kind::kSource;
    if (!is_source && input.kind != Input::Kind::kFile) continue;
    const std::string name = "'" + input.text + "'";
    if (IsOutput(input.text, request)) {
      throw std::runtime_error("the output would replace the input " + name);
    }
    if (is_source) {
      // nvcc would say so twice, in its preprocessor's words.
      if (input.text != "-" && !fs::exists(input.text))
        throw std::runtime_error("no such file: " + name);
    } else if (!request.Links()) {
      notes << "hipcc: warning: ignoring " << name << ": it is no source, and there is no link\n";
    }
  }
}

void CheckOurLibrary(const Request& request, const fs::path& prefix, const Toolkit& toolkit) {
  const auto is_ours = [](const Input& input) {
    return input.kind == Input::Kind::kLibrary && input.text == "hipthru";
  };
  if (!request.Links() || std::none_of(request.inputs.begin(), request.inputs.end(), is_ours))
    return;
  int built_for = 0;
  std::ifstream(prefix / "lib/hipthru/cuda_major") >> built_for;
  const int in_use = toolkit.version / 1000;
  if (built_for == 0 || in_use == 0 || built_for == in_use) return;
  throw std::runtime_error("-lhipthru is for CUDA " + std::to_string(built_for) +
                           ", and the toolkit is CUDA " + std::to_string(in_use) +
                           ": set CUDA_PATH, or build hipthru with this toolkit");
}

}  // namespace hipthru::hipcc
