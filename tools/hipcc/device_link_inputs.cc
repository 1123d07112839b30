#include "tools/hipcc/device_link_inputs.h"

#include <elf.h>

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "lib/common/text.h"
#include "tools/hipcc/installation.h"
#include "tools/hipcc/options/response_file.h"

namespace hipthru::hipcc {
namespace {

namespace fs = std::filesystem;
using tools::StartsWith;

// Their value may be the name of an archive or an object that is not linked.
constexpr std::string_view kOptionsThatNameFiles[] = {"--exclude-libs", "--just-symbols",
                                                      "--out-implib", "-R", "-o"};

bool IsArchiveOrObject(const fs::path& file) {
  std::error_code missing;
  if (!fs::is_regular_file(file, missing)) return false;
  Elf64_Ehdr header = {};
  char* const bytes = reinterpret_cast<char*>(&header);
  if (!std::ifstream(file, std::ios::binary).read(bytes, sizeof header)) return false;
  const std::string_view start(bytes, sizeof header);
  return StartsWith(start, "!<arch>\n") || StartsWith(start, "!<thin>\n") ||
         (StartsWith(start, ELFMAG) && header.e_type == ET_REL);
}

// The link line as the linker sees it.
Words LinkerWords(const std::vector<Input>& inputs) {
  Words words;
  for (const Input& input : inputs) {
    if (input.kind == Input::Kind::kLibrary) {
      words.push_back("-l" + input.text);
    } else if (StartsWith(input.text, "@") && fs::exists(input.text.substr(1))) {
      tools::Append(words, ExpandResponseFiles({input.text}));
    } else if (!input.IsSource()) {
      words.push_back(input.text);
    }
  }
  return words;
}

// The value of word `i` if it is the option with these names. Moves `i` to its last word.
std::optional<std::string> ValueOf(const Words& words, std::size_t& i, const std::string& letter,
                                   const std::string& name) {
  const std::string& word = words[i];
  if (word == letter || word == name) return ++i < words.size() ? words[i] : "";
  if (StartsWith(word, name + "=")) return word.substr(name.size() + 1);
  if (StartsWith(word, letter)) return word.substr(letter.size());
  return std::nullopt;
}

Words SearchPath(const Words& words, Words folders) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (const auto folder = ValueOf(words, i, "-L", "--library-path")) folders.push_back(*folder);
  }
  const std::string listed = Environment("LIBRARY_PATH");
  if (!listed.empty()) tools::Append(folders, tools::Split(listed, ':'));
  folders.emplace_back("/usr/local/lib");
  return folders;
}

// Empty if there is none. As for the linker, a shared library comes first unless `only_static`.
fs::path FindLibrary(const std::string& name, const Words& folders, bool only_static) {
  const Words files = StartsWith(name, ":") ? Words{name.substr(1)}
                      : only_static         ? Words{"lib" + name + ".a"}
                                            : Words{"lib" + name + ".so", "lib" + name + ".a"};
  std::error_code unreadable;
  for (const fs::path folder : folders) {
    for (const std::string& file : files) {
      if (fs::exists(folder / file, unreadable)) return folder / file;
    }
  }
  return {};
}

}  // namespace

Words DeviceLinkInputs(const std::vector<Input>& inputs, const Words& library_folders) {
  const Words words = LinkerWords(inputs);
  const Words folders = SearchPath(words, library_folders);
  Words found;
  bool only_static = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    fs::path file = words[i];
    if (words[i] == "-Bstatic" || words[i] == "-Bdynamic") {
      only_static = words[i] == "-Bstatic";
    } else if (tools::Contains(kOptionsThatNameFiles, words[i])) {
      ++i;
    } else if (const auto library = ValueOf(words, i, "-l", "--library")) {
      file = FindLibrary(*library, folders, only_static);
    }
    if (IsArchiveOrObject(file) && !tools::Contains(found, file.string()))
      found.push_back(file.string());
  }
  return found;
}

}  // namespace hipthru::hipcc
