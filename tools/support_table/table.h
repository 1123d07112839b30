// The support table: support/*.tsv, together with each library's nvidia_detail/*renames.h.
//
// Each .tsv file has the columns hip, cuda, status and caveat, with "-" in an empty cell. Those
// that describe hip_runtime_api.h have two more:
//
//   function  "yes" for a function of that header, or its C type if C++ overloads the name.
//   forward   The CUDA function that it is one jump to, if it is a plain forward.

#ifndef HIPTHRU_TOOLS_SUPPORT_TABLE_TABLE_H_
#define HIPTHRU_TOOLS_SUPPORT_TABLE_TABLE_H_

#include <string_view>
#include <vector>

#include "tools/support_table/tsv.h"

namespace hipthru::support {

enum class Status { kNative, kEmulated, kUnsupported };

struct Row {
  std::string_view table;  // The stem of its own .tsv file, or of its library's.
  std::string_view hip;
  std::string_view cuda;  // Empty if there is none.
  Status status = Status::kNative;
  std::string_view caveat;          // Or the reason why it is unsupported.
  bool renamed = false;             // A renames.h defines `hip` as `cuda`...
  bool only_some_toolkits = false;  // ...under an #if.
  bool is_function = false;         // Of hip_runtime_api.h.
  std::string_view signature = {};  // Only for a function that C++ overloads.
  std::string_view forward = {};    // Only for a plain forward.
};

// The tables as they were when the program was built.
std::vector<File> EmbeddedFiles();

// One row for each HIP name, sorted by it. A .tsv row adds its status and caveat to a rename. The
// rows point into `files`. Throws for a malformed line, or a name that is in two .tsv rows.
std::vector<Row> ReadTable(const std::vector<File>& files = EmbeddedFiles());

// As hipMalloc and cudaMalloc are, or make_hipPos and make_cudaPos, or hipcub::Max and cub::Max.
bool SameButForPrefix(std::string_view hip, std::string_view cuda);

}  // namespace hipthru::support

#endif  // HIPTHRU_TOOLS_SUPPORT_TABLE_TABLE_H_
