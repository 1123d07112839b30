#include "tools/hipcc/clang/link_line.h"

#include <algorithm>
#include <filesystem>

#include "tools/common/text.h"
#include "tools/hipcc/device_link_inputs.h"
#include "tools/hipcc/library_manifest.h"
#include "tools/hipcc/nvcc/quoting.h"

namespace hipthru::hipcc::clang {
namespace {

namespace fs = std::filesystem;
using tools::Append;

bool HasOption(const Request& request, std::string_view prefix) {
  return std::any_of(request.options.begin(), request.options.end(),
                     [&](const Option& option) { return tools::StartsWith(option.name, prefix); });
}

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
  for (const Input& input : inputs) {
    if (input.kind == Input::Kind::kLibrary) {
      Append(arguments, LibraryArguments(input.text));
    } else if (input.kind == Input::Kind::kLinkerOption) {
      if (!input.text.empty()) Append(arguments, {"-Xlinker", input.text});
    } else if (input.language_name.empty()) {
      arguments.push_back(input.text);
    } else {
      Append(arguments, {"-x", input.language_name, input.text, "-x", "none"});
    }
  }
  return arguments;
}

Words RuntimeArguments(const Request& request, const Llvm& llvm, const Machine& machine) {
  Words arguments;
  for (const std::string& folder : request.library_folders) arguments.push_back("-L" + folder);
  if (request.link_phase || HasOption(request, "-nostdlib")) return arguments;

  Append(arguments, Folder(machine.prefix / "lib"));
  Append(arguments, Folder(machine.toolkit.lib));
  if (HasOption(request, "-fopenmp") || Links(request, "omp")) Append(arguments, Folder(llvm.lib));

  // Before GCC 13, libgcc lacks the conversions of __bf16.
  const fs::path builtins = llvm.lib / "clang/22/lib/linux/libclang_rt.builtins-x86_64.a";
  if (fs::exists(builtins)) arguments.push_back(builtins.string());

  // The static runtime's own default options would win over ours. AMD's is shared too.
  if (NeedsAsanOptions(request)) {
    arguments.emplace_back("-shared-libsan");
    Append(arguments, Folder(builtins.parent_path()));
  }

  // A plug-in that the program loads with dlopen must share its last error.
  arguments.emplace_back("-Wl,--export-dynamic-symbol=hipthru_detail_*");

  // As on AMD the runtime is shared, so that a program and its libraries have one runtime between
  // them.
  const Option* chosen = request.Last(Meaning::kCudaRuntime);
  const std::string kind = chosen != nullptr ? chosen->value : "shared";
  const bool all_static =
      std::any_of(request.options.begin(), request.options.end(),
                  [](const Option& option) { return option.name == "-static"; });
  if (kind == "static" || all_static) {
    Append(arguments, {"-lcudart_static", "-ldl", "-lrt", "-lpthread"});
  } else if (kind != "none") {
    Append(arguments, {"-Wl,--push-state,--as-needed", "-lcudart", "-ldl"});
    // Only objects that call HIP by its C names, or hiprtc, end up needing these.
    for (const std::string name : {"amdhip64", "hiprtc"}) {
      if (fs::exists(machine.prefix / "lib" / ("lib" + name + ".so")))
        arguments.push_back("-l" + name);
    }
    arguments.emplace_back("-Wl,--pop-state");
  }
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
