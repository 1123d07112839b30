// What HIP's library names mean here: an archive in our prefix, libraries of CUDA's, or nothing.
// The facts are those of libraries/manifest.tsv, which both builds read too.

#ifndef HIPTHRU_TOOLS_HIPCC_LIBRARY_MANIFEST_H_
#define HIPTHRU_TOOLS_HIPCC_LIBRARY_MANIFEST_H_

#include <string>
#include <vector>

#include "tools/hipcc/options/request.h"
#include "tools/support_table/tsv.h"

namespace hipthru::hipcc {

// The manifest, as the build compiled it in.
std::vector<support::File> EmbeddedManifest();

// A name that programs give to -l.
struct Library {
  std::string name;
  std::string our_archive;
  Words cuda_libraries;
};

std::vector<Library> Libraries();

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_LIBRARY_MANIFEST_H_
