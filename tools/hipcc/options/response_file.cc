#include "tools/hipcc/options/response_file.h"

#include <cctype>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>

#include "lib/common/text.h"

namespace hipthru::hipcc {
namespace {

// No build nests this deep, so only a file that names itself gets here.
constexpr int kDeepestNesting = 32;

std::string ReadText(const std::string& path, const std::string& source) {
  std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path))
    throw std::runtime_error("cannot read " + source);
  std::string text(std::istreambuf_iterator<char>(file), {});
  if (text.find('\0') != std::string::npos) {
    throw std::runtime_error(source + " is UTF-16 or binary: save it as UTF-8");
  }
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (tools::StartsWith(text, kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

void Expand(const std::vector<std::string>& arguments, int depth,
            std::vector<std::string>& expanded) {
  for (const std::string& argument : arguments) {
    if (!tools::StartsWith(argument, "@")) {
      expanded.push_back(argument);
      continue;
    }
    const std::string path = argument.substr(1);
    const std::string source = "response file '" + path + "'";
    if (depth == kDeepestNesting) throw std::runtime_error(source + " includes itself");
    Expand(SplitArguments(ReadText(path, source), source), depth + 1, expanded);
  }
}

// The length of the line end that `text` starts with, or 0.
std::size_t LineEndLength(std::string_view text) {
  if (tools::StartsWith(text, "\r\n")) return 2;
  return tools::StartsWith(text, "\n") ? 1 : 0;
}

}  // namespace

std::vector<std::string> SplitArguments(std::string_view text, const std::string& source) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\' && LineEndLength(text.substr(i + 1)) > 0) {
      i += LineEndLength(text.substr(i + 1));
      continue;
    }
    if (quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    if (c == '\\' && i + 1 < text.size()) {
      words.back() += text[++i];
    } else if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw std::runtime_error(source + " has a quote that is never closed");
  return words;
}

std::vector<std::string> ExpandResponseFiles(const std::vector<std::string>& arguments) {
  std::vector<std::string> expanded;
  Expand(arguments, 0, expanded);
  return expanded;
}

}  // namespace hipthru::hipcc
