#include "tools/hipcc/nvcc/review.h"

#include <algorithm>
#include <filesystem>
#include <regex>
#include <unordered_map>

#include "lib/common/text.h"
#include "tools/hipcc/nvcc/device_names.h"

namespace hipthru::hipcc::nvcc {
namespace {

namespace fs = std::filesystem;
using tools::Holds;
using tools::StartsWith;

constexpr std::string_view kMiscompile = "hipthru-miscompile";
constexpr std::string_view kWavefront = "hipthru-wavefront";

// Flags that change what clang's kernels compute, and reach only the host here.
struct HostOnlyFlag {
  std::string_view on;
  std::string_view off;
  std::string_view effect;
};

constexpr HostOnlyFlag kHostOnlyFlags[] = {
    {"-fwrapv", "-fno-wrapv", "signed overflow does not wrap"},
    {"-fno-strict-overflow", "-fstrict-overflow", "signed overflow does not wrap"},
    {"-ftrapv", "-fno-trapv", "signed overflow does not trap"},
    {"-ftrivial-auto-var-init=zero", "-ftrivial-auto-var-init=uninitialized",
     "local variables do not start as zero"},
};

// Wavefronts have 64 lanes up to gfx9, whose names have three digits, and 32 from gfx10 on.
std::string WideTarget(const Request& request) {
  const auto is_wide = [](const std::string& arch) {
    return StartsWith(arch, "gfx") && !StartsWith(arch, "gfx1");
  };
  const Words& archs = request.offload_archs;
  return !archs.empty() && std::all_of(archs.begin(), archs.end(), is_wide) ? archs[0] : "";
}

std::string Quoted(std::string_view mangled) { return "'" + Readable(mangled) + "'"; }

std::string Described(const Definition& root) {
  return (root.is_kernel ? "kernel " : "device function ") + Quoted(root.name);
}

std::string DescribeMissed(const Use& use, const Definition& root) {
  const std::string where = Described(root);
  if (!use.is_call) {
    return "nvcc has no " + Quoted(use.name) + " on the GPU, so " + where +
           " will crash or go wrong where it reads that; mark it __device__";
  }
  if (StartsWith(use.name, "__c99_")) {
    return "nvcc leaves this arithmetic on complex numbers out of " + where +
           "; use -std=c++20 or hipDoubleComplex";
  }
  return "nvcc leaves the call of host function " + Quoted(use.name) + " out of " + where +
         "; call a __device__ function";
}

bool ForbidsContraction(std::string_view line) {
  if (!StartsWith(line, "#pragma ") || !(Holds(line, "contract") || Holds(line, "CONTRACT")))
    return false;
  static const std::regex kPragma(R"(clang\s+fp\s.*contract\s*\(\s*off|STDC\s+FP_CONTRACT\s+OFF)");
  return std::regex_search(line.begin(), line.end(), kPragma);
}

bool HasAttribute(std::string_view line, std::string_view name) {
  const std::size_t at = line.find(name);
  if (at == std::string_view::npos) return false;
  const std::string_view before = line.substr(0, at);
  const bool in_string = std::count(before.begin(), before.end(), '"') % 2 != 0;
  static const std::regex kOpen(R"((__attribute(__)?\s*\(\s*\(|\[\[)([^()]|\([^()]*\))*$)");
  // Only the end is searched, since a macro's line may be very long.
  const std::string_view end = before.substr(before.size() - std::min<std::size_t>(at, 200));
  return !in_string && std::regex_search(end.begin(), end.end(), kOpen);
}

}  // namespace

Review::Review(const Request& request, const Flags& flags, const Machine& machine,
               std::ostream& out)
    : request_(request),
      flags_(flags),
      machine_(machine),
      out_(out),
      wide_target_(WideTarget(request)) {}

// Only what a kernel can come to run matters: nvcc also lowers functions that just the host calls.
void Review::OfLoweredCode(std::string_view text, const PartedLanes& parted) {
  const LoweredCode code = ReadLoweredCode(text);
  std::unordered_map<std::string_view, const Definition*> unreached;
  std::vector<Reach> reached;
  const bool relocatable = request_.EmitsRelocatableCode();
  for (const Definition& definition : code.definitions) {
    if (definition.is_kernel ||
        (relocatable && definition.is_exported && IsProgramsOwn(definition.place.file))) {
      reached.push_back({&definition, &definition, definition.place});
      if (parted.CanBeIn(definition.name)) CheckRejoining(definition, code);
    } else {
      unreached[definition.name] = &definition;
    }
  }
  device_lines_.clear();
  if (!reached.empty()) CheckHostOnlyFlags(*reached[0].definition);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    Reach reach = reached[i];
    const bool is_own = IsProgramsOwn(reach.definition->place.file);
    CheckDefinition(*reach.definition);
    for (const Use& use : reach.definition->uses) {
      if (is_own) reach.last_own_place = use.place;
      CheckUse(use, reach, code);
      if (const auto next = unreached.extract(use.name))
        reached.push_back({next.mapped(), reach.root, reach.last_own_place});
    }
  }
}

void Review::CheckDefinition(const Definition& definition) {
  const Place& start = definition.place;
  device_lines_.push_back({std::string(start.file), start.line, definition.last_line});
  for (const Place& place : definition.case_ranges) {
    Warn(place, kMiscompile,
         "in a kernel, nvcc matches only the first value of a case range; list the values, or "
         "build with amdclang++");
  }
}

bool Review::IsInDeviceCode(const Place& place) const {
  return std::any_of(device_lines_.begin(), device_lines_.end(), [&](const Lines& lines) {
    return lines.file == place.file && lines.first <= place.line && place.line <= lines.last;
  });
}

