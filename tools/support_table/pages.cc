#include "tools/support_table/pages.h"

#include "lib/common/text.h"

namespace hipthru::support {
namespace {

using Rows = std::vector<Row>;

constexpr char kIndexHead[] = R"(# Support

What hipthru does with each of HIP's names. A *native* name is CUDA's own call or type, an *emulated*
one is built from others, and an *unsupported* one does not compile or returns an error.
[hipify-check](hipify-check.md) finds those with a caveat in your code.

| Table | Native | Emulated | Of these, with a caveat | Unsupported |
|---|--:|--:|--:|--:|
)";

constexpr char kIndexFoot[] = R"(
These pages are made from `support/*.tsv` and the libraries' `renames.h`. After changing those, run
`cmake -B build -DBUILD_TESTING=OFF && cmake --build build --target support_pages`.
)";

std::string Code(std::string_view name) { return "`" + std::string(name) + "`"; }

// Caveats are plain text, in which Markdown would take __this__ for bold.
std::string Escape(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (tools::HasAnyOf("\\`*_<[|", {&c, 1})) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string_view Caveat(const Row& row) {
  return row.caveat.empty() && row.only_some_toolkits ? "Not with every CUDA toolkit" : row.caveat;
}

// The name, and CUDA's unless that is the same or goes without saying.
std::string Entry(const Row& row) {
  const bool plain = row.cuda.empty() || row.cuda == row.hip || SameButForPrefix(row.hip, row.cuda);
  return plain ? Code(row.hip) : Code(row.hip) + " (" + Code(row.cuda) + ")";
}

// The names of one status: those with a caveat, grouped by it, or those without.
std::string Section(const Rows& rows, Status status, const std::string& title, bool with_caveat) {
  std::map<std::string_view, std::vector<std::string>> groups;
  for (const Row& row : rows) {
    if (row.status == status && Caveat(row).empty() != with_caveat) {
      groups[Caveat(row)].push_back(Entry(row));
    }
  }
  if (groups.empty()) return "";
  std::string text = "\n## " + title + "\n\n";
  if (!with_caveat) return text + tools::Join(groups[""], ",\n") + "\n";
  text += status == Status::kUnsupported ? "| Reason" : "| Caveat";
  text += " | Names |\n|---|---|\n";
  for (const auto& [caveat, names] : groups) {
    text += "| " + Escape(caveat) + " | " + tools::Join(names, ", ") + " |\n";
  }
  return text;
}

std::string Page(const std::string& table, const Rows& rows) {
  return "# Support: " + table +
         "\n\nOne of the [support tables](../support.md). CUDA's name is in brackets where it "
         "differs in more than the prefix.\n" +
         Section(rows, Status::kUnsupported, "Unsupported", true) +
         Section(rows, Status::kEmulated, "Emulated, with a caveat", true) +
         Section(rows, Status::kNative, "Native, with a caveat", true) +
         Section(rows, Status::kEmulated, "Emulated", false) +
         Section(rows, Status::kNative, "Native", false);
}

std::string IndexLine(const std::string& table, const Rows& rows) {
  int native = 0, emulated = 0, caveats = 0, unsupported = 0;
  for (const Row& row : rows) {
    native += row.status == Status::kNative;
    emulated += row.status == Status::kEmulated;
    unsupported += row.status == Status::kUnsupported;
    caveats += row.status != Status::kUnsupported && !Caveat(row).empty();
  }
  std::string line = "| [" + table + "](support/" + table + ".md) |";
  for (const int count : {native, emulated, caveats, unsupported}) {
    line += " " + std::to_string(count) + " |";
  }
  return line + "\n";
}

}  // namespace

std::map<std::string, std::string> Pages(const std::vector<Row>& table) {
  std::map<std::string, Rows> parts;
  for (const Row& row : table) parts[std::string(row.table)].push_back(row);
  std::map<std::string, std::string> pages;
  std::string index = kIndexHead;
  for (const auto& [name, rows] : parts) {
    index += IndexLine(name, rows);
    pages["docs/support/" + name + ".md"] = Page(name, rows);
  }
  pages["docs/support.md"] = index + kIndexFoot;
  return pages;
}

}  // namespace hipthru::support
