#include "tools/hipcc/library_manifest.h"

#include <algorithm>

#include "tools/common/text.h"

namespace hipthru::hipcc {

std::vector<Library> Libraries() {
  std::vector<Library> libraries;
  for (const auto& [name, kind, archive, cuda_libraries, header, targets] :
       support::ReadTsv<6>(EmbeddedManifest().at(0),
                           "name\tkind\tour_archive\tcuda_libraries\tcuda_header\tcmake_targets")) {
    if (kind != "linked") continue;
    libraries.push_back({std::string(name), std::string(archive),
                         cuda_libraries.empty() ? Words() : tools::Split(cuda_libraries, ' ')});
  }
  return libraries;
}

std::vector<Input> ResolveLibraries(const std::vector<Input>& inputs,
                                    const std::filesystem::path& prefix, const Toolkit& toolkit) {
  const std::vector<Library> libraries = Libraries();
  std::vector<Input> resolved;
  bool links_toolkit = false;
  for (const Input& input : inputs) {
    const auto library = std::find_if(libraries.begin(), libraries.end(),
                                      [&](const Library& row) { return row.name == input.text; });
    if (input.kind != Input::Kind::kLibrary || library == libraries.end()) {
      resolved.push_back(input);
      continue;
    }
    if (!library->our_archive.empty()) {
      resolved.push_back({Input::Kind::kLinkerOption, prefix / "lib" / library->our_archive});
    }
    for (const std::string& cuda_library : library->cuda_libraries) {
      resolved.push_back({Input::Kind::kLibrary, cuda_library});
      links_toolkit = true;
    }
  }
  if (links_toolkit) {
    resolved.push_back({Input::Kind::kLinkerOption, "-rpath=" + toolkit.lib.string()});
  }
  return resolved;
}

}  // namespace hipthru::hipcc
