// Writes the support pages and the list of functions into the checkout that is the current folder.
// It is the program behind CMake's target support_pages.

#include <cstdio>

#include "tools/support_table/function_list.h"
#include "tools/support_table/pages.h"

int main() {
  auto files = hipthru::support::Pages();
  files[hipthru::support::kFunctionListPath] = hipthru::support::FunctionList();
  for (const auto& [path, text] : files) {
    std::FILE* file = std::fopen(path.c_str(), "w");
    if (file == nullptr || std::fputs(text.c_str(), file) < 0 || std::fclose(file) != 0) {
      std::perror(path.c_str());
      return 1;
    }
  }
}
