// Gets users' text through nvcc unchanged. Both back ends need it, since clang's runs nvcc to link
// device code.
//
// nvcc splits its arguments at commas, and then runs each of its tools through a shell, with
// quoting that differs from option to option and is whole for none. These functions make up the
// difference, and throw for the few values that no spelling gets through.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_QUOTING_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_QUOTING_H_

#include <string>
#include <vector>

namespace hipthru::hipcc::nvcc {

// The value of -Xcompiler that gives the host compiler `word`.
std::string QuoteForHost(const std::string& word);

// The words that give the host compiler `flag`.
inline std::vector<std::string> ToHost(const std::string& flag) {
  return {"-Xcompiler", QuoteForHost(flag)};
}

// The value of -D or -U.
std::string QuoteMacro(const std::string& definition);

// The value of -Xlinker that gives the linker `word`.
std::string QuoteForLinker(const std::string& word);

// Whether QuoteListItem can take `path`.
bool FitsInList(const std::string& path);

// The value of -include, -L or -l.
std::string QuoteListItem(const std::string& path);

// The path of an input or an output, for which nvcc has no quoting at all.
std::string CheckedPath(const std::string& path);

// The same for a HIP source, whose name and folder nvcc passes to several more tools.
std::string CheckedSourcePath(const std::string& path);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_QUOTING_H_
