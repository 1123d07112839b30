#include "tools/hipcc/nvcc_quoting.h"

#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "lib/common/process.h"
#include "lib/common/text.h"

namespace hipthru::hipcc::nvcc {
namespace {

// What keeps its meaning between a shell's double quotes. nvcc escapes "$" in lists alone.
constexpr std::string_view kLiveInPaths = "`\"\\\n$";
constexpr std::string_view kLiveInLists = "`\"\\\n";
constexpr std::string_view kNeverInLists = "`\"\\\n'";

std::string Escape(const std::string& text, std::string_view characters) {
  std::string escaped;
  for (const char c : text) {
    if (characters.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

// Undone by nvcc as it splits the value of -Xcompiler or -D.
std::string EscapeForSplitting(const std::string& text) { return Escape(text, "\\\","); }

void Refuse(const std::string& text, std::string_view characters) {
  const std::size_t at = text.find_first_of(characters);
  if (at == std::string::npos) return;
  if (text[at] == '\n') throw std::runtime_error("nvcc cannot take a path with a line break in it");
  throw std::runtime_error("nvcc cannot take the character " + text.substr(at, 1) + " in '" + text +
                           "'");
}

}  // namespace

std::string QuoteForHost(const std::string& word) {
  return EscapeForSplitting(tools::ShellQuote(word));
}

std::string QuoteMacro(const std::string& definition) {
  return EscapeForSplitting(Escape(definition, "\\$`"));
}

std::string QuoteForLinker(const std::string& word) {
  Refuse(word, kLiveInLists);
  // nvcc escapes apostrophes with a backslash, which works only outside double quotes.
  std::vector<std::string> pieces = tools::Split(word, '\'');
  for (std::string& piece : pieces) {
    if (tools::ShellQuote(piece) != piece || tools::HasAnyOf(piece, ","))
      piece.insert(0, 1, '"').push_back('"');
  }
  return tools::Join(pieces, "'");
}

bool FitsInList(const std::string& path) { return !tools::HasAnyOf(path, kNeverInLists); }

std::string QuoteListItem(const std::string& path) {
  Refuse(path, kNeverInLists);
  return QuoteForLinker(path);
}

std::string CheckedPath(const std::string& path) {
  Refuse(path, kLiveInPaths);
  return path;
}

std::string CheckedSourcePath(const std::string& path) {
  Refuse(std::filesystem::absolute(path).string(), kLiveInPaths);
  Refuse(std::filesystem::path(path).filename().string(), ",");
  return path;
}

}  // namespace hipthru::hipcc::nvcc
