#include "tools/hipcc/api_use.h"

#include <algorithm>
#include <fstream>
#include <initializer_list>
#include <map>
#include <set>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/common/text.h"

namespace hipthru::hipcc {
namespace {

namespace fs = std::filesystem;
using tools::StartsWith;

// Beyond this a source is not small, and has nothing to gain.
constexpr std::size_t kMostBytes = std::size_t{1} << 20;

bool IsWordCharacter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

bool StartsWithAny(std::string_view word, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(),
                     [&](std::string_view start) { return StartsWith(word, start); });
}

// The rarer device functions, many of whose names macros build, and the names of the system's
// headers that only the whole API includes.
bool IsOfUncommonFamily(std::string_view word) {
  return StartsWithAny(word, {"__atomic_", "__hip_atomic_", "__HIP_MEMORY_", "__builtin_amdgcn_",
                              "__builtin_bitreverse", "__builtin_nontemporal_", "__builtin_rotate",
                              "__bit", "__fns", "__lastbit", "amd_mixed_dot", "pthread_", "PFN_"});
}

// Whether `word` is shaped like a name that our headers bring in.
bool MayBeOurs(std::string_view word) {
  return StartsWithAny(word, {"hip", "__hip", "HIP", "make_hip", "tex", "surf"}) ||
         IsOfUncommonFamily(word);
}

// These use nothing of HIP.
bool IsStandardHeader(std::string_view name) {
  constexpr std::string_view kNames[] = {
      "assert.h", "ctype.h",  "errno.h",  "fcntl.h",  "float.h",   "getopt.h", "inttypes.h",
      "limits.h", "math.h",   "omp.h",    "stdarg.h", "stdbool.h", "stddef.h", "stdint.h",
      "stdio.h",  "stdlib.h", "string.h", "time.h",   "unistd.h"};
  return !tools::HasAnyOf(name, "./") || StartsWith(name, "sys/") || tools::Contains(kNames, name);
}

// The last character of the comment or string at `start`, or `start` if there is none.
std::size_t SkipCommentOrString(std::string_view text, std::size_t start) {
  if (StartsWith(text.substr(start), "//")) return std::min(text.find('\n', start), text.size());
  return text[start] == '"' ? std::min(text.find('"', start + 1), text.size()) : start;
}

enum class Whose { kOurs, kTheUsers };

// Collects the names that may be ours from files and from all that they include.
class Reader {
 public:
  Reader(std::vector<fs::path> folders, Whose whose)
      : folders_(std::move(folders)), whose_(whose) {}

  void ReadFile(const fs::path& path) {
    if (!seen_.insert(fs::weakly_canonical(path)).second) return;
    // A pipe can be read only once, and that is for the compiler.
    const bool is_file = fs::is_regular_file(path);
    if (is_file) bytes_ += fs::file_size(path);
    if (!is_file || bytes_ > kMostBytes) {
      saw_all_ = false;
      return;
    }
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    ReadText(text.str(), path.parent_path());
  }

  void ReadText(std::string_view text, const fs::path& folder) {
    if (text.find("##") != std::string_view::npos) saw_all_ = false;  // It can build any name.
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
      // Our comments and strings declare nothing. The user's are read: that is never wrong.
      if (whose_ == Whose::kOurs) start = SkipCommentOrString(text, start);
      end = std::find_if_not(text.begin() + start, text.end(), IsWordCharacter) - text.begin();
      const std::string_view word = text.substr(start, end - start);
      if (word.empty()) continue;
      if (MayBeOurs(word)) names_.emplace(word);
      if (!StartsWith(word, "include") || start == 0) continue;
      const std::size_t before = text.find_last_not_of(" \t", start - 1);
      if (before != std::string_view::npos && text[before] == '#') Follow(text.substr(end), folder);
    }
  }

  const std::set<std::string>& names() const { return names_; }
  bool saw_all() const { return saw_all_; }

 private:
  // `rest` comes after "#include". Every file of that name is read, whichever the compiler picks.
  void Follow(std::string_view rest, const fs::path& folder) {
    const std::size_t open = rest.find_first_not_of(" \t");
    if (open == std::string_view::npos || !tools::HasAnyOf(rest.substr(open, 1), "<\"")) {
      saw_all_ = false;
      return;
    }
    const std::string name(rest.substr(open + 1, rest.find_first_of(">\"\n", open + 1) - open - 1));
    if (name == "hip/hip_runtime.h" || name == "hip/hip_runtime_api.h") return;
    std::vector<fs::path> folders = folders_;
    if (rest[open] == '"') folders.push_back(folder);
    bool found = false;
    for (const fs::path& place : folders) {
      // Most includes repeat an earlier one, and need not go to the disk.
      if (spelled_.count((place / name).native()) != 0) {
        found = true;
        continue;
      }
      std::error_code absent;
      if (!fs::is_regular_file(place / name, absent)) continue;
      found = true;
      spelled_.insert((place / name).native());
      ReadFile(place / name);
    }
    if (!found && !IsStandardHeader(name)) saw_all_ = false;
  }

  std::vector<fs::path> folders_;
  Whose whose_;
  std::set<fs::path> seen_;
  std::set<std::string> spelled_;
  std::set<std::string> names_;
  std::size_t bytes_ = 0;
  bool saw_all_ = true;
};

std::set<std::string> NamesIn(const fs::path& headers, const char* header) {
  Reader reader({headers}, Whose::kOurs);
  reader.ReadFile(headers / header);
  return reader.names();
}

// The names that only the whole API has. Our headers are read once, however many sources there are.
const std::set<std::string>& UncommonNames(const fs::path& headers) {
  static std::map<fs::path, std::set<std::string>> known;
  const auto [entry, is_new] = known.try_emplace(headers);
  if (is_new) {
    entry->second = NamesIn(headers, "hip/hip_runtime_api.h");
    for (const std::string& name : NamesIn(headers, "hip/nvidia_detail/common_api.h"))
      entry->second.erase(name);
  }
  return entry->second;
}

}  // namespace

bool UsesOnlyCommonApi(const fs::path& source, const Request& request, const fs::path& headers) {
  // nvcc's own flags can bring in text that we do not follow.
  const std::string nvcc_flags = tools::Join(request.nvcc_flags, " ");
  for (const char* word : {"include", "-D", "macro", "-opt", "@"}) {
    if (nvcc_flags.find(word) != std::string::npos) return false;
  }
  if (tools::Contains(request.preprocessor_flags, "-include")) return false;

  std::vector<fs::path> folders(request.include_folders.begin(), request.include_folders.end());
  folders.push_back(headers);
  Reader reader(folders, Whose::kTheUsers);
  reader.ReadText(tools::Join(request.macros, " "), {});
  reader.ReadFile(source);
  if (!reader.saw_all()) return false;

  const std::set<std::string>& uncommon = UncommonNames(headers);
  return std::none_of(reader.names().begin(), reader.names().end(), [&](const std::string& name) {
    return uncommon.count(name) != 0 || IsOfUncommonFamily(name);
  });
}

}  // namespace hipthru::hipcc
