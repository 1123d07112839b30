// What a hipcc command line asks for, with clang's and nvcc's spellings told apart.

#ifndef HIPTHRU_TOOLS_HIPCC_REQUEST_H_
#define HIPTHRU_TOOLS_HIPCC_REQUEST_H_

#include <string>
#include <vector>

namespace hipthru::hipcc {

using Words = std::vector<std::string>;

enum class Language { kHip, kCxx, kC };

// The things on a command line whose order matters to the linker.
struct Input {
  enum class Kind { kSource, kFile, kLibrary, kLinkerOption };
  Kind kind;
  std::string text;                    // A path, the name after -l, or one word for the linker.
  Language language = Language::kHip;  // Of a source.
};

struct Request {
  std::vector<Input> inputs;
  std::string output;

  // nvcc's flag for where to stop before linking, such as -c or -E.
  std::string compile_phase;
  // nvcc's flag for a link of another kind, such as -lib or -dlink.
  std::string link_phase;
  bool device_only = false;
  bool shared = false;

  Words offload_archs;
  bool has_nvcc_arch = false;     // Given as -arch, -code or -gencode.
  std::string runtime;            // Given as -cudart.
  bool has_thread_count = false;  // Given as --threads.
  std::string host_compiler;      // Given as -ccbin.

  std::string optimization = "3";  // AMD's hipcc optimises unless told not to.
  std::string cxx_standard;
  std::string c_standard;
  bool fast_math = false;
  bool fuses_multiply_add = true;
  bool debug = false;
  bool relocatable = false;
  bool per_thread_stream = false;

  bool writes_dependencies = false;
  std::string dependency_file;
  Words dependency_targets;

  Words macros;  // As written after -D.
  Words include_folders;
  Words library_folders;
  Words host_flags;          // For the host compiler, as written.
  Words c_flags;             // Those of them that C sources get, once they have been sorted out.
  Words preprocessor_flags;  // For nvcc, already quoted, when it compiles.
  Words nvcc_flags;          // For nvcc, already quoted, at every step.

  bool help = false;
  bool version = false;
  std::string host_question;  // One that only the host compiler can answer, such as -dumpmachine.
  bool verbose = false;
  bool verbose_host = false;  // Asked for by -v, but not by HIPCC_VERBOSE.
  bool dry_run = false;

  bool Links() const { return compile_phase.empty() && !device_only; }

  // The file that a link writes.
  std::string Product() const { return output.empty() ? "a.out" : output; }
};

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_REQUEST_H_