void Review::CheckUse(const Use& use, const Reach& reach, const LoweredCode& code) {
  const Place& place = reach.last_own_place;
  if (code.declared.count(use.name) == 0 && IsMissed(use))
    Warn(place, kMiscompile, DescribeMissed(use, *reach.root) + ", or build with amdclang++");
  // hipCUB and the like know the true width, and do not wait for lanes of their own warp.
  if (!IsProgramsOwn(use.place.file)) return;
  if (!wide_target_.empty() && said_.count(wide_target_) == 0 && DependsOnWavefront(use.name)) {
    Warn(place, kWavefront,
         "wavefronts have 64 lanes on " + wide_target_ +
             " and 32 here, so code that assumes 64 gives wrong results; if this does, build with "
             "amdclang++",
         wide_target_);
  }
  if (flags_.device_debug && !flags_.reconverges.has_value() && use.in_loop_condition &&
      CanTakeLock(use.name)) {
    Warn(place, kWavefront,
         "with -G the lanes of a warp stay together, as on AMD, so this loop hangs if it waits for "
         "one of them; if it does, add -fno-reconverge-lanes");
  }
}

// Code that asks for the active lanes itself, as coalesced_threads() does, expects any of them.
void Review::CheckRejoining(const Definition& root, const LoweredCode& code) {
  std::unordered_map<std::string_view, const Definition*> unreached;
  for (const Definition& definition : code.definitions) unreached[definition.name] = &definition;
  std::vector<const Definition*> reached = {&root};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Use& use : reached[i]->uses) {
      if (TakesNoMask(use.name) && IsProgramsOwn(use.place.file)) {
        // The kernel may be a library's, such as Thrust's, that runs the program's lambda.
        Warn(IsProgramsOwn(root.place.file) ? root.place : use.place, kWavefront,
             "in " + Described(root) +
                 ", lanes may still be apart after atomic or volatile accesses when they call a "
                 "warp function without a mask, which then gives wrong results or hangs; call "
                 "__syncwarp() first, add -freconverge-lanes, or build with amdclang++");
        return;
      }
      if (const auto next = unreached.extract(use.name)) reached.push_back(next.mapped());
    }
  }
}

void Review::CheckHostOnlyFlags(const Definition& function) {
  const Words& given = flags_.host;
  for (const HostOnlyFlag& flag : kHostOnlyFlags) {
    const auto on = std::find(given.rbegin(), given.rend(), flag.on);
    if (on == given.rend() || std::find(given.rbegin(), on, flag.off) != on) continue;
    Warn(function.place, kMiscompile,
         "nvcc ignores " + *on + " in kernels, where " + std::string(flag.effect) +
             "; if they rely on it, build with amdclang++",
         *on);
  }
}

void Review::OfPreprocessedSource(std::string_view text) {
  const Option* contraction = request_.Last(Meaning::kFuseMultiplyAdd);
  const bool fuses = contraction == nullptr || contraction->value != "false";
  Place place;
  while (!text.empty()) {
    const std::string_view line = tools::TakeLine(text);
    if (ReadLineMarker(line, place)) continue;
    if (HasAttribute(line, "ext_vector_type") && IsProgramsOwn(place.file)) {
      Warn(place, kMiscompile,
           "nvcc ignores ext_vector_type, so this type holds one element; use float4 and the other "
           "vector types, or build with amdclang++",
           std::string(place.file));
    }
    if (HasAttribute(line, "cleanup") && IsInDeviceCode(place)) {
      Warn(place, kMiscompile,
           "nvcc ignores the cleanup attribute in kernels; use a destructor, or build with "
           "amdclang++");
    }
    if (!device_lines_.empty() && fuses && ForbidsContraction(line)) {
      Warn(place, kMiscompile,
           "nvcc ignores this pragma in kernels, and still fuses multiplications with additions; "
           "add -ffp-contract=off, or build with amdclang++");
    }
    ++place.line;
  }
}

bool Review::IsProgramsOwn(std::string_view file) const {
  const auto [known, is_new] = own_files_.try_emplace(std::string(file));
  if (!is_new) return known->second;
  // nvcc reaches the toolkit's headers through links and "..".
  std::error_code gone;
  const auto is_under = [&](const fs::path& folder) {
    return StartsWith(file, (folder / "").string()) ||
           StartsWith(fs::weakly_canonical(file, gone).string(),
                      (fs::weakly_canonical(folder, gone) / "").string());
  };
  return known->second = !Holds(file, "/nvidia_detail/") && !Holds(file, "/include/c++/") &&
                         !is_under(machine_.toolkit.include) &&
                         !is_under(machine_.prefix / "include") &&
                         !is_under(machine_.prefix / "lib/hipthru/include");
}

// Unless `once_for` says otherwise, a warning is given once for its line.
void Review::Warn(const Place& place, std::string_view group, const std::string& text,
                  const std::string& once_for) {
  const std::string where = std::string(place.file) + ":" + std::to_string(place.line);
  if (!said_.insert(once_for.empty() ? where + std::string(group) : once_for).second) return;
  bool wanted = true;
  for (const Option& option : request_.options) {
    if (option.meaning() == Meaning::kOwnWarning && tools::EndsWith(option.words[0], group))
      wanted = !StartsWith(option.words[0], "-Wno-");
  }
  if (wanted && request_.Last(Meaning::kNoWarnings) == nullptr)
    out_ << where << ": warning: " << text << " [-W" << group << "]\n";
}

}  // namespace hipthru::hipcc::nvcc
