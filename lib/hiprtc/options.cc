#include "lib/hiprtc/options.h"

#include <algorithm>
#include <string>

namespace hipthru::detail::rtc {

using options::Option;

std::vector<Option> ReadOptions(const Words& arguments) {
  // Unlike a command line's, one argument may hold a name and its value with a space between them.
  Words words;
  for (const std::string& argument : arguments) {
    const std::string name = argument.substr(0, argument.find(' '));
    if (name != argument && options::TakesSeparateValue(name)) {
      const size_t value = std::min(argument.find_first_not_of(' ', name.size()), argument.size());
      words.insert(words.end(), {name, argument.substr(value)});
    } else {
      words.push_back(argument);
    }
  }
  std::vector<Option> read = options::Read(words);
  for (const Option& option : read) {
    if (option.name.find(' ') != std::string::npos) option.Refuse("give each option on its own");
  }
  return read;
}

}  // namespace hipthru::detail::rtc
