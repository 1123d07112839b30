#include "tools/hipcc/nvcc/kept_files.h"

#include <algorithm>
#include <fstream>
#include <optional>
#include <set>
#include <sstream>

#include "lib/common/text.h"
#include "tools/hipcc/nvcc/parted_lanes.h"
#include "tools/hipcc/nvcc/ptx.h"

namespace hipthru::hipcc::nvcc {
namespace {

namespace fs = std::filesystem;

// Where the user has told nvcc to keep its files, if they have.
std::optional<fs::path> UsersKeepFolder(const Request& request, const Flags& flags) {
  std::optional<fs::path> folder;
  for (const char* flag : {"--keep", "-keep", "--save-temps", "-save-temps"}) {
    if (tools::Contains(flags.own, flag)) folder = ".";
  }
  for (const Option& option : request.options) {
    if (option.name == "--keep-dir" || option.name == "-keep-dir") folder = option.value;
  }
  return folder;
}

std::string ReadText(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

// nvcc names them STEM.ENDING, STEM.sm_NN.ENDING or, for several targets, STEM.compute_NN.ENDING.
std::set<fs::path> FilesOf(const fs::path& source, const fs::path& folder,
                           const std::string& ending) {
  const std::string stem = source.stem().string();
  std::set<fs::path> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename().string();
    const bool names_target =
        tools::StartsWith(name, stem + ".compute_") || tools::StartsWith(name, stem + ".sm_");
    if (name == stem + ending || (names_target && tools::EndsWith(name, ending)))
      files.insert(entry.path());
  }
  return files;
}

bool LanesCouldPartIn(std::string_view ptx) {
  PartedLanes possible;
  possible.AddPtx(ptx);
  return possible.CanBeAnywhere();
}

// For a build with only PTX, which has no machine code to tell a real parting of lanes from a
// possible one. ptxas yields in the most places for sm_80.
std::string CubinToJudgeBy(const std::string& ptx, const Request& request, const Machine& machine) {
  const fs::path input = machine.scratch_folder() / "review-input";
  const fs::path output = machine.scratch_folder() / "review-output";
  std::ofstream(input, std::ios::binary) << ptx;
  const std::string target(TargetOfPtx(ptx));
  tools::Command ptxas = {(machine.toolkit.root / "bin/ptxas").string(), input.string(), "-o",
                          output.string(),
                          "-arch=" + (tools::StartsWith(target, "sm_7") ? "sm_80" : target)};
  if (request.EmitsRelocatableCode()) ptxas.emplace_back("--compile-only");
  return tools::Capture(ptxas).status == 0 ? ReadText(output) : "";
}

}  // namespace

Words KeepFlags(const Request& request, const Flags& flags, const Machine& machine) {
  // A dry run's commands must work when pasted, and by then the scratch folder is gone.
  if (request.dry_run || UsersKeepFolder(request, flags) ||
      request.StopsAt(Meaning::kPreprocessOnly) || request.StopsAt(Meaning::kListDependencies)) {
    return {};
  }
  return {"--keep", "--keep-dir", machine.scratch_folder().string()};
}

void ReviewKeptFiles(const tools::Command& command, const Request& request, const Flags& flags,
                     const Machine& machine, Review& review) {
  const auto source = std::find_if(request.inputs.begin(), request.inputs.end(), [&](auto& input) {
    return input.IsSource() && input.language == Language::kHip &&
           tools::Contains(command, input.text);
  });
  if (source == request.inputs.end()) return;
  const std::optional<fs::path> users = UsersKeepFolder(request, flags);
  const auto read_each = [&](const std::string& ending, const auto& take) {
    for (const fs::path& file :
         FilesOf(source->text, users.value_or(machine.scratch_folder()), ending)) {
      // The user's folder may hold the files of an earlier build, for other targets.
      if (users && fs::last_write_time(file) < review.start()) continue;
      take(ReadText(file));
      if (!users) fs::remove(file);  // The next source may have the same name.
    }
  };
  PartedLanes parted;
  if (!flags.Reconverges()) {
    read_each(".cubin", [&](std::string_view bytes) { parted.AddCubin(bytes); });
    const bool has_only_ptx = !parted.has_cubin();
    read_each(".ptx", [&](const std::string& text) {
      if (has_only_ptx) {
        if (!LanesCouldPartIn(text)) return;
        parted.AddCubin(CubinToJudgeBy(text, request, machine));
      }
      parted.AddPtx(text);
    });
  }
  read_each(".cudafe1.gpu", [&](std::string_view text) { review.OfLoweredCode(text, parted); });
  read_each(".cpp1.ii", [&](std::string_view text) { review.OfPreprocessedSource(text); });
}

}  // namespace hipthru::hipcc::nvcc
