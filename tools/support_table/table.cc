#include "tools/support_table/table.h"

#include <algorithm>
#include <map>

#include "lib/common/text.h"

namespace hipthru::support {
namespace {

using Rows = std::map<std::string_view, Row>;
using Stems = std::vector<std::string_view>;
using tools::StartsWith;

bool IsTsv(const File& file) { return file.path.substr(file.path.rfind('.') + 1) == "tsv"; }

// The last two cells are empty in a file that lacks their columns.
std::vector<std::array<std::string_view, 6>> ReadCells(const File& file) {
  constexpr std::string_view kWide = "hip\tcuda\tstatus\tcaveat\tfunction\tforward";
  if (StartsWith(file.text, kWide)) return ReadTsv<6>(file, kWide);
  std::vector<std::array<std::string_view, 6>> rows;
  for (const auto& [hip, cuda, status, caveat] : ReadTsv<4>(file, "hip\tcuda\tstatus\tcaveat")) {
    rows.push_back({hip, cuda, status, caveat});
  }
  return rows;
}

void AddTsv(const File& file, Rows& rows) {
  for (const auto& [hip, cuda, status, caveat, function, forward] : ReadCells(file)) {
    Row row{file.stem(), hip, cuda, Status::kNative, caveat};
    row.is_function = !function.empty();
    row.signature = function == "yes" ? "" : function;
    row.forward = forward;
    if (!row.signature.empty() && row.signature.back() != ')') {
      file.Reject(function, "is not yes, - or a function type");
    }
    if (!forward.empty() && !row.is_function) file.Reject(hip, "forwards, but is no function");
    if (status == "emulated") {
      row.status = Status::kEmulated;
    } else if (status == "unsupported") {
      row.status = Status::kUnsupported;
      if (caveat.empty()) file.Reject(hip, "is unsupported, and needs a reason");
    } else if (status != "native") {
      file.Reject(status, "is not native, emulated or unsupported");
    }
    if (!rows.emplace(hip, row).second) file.Reject(hip, "has a row already");
  }
}

std::string_view TakeWord(std::string_view& line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  return Take(line, ' ');
}

// The .tsv file with the longest stem that begins the name, or else the folder of its header.
std::string_view TableOf(std::string_view hip, const File& header, const Stems& stems) {
  std::string_view table;
  for (const std::string_view stem : stems) {
    const auto same = [](char lower, char c) { return lower == (c | 0x20); };
    if (stem.size() > table.size() && stem.size() <= hip.size() &&
        std::equal(stem.begin(), stem.end(), hip.begin(), same)) {
      table = stem;
    }
  }
  const std::string_view folder = header.path.substr(0, header.path.rfind("/nvidia_detail/"));
  return table.empty() ? folder.substr(folder.rfind('/') + 1) : table;
}

void AddRenames(const File& file, const Stems& stems, Rows& rows) {
  int depth = 0;  // The include guard is the first level.
  for (std::string_view text = file.text; !text.empty();) {
    const std::string_view line = TakeLine(text);
    std::string_view rest = line.substr(0, line.find("//"));
    const std::string_view directive = TakeWord(rest);
    if (StartsWith(directive, "#if")) ++depth;
    if (directive == "#endif") --depth;
    if (directive != "#define") continue;
    const std::string_view hip = TakeWord(rest);
    const std::string_view cuda = TakeWord(rest);
    if (StartsWith(hip, "HIPTHRU_")) continue;
    if (cuda.empty() || !TakeWord(rest).empty()) file.Reject(line, "is not a plain rename");
    Row& row = rows.emplace(hip, Row{{}, hip, cuda, Status::kNative, {}}).first->second;
    if (row.table.empty()) row.table = TableOf(hip, file, stems);
    // A second definition is the other branch of the first one's #if.
    row.only_some_toolkits = depth > 1 && !row.renamed;
    if (!row.renamed) row.cuda = cuda;
    row.renamed = true;
  }
}

}  // namespace

std::vector<Row> ReadTable(const std::vector<File>& files) {
  Rows rows;
  Stems stems;
  for (const File& file : files) {
    if (!IsTsv(file)) continue;
    AddTsv(file, rows);
    stems.push_back(file.stem());
  }
  for (const File& file : files) {
    if (!IsTsv(file)) AddRenames(file, stems, rows);
  }
  std::vector<Row> sorted;
  sorted.reserve(rows.size());
  for (const auto& [name, row] : rows) sorted.push_back(row);
  return sorted;
}

bool SameButForPrefix(std::string_view hip, std::string_view cuda) {
  const std::size_t at = std::min(hip.find("hip"), hip.find("HIP"));
  if (at == std::string_view::npos || !StartsWith(cuda, hip.substr(0, at))) return false;
  cuda.remove_prefix(at);
  for (const std::string_view prefix : {"cuda", "cu", "nv", "CUDA", "CU", "NV", ""}) {
    if (StartsWith(cuda, prefix) && cuda.substr(prefix.size()) == hip.substr(at + 3)) return true;
  }
  return false;
}

}  // namespace hipthru::support
