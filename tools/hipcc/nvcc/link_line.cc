#include "tools/hipcc/nvcc/link_line.h"

#include <algorithm>
#include <filesystem>
#include <string_view>

#include "lib/common/text.h"
#include "tools/hipcc/device_link_inputs.h"
#include "tools/hipcc/library_manifest.h"
#include "tools/hipcc/nvcc_quoting.h"
#include "tools/hipcc/options/parse.h"

namespace hipthru::hipcc::nvcc {
namespace {

namespace fs = std::filesystem;
using tools::Append;
using tools::Contains;

// ld takes its long options with one dash or two.
std::string_view OptionName(std::string_view word) {
  return word.substr(std::min(word.find_first_not_of('-'), word.size()));
}

bool RunsLinker(const Request& request) {
  return !request.link_phase || OptionName(request.link_phase->name) == "run";
}

// nvcc already puts everything into one group.
bool IsGrouping(std::string_view word) {
  constexpr std::string_view kNames[] = {"start-group", "end-group", "(", ")"};
  return Contains(kNames, OptionName(word));
}

// What nvcc has to see for itself, since it may hold device code to link.
bool IsObject(const Input& input) {
  constexpr std::string_view kEndings[] = {".o", ".obj", ".cubin", ".ptx", ".fatbin"};
  return input.kind == Input::Kind::kFile &&
         Contains(kEndings, fs::path(input.text).extension().string());
}

bool LinksSharedLibrary(const Request& request, const Input& input) {
  if (input.kind == Input::Kind::kFile) return IsSharedLibrary(input.text);
  if (input.kind != Input::Kind::kLibrary) return false;
  if (tools::StartsWith(input.text, ":")) return IsSharedLibrary(input.text);
  return std::any_of(
      request.library_folders.begin(), request.library_folders.end(),
      [&](const fs::path& folder) { return fs::exists(folder / ("lib" + input.text + ".so")); });
}

// Each static copy of the CUDA runtime has its own last error and its own list of kernels. A
// program made of several modules needs them to be one, as on AMD; any other is simpler to ship
// static.
bool NeedsSharedRuntime(const Request& request) {
  return request.shared ||
         std::any_of(request.inputs.begin(), request.inputs.end(),
                     [&](const Input& input) { return LinksSharedLibrary(request, input); });
}

Words ToLinker(const std::string& word) { return {"-Xlinker", QuoteForLinker(word)}; }

// The archives and objects that the device linker would not find by itself.
Words HiddenDeviceInputs(const Request& request, const std::vector<Input>& inputs) {
  Words arguments;
  for (const std::string& file : DeviceLinkInputs(inputs, request.library_folders)) {
    const auto is_given = [&](const Input& input) {
      return input.kind == Input::Kind::kFile && input.text == file &&
             (IsObject(input) || fs::path(file).extension() == ".a");
    };
    if (std::none_of(inputs.begin(), inputs.end(), is_given))
      Append(arguments, {"-Xnvlink", QuoteForLinker(file)});
  }
  return arguments;
}

}  // namespace

bool MakesExecutable(const Request& request) { return RunsLinker(request) && !request.shared; }

std::vector<Input> ResolveLibraries(const std::vector<Input>& inputs,
                                    const std::filesystem::path& prefix, const Toolkit& toolkit) {
  const std::vector<Library> libraries = Libraries();
  std::vector<Input> resolved;
  bool links_toolkit = false;
  for (const Input& input : inputs) {
    const auto library = std::find_if(libraries.begin(), libraries.end(),
                                      [&](const Library& row) { return row.name == input.text; });
    if (input.kind != Input::Kind::kLibrary || library == libraries.end()) {
      resolved.push_back(input);
      continue;
    }
    if (!library->our_archive.empty()) {
      resolved.push_back({Input::Kind::kLinkerOption, prefix / "lib" / library->our_archive});
    }
    for (const std::string& cuda_library : library->cuda_libraries) {
      resolved.push_back({Input::Kind::kLibrary, cuda_library});
      links_toolkit = true;
    }
  }
  if (links_toolkit) {
    resolved.push_back({Input::Kind::kLinkerOption, "-rpath=" + toolkit.lib.string()});
  }
  return resolved;
}

Words LinkArguments(const Request& request, const std::vector<Input>& inputs,
                    const Machine& machine) {
  const Toolkit& toolkit = machine.toolkit;
  Words arguments;
  if (request.shared) Append(arguments, {"-shared", "-Xcompiler", "-fPIC"});
  const Option* chosen = request.Last(Meaning::kCudaRuntime);
  if (chosen != nullptr ? chosen->value == "shared" : NeedsSharedRuntime(request)) {
    if (chosen == nullptr) arguments.emplace_back("--cudart=shared");
    Append(arguments, ToLinker("-rpath=" + toolkit.lib.string()));
  }
  if (MakesExecutable(request)) {
    Append(arguments, ToLinker(machine.SharedStateLinkerOption()));
  }
  for (const std::string& folder : request.library_folders) {
    Append(arguments, FitsInList(folder) ? Words{"-L", QuoteListItem(folder)}
                                         : Words{"-Xcompiler", QuoteForHost("-L" + folder)});
  }

  // nvcc sorts files, linker options and libraries into three runs, and only what goes by -Xlinker
  // keeps its order. The device linker then has to be told of the libraries apart.
  const bool runs_linker = RunsLinker(request);
  for (const Input& input : inputs) {
    const bool is_library = input.kind == Input::Kind::kLibrary;
    // GCC's OpenMP runtime stands in for LLVM's.
    const std::string text = is_library && input.text == "omp" ? "gomp" : input.text;
    const std::string word = is_library ? "-l" + text : text;
    if (input.kind == Input::Kind::kLinkerOption) {
      if (!word.empty() && !IsGrouping(word)) Append(arguments, ToLinker(word));
    } else if (IsObject(input) || !runs_linker) {
      arguments.push_back(is_library ? "-l" + QuoteListItem(text) : CheckedPath(word));
    } else {
      Append(arguments, ToLinker(word));
      if (is_library || fs::path(word).extension() == ".a")
        Append(arguments, {"-Xnvlink", QuoteForLinker(word)});
    }
  }
  if (request.relocatable) Append(arguments, HiddenDeviceInputs(request, inputs));
  // nvcc insists on a file of its own. It would link this one anyway.
  const auto gives_object = [](const Input& input) {
    return input.kind == Input::Kind::kSource || IsObject(input);
  };
  if (runs_linker && std::none_of(request.inputs.begin(), request.inputs.end(), gives_object)) {
    arguments.push_back(CheckedPath((toolkit.lib / "libcudadevrt.a").string()));
  }
  return arguments;
}

}  // namespace hipthru::hipcc::nvcc
