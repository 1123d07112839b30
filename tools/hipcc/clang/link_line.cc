#include "tools/hipcc/clang/link_line.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "lib/common/text.h"
#include "tools/hipcc/device_link_inputs.h"
#include "tools/hipcc/library_manifest.h"
#include "tools/hipcc/nvcc_quoting.h"

namespace hipthru::hipcc::clang {
namespace {

namespace fs = std::filesystem;
using tools::Append;

bool Links(const Request& request, const std::string& library) {
  return std::any_of(request.inputs.begin(), request.inputs.end(), [&](const Input& input) {
    return input.kind == Input::Kind::kLibrary && input.text == library;
  });
}

Words Folder(const fs::path& folder) {
  return {"-L" + folder.string(), "-Xlinker", "-rpath=" + folder.string()};
}

// Our own libraries keep their names: they are shared ones in this prefix.
Words LibraryArguments(const std::string& name) {
  for (const Library& library : Libraries()) {
    if (library.name != name || !library.our_archive.empty()) continue;
    Words arguments;
    for (const std::string& cuda_library : library.cuda_libraries)
      arguments.push_back("-l" + cuda_library);
    return arguments;
  }
  return {"-l" + name};
}

// For the libraries that come with clang.
Words ClangRuntimeArguments(const Request& request, const Compiler& compiler) {
  Words arguments;
  if (request.Has("-fopenmp") || Links(request, "omp")) {
    // conda keeps its own libstdc++ beside libomp, so the system's folder goes first.
    const fs::path libstdcxx = compiler.gcc_installation / "libstdc++.so";
    if (fs::exists(libstdcxx)) Append(arguments, Folder(fs::canonical(libstdcxx).parent_path()));
    Append(arguments, Folder(compiler.llvm.lib));
  }
  const fs::path folder = compiler.llvm.lib / "clang/22/lib/linux";
  // Before GCC 13, libgcc lacks the conversions of __bf16.
  const fs::path builtins = folder / "libclang_rt.builtins-x86_64.a";
  if (fs::exists(builtins)) Append(arguments, {"-Xlinker", builtins.string()});
  // The static runtime's own default options would win over ours. AMD's is shared too.
  if (NeedsAsanOptions(request)) {
    arguments.emplace_back("-shared-libsan");
    Append(arguments, Folder(folder));
  }
  return arguments;
}

// As on AMD the runtime is shared, so that a program and its libraries have one between them.
Words CudaRuntimeArguments(const Request& request, const Machine& machine) {
  const Option* chosen = request.Last(Meaning::kCudaRuntime);
  const std::string kind = chosen != nullptr ? chosen->value : "shared";
  if (kind == "none") return {};
  if (kind == "static" || request.Has("-static"))
    return {"-lcudart_static", "-ldl", "-lrt", "-lpthread"};

  // libamdhip64 cannot see the program's run path, so the program must load the runtime for it.
  const auto is_amdhip64 = [](const Input& input) { return tools::Holds(input.text, "amdhip64"); };
  const bool is_asked_for = request.names_runtime ||
                            std::any_of(request.inputs.begin(), request.inputs.end(), is_amdhip64);
  Words arguments = {"-Wl,--push-state", is_asked_for ? "-Wl,--no-as-needed" : "-Wl,--as-needed",
                     "-lcudart", "-Wl,--as-needed", "-ldl"};
  // Only objects that call HIP by its C names, or hiprtc, end up needing these.
  for (const std::string name : {"amdhip64", "hiprtc"}) {
    if (fs::exists(machine.prefix / "lib" / ("lib" + name + ".so")))
      arguments.push_back("-l" + name);
  }
  arguments.emplace_back("-Wl,--pop-state");
  return arguments;
}

}  // namespace

bool NeedsAsanOptions(const Request& request) {
  const auto asks = [](const Option& option) {
    return tools::StartsWith(option.name, "-fsanitize=") && tools::Holds(option.name, "address");
  };
  return !request.shared && !request.link_phase &&
         std::any_of(request.options.begin(), request.options.end(), asks);
}

Words InputArguments(const std::vector<Input>& inputs) {
  Words arguments;
  std::string language;
  for (const Input& input : inputs) {
    if (input.kind == Input::Kind::kLibrary) {
      Append(arguments, LibraryArguments(input.text));
    } else if (input.kind == Input::Kind::kLinkerOption) {
      if (!input.text.empty()) Append(arguments, {"-Xlinker", input.text});
    } else {
      if (std::exchange(language, input.language_name) != input.language_name)
        Append(arguments, {"-x", language.empty() ? "none" : language});
      arguments.push_back(input.text);
    }
  }
  return arguments;
}

Words RuntimeArguments(const Request& request, const Compiler& compiler, const Machine& machine) {
  Words arguments;
  for (const std::string& folder : request.library_folders) arguments.push_back("-L" + folder);
  if (request.link_phase) return arguments;

  Append(arguments, Folder(machine.prefix / "lib"));
  Append(arguments, Folder(machine.toolkit.lib));
  if (!request.shared) {
    Append(arguments, {"-Xlinker", machine.SharedStateLinkerOption()});
  }
  const bool is_bare = request.Has("-nostdlib");
  if (!is_bare) Append(arguments, ClangRuntimeArguments(request, compiler));
  if (!is_bare || request.names_runtime) Append(arguments, CudaRuntimeArguments(request, machine));
  return arguments;
}

tools::Command DeviceLink(const Request& request, const std::vector<Input>& inputs,
                          const Machine& machine, const std::string& output) {
  tools::Command command = {machine.toolkit.nvcc.string(), "-dlink", "-Xcompiler", "-fPIC"};
  for (const GpuTarget& target : machine.gpu_targets())
    command.push_back("-gencode=arch=compute_" + target.number + ",code=sm_" + target.number);
  // Our own objects are not there yet, so only the rest can be examined.
  std::vector<Input> rest;
  for (const Input& input : inputs) {
    if (input.kind == Input::Kind::kFile && fs::path(input.text).extension() == ".o") {
      command.push_back(nvcc::CheckedPath(input.text));
    } else {
      rest.push_back(input);
    }
  }
  for (const std::string& file : DeviceLinkInputs(rest, request.library_folders))
    Append(command, {"-Xnvlink", nvcc::QuoteForLinker(file)});
  // nvcc insists on a file of its own. It would link this one anyway.
  command.push_back(nvcc::CheckedPath(machine.toolkit.lib / "libcudadevrt.a"));
  Append(command, {"-o", nvcc::CheckedPath(output)});
  return command;
}

}  // namespace hipthru::hipcc::clang
