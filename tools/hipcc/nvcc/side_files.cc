#include "tools/hipcc/nvcc/side_files.h"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <string_view>

#include "lib/common/text.h"

namespace hipthru::hipcc::nvcc {
namespace {

namespace fs = std::filesystem;

bool HasAny(const Words& flags, std::initializer_list<std::string_view> beginnings) {
  return std::any_of(flags.begin(), flags.end(), [&](const std::string& flag) {
    return std::any_of(beginnings.begin(), beginnings.end(),
                       [&](std::string_view start) { return tools::StartsWith(flag, start); });
  });
}

bool CountsBranches(const Words& flags) {
  return HasAny(flags, {"--coverage", "-ftest-coverage", "-fprofile-arcs", "-fprofile-generate",
                        "-fprofile-use"});
}

}  // namespace

bool AsksForSideFiles(const Words& host_flags) {
  return CountsBranches(host_flags) ||
         HasAny(host_flags, {"-gsplit-dwarf", "-fstack-usage", "-fcallgraph-info", "-fdump-",
                             "-fsave-optimization-record"});
}

// For `g++ a.cc -o out/app` they are out/app-a.*, or out/a.* if a.cc is alone and the program is a.
Words SideFileFlags(const Request& request, const std::string& source) {
  const fs::path program =
      request.output.empty() || request.output == "a.out" ? "a" : request.output;
  const fs::path name = fs::path(source).filename();
  const auto files = std::count_if(request.inputs.begin(), request.inputs.end(), [](auto& input) {
    return input.IsSource() || input.kind == Input::Kind::kFile;
  });
  const std::string prefix = files == 1 && program.filename() == name.stem()
                                 ? ("." / program).remove_filename().string()
                                 : program.string() + "-";
  return {"-dumpdir", prefix, "-dumpbase", name.stem().string()};
}

Words CoverageFilter(const Words& host_flags) {
  if (!CountsBranches(host_flags) || HasAny(host_flags, {"-fprofile-exclude-files"})) return {};
  return {
      R"(-fprofile-exclude-files=[.]cudafe1[.];[.]fatbin[.]c$;/crt/link[.]stub$;/crt/host_runtime[.]h$)"};
}

}  // namespace hipthru::hipcc::nvcc
