// Turns a request into commands for clang and the toolkit's device tools.
//
// HIP sources are compiled one by one, since they alone get the prelude and the plug-ins. All else
// goes to clang in one command, as it was written.

#ifndef HIPTHRU_TOOLS_HIPCC_CLANG_PLAN_H_
#define HIPTHRU_TOOLS_HIPCC_CLANG_PLAN_H_

#include <filesystem>
#include <optional>
#include <vector>

#include "lib/common/process.h"
#include "tools/hipcc/clang/gfx_target.h"
#include "tools/hipcc/clang/llvm.h"
#include "tools/hipcc/machine.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::clang {

// Which of AMD's programs we were started as.
enum class Program { kHipcc, kClangxx, kClang };

struct Compiler {
  Program program;
  Llvm llvm;
  std::filesystem::path gcc_installation;  // May be empty.
  GfxTarget target;
};

struct Steps {
  std::vector<tools::Command> commands;
  std::optional<size_t> device_link;  // The one that links relocatable device code.
  Words output_parts;                 // Files that are then to be joined into the output.
  std::string output_trailer;         // A line for the end of preprocessed text.
};

// Throws if the request contradicts itself or cannot be met.
Steps Plan(const Request& request, const Compiler& compiler, const Machine& machine);

}  // namespace hipthru::hipcc::clang

#endif  // HIPTHRU_TOOLS_HIPCC_CLANG_PLAN_H_
