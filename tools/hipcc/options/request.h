// What a hipcc command line asks for. It names no compiler and holds no quoting: each back end
// turns it into commands.

#ifndef HIPTHRU_TOOLS_HIPCC_OPTIONS_REQUEST_H_
#define HIPTHRU_TOOLS_HIPCC_OPTIONS_REQUEST_H_

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/options/option.h"

namespace hipthru::hipcc {

using options::Meaning;
using options::Option;
using options::Side;
using options::Words;

// kOther is any other that -x names, such as c++-header.
enum class Language { kHip, kCxx, kC, kAssembly, kOther };

// The things on a command line whose order matters to the linker.
struct Input {
  enum class Kind { kSource, kFile, kLibrary, kLinkerOption };
  Kind kind;
  std::string text;                    // A path, the name after -l, or one word for the linker.
  Language language = Language::kHip;  // Of a source.
  std::string language_name = {};      // As given to -x, if the language came from there.

  bool IsSource() const { return kind == Kind::kSource; }
};

struct Request {
  std::vector<Input> inputs;
  Words library_folders;
  std::string output;

  // The option that stops short of linking, such as -c or -E.
  std::optional<Option> compile_phase;
  // The option that asks for a link of another kind, such as --emit-static-lib.
  std::optional<Option> link_phase;
  Side sides = Side::kBoth;
  bool shared = false;
  bool names_runtime = false;  // By -lamdhip64, which is not among the inputs.

  Words offload_archs;
  bool relocatable = false;
  bool per_thread_stream = false;

  bool help = false;
  bool version = false;
  bool verbose = false;
  bool verbose_host = false;  // Asked for by -v, but not by HIPCC_VERBOSE.
  bool dry_run = false;

  // All the others, in order.
  std::vector<Option> options;

  // The last of `options` with that meaning, or null.
  const Option* Last(Meaning meaning) const {
    const auto found = std::find_if(options.rbegin(), options.rend(), [&](const Option& option) {
      return option.meaning() == meaning;
    });
    return found == options.rend() ? nullptr : &*found;
  }

  // Whether `options` has `name`, alone or followed by = and a value.
  bool Has(std::string_view name) const;

  // The value of --gpu-max-threads-per-block, or 0. Throws unless it is a count.
  int MaxThreadsPerBlock() const;

  bool StopsAt(Meaning phase) const { return compile_phase && compile_phase->meaning() == phase; }

  bool Links() const { return !compile_phase && sides != Side::kDevice; }

  // Whether device code in other files may call into what is compiled.
  bool EmitsRelocatableCode() const {
    return relocatable ||
           (compile_phase && compile_phase->meaning() == Meaning::kEmitDeviceObject &&
            compile_phase->IsOn());
  }

  // AMD's kind of archive, whose device code is linked already.
  bool EmitsArchive() const {
    return Links() && link_phase && link_phase->name == "--emit-static-lib";
  }

  // The file that a link writes.
  std::string Product() const { return output.empty() ? "a.out" : output; }
};

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_OPTIONS_REQUEST_H_
