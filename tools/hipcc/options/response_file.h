// Arguments that come from a file, written @path, or from a variable of the environment.

#ifndef HIPTHRU_TOOLS_HIPCC_OPTIONS_RESPONSE_FILE_H_
#define HIPTHRU_TOOLS_HIPCC_OPTIONS_RESPONSE_FILE_H_

#include <string>
#include <string_view>
#include <vector>

namespace hipthru::hipcc {

// Splits `text` as GCC and clang do: at white space, with both kinds of quotes and with
// backslashes. Throws, naming `source`, if a quote is left open.
std::vector<std::string> SplitArguments(std::string_view text, const std::string& source);

// Replaces each @path by the arguments in that file, which may name others.
std::vector<std::string> ExpandResponseFiles(const std::vector<std::string>& arguments);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_OPTIONS_RESPONSE_FILE_H_
