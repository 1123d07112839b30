#include "tools/hipcc/library_manifest.h"

#include "lib/common/text.h"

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

}  // namespace hipthru::hipcc
