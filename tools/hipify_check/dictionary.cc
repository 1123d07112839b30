#include "tools/hipify_check/dictionary.h"

#include <stdexcept>
#include <string>
#include <unordered_set>

#include "lib/common/text.h"
#include "tools/hipify_check/constructs.h"

namespace hipthru::hipify_check {
namespace {

using support::ReadTsv;
using support::Row;
using support::Status;
using tools::StartsWith;

constexpr std::string_view kAmdPrefixes[] = {"__builtin_amdgcn_", "__ockl_", "__ocml_",
                                             "__llvm_amdgcn_"};
constexpr std::string_view kCudaInitials[] = {"cu", "CU", "nv", "NV"};
constexpr std::string_view kLacking =
    "hipthru lacks it, so keep CUDA's for __HIP_PLATFORM_NVIDIA__";

support::File NamesFile(std::string_view stem) {
  for (const support::File& file : EmbeddedNames()) {
    if (file.stem() == stem) return file;
  }
  throw std::logic_error("built without the table " + std::string(stem));
}

// A row's CUDA name may be only what the HIP name is built on. These two can stand for each other.
bool AreTwins(const Row& row) {
  if (row.cuda == row.hip) return false;
  if (StartsWith(row.hip, "thrust::")) return StartsWith(row.cuda, "thrust::");
  return support::SameButForPrefix(row.hip, row.cuda) ||
         (StartsWith(row.hip, "hipDrv") && StartsWith(row.cuda, "cu") &&
          row.hip.substr(6) == row.cuda.substr(2));
}

// Of the names that clang has and nvcc has not.
const Entries* FindAmdExtension(std::string_view name) {
  static const Entries kExtension = {{kAmdOnly}};
  for (const std::string_view prefix : kAmdPrefixes) {
    if (StartsWith(name, prefix)) return &kExtension;
  }
  return nullptr;
}

}  // namespace

// What is added first wins.
Dictionary::Dictionary(const std::vector<Row>& table) {
  names_.reserve(1 << 14);
  for (const std::string& word : ConstructWords()) sieve_.Add(word);
  for (const std::string_view prefix : kAmdPrefixes) sieve_.Add(prefix);
  for (const auto& [name, note] : ReadTsv<2>(NamesFile("amd_only"), "name\tcure")) {
    Add(name, {kAmdOnly, {}, note});
  }
  for (const Row& row : table) {
    if (!row.caveat.empty()) {
      Add(row.hip, {row.status == Status::kUnsupported ? kUnsupported : kCaveat, {}, row.caveat});
    } else if (FindAmdExtension(row.hip) != nullptr) {
      names_[row.hip];  // hipthru has this one, so there is nothing to say.
    }
  }
  AddCounterparts(table);
  for (const auto& [header, platform, hip, note] :
       ReadTsv<4>(NamesFile("headers"), "header\tplatform\thip\tnote")) {
    headers_[header] = {platform == "amd" ? kUnsupported : kCudaHeader, hip, note};
  }
}

void Dictionary::AddCounterparts(const std::vector<Row>& table) {
  std::unordered_set<std::string_view> unsupported;
  for (const Row& row : table) {
    if (row.status == Status::kUnsupported) unsupported.insert(row.hip);
  }
  const auto add = [&](std::string_view cuda, Entry entry) {
    if (unsupported.count(entry.hip) != 0) entry.note = kLacking;
    Add(cuda, entry);
  };
  for (const auto& [cuda, when, hip, note] :
       ReadTsv<4>(NamesFile("special"), "cuda\twhen\thip\tnote")) {
    add(cuda, {kCudaName, hip, note, when});
  }
  for (const auto& [cuda, hip] : ReadTsv<2>(NamesFile("renamed"), "cuda\thip")) {
    add(cuda, {kCudaName, hip});
  }
  for (const Row& row : table) {
    if (AreTwins(row)) add(row.cuda, {kCudaName, row.hip});
  }
  for (const Row& row : table) {
    const bool is_cudas = tools::Contains(kCudaInitials, row.cuda.substr(0, 2));
    if (row.renamed && is_cudas) add(row.cuda, {kCudaName, row.hip});
  }
  for (const auto& [cuda, hip] : ReadTsv<2>(NamesFile("unavailable"), "cuda\thip")) {
    Add(cuda, {kCudaName, hip, hip.empty() ? "" : kLacking});
  }
}

void Dictionary::Add(std::string_view name, const Entry& entry) {
  Entries& entries = names_[name];
  if (entries.empty() || !entries.back().when.empty()) entries.push_back(entry);
  if (StartsWith(name, "namespace ")) support::Take(name, ' ');
  sieve_.Add(support::Take(name, ':'));
}

const Entries* Dictionary::FindName(std::string_view name) const {
  const auto found = names_.find(name);
  if (found == names_.end()) return name[0] == '_' ? FindAmdExtension(name) : nullptr;
  return found->second.empty() ? nullptr : &found->second;
}

const Entry* Dictionary::FindHeader(std::string_view path) const {
  // A key that ends with a slash is for all that is in that folder.
  constexpr int kDeepestFolder = 3;
  auto found = headers_.find(path);
  std::size_t slash = 0;
  for (int depth = 0; depth < kDeepestFolder && found == headers_.end(); ++depth) {
    slash = path.find('/', slash) + 1;
    if (slash == 0) break;
    found = headers_.find(path.substr(0, slash));
  }
  return found == headers_.end() ? nullptr : &found->second;
}

}  // namespace hipthru::hipify_check
