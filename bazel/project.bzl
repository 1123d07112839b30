"""How this project builds its own code: its options, and one program for each file."""

load("@hipthru_toolkit//:toolkit.bzl", "CUDA_LIBRARIES", "GTEST_ROOT")

visibility("//...")

COPTS = ["-std=c++17", "-Wall", "-Wextra", "-Werror"]
HOST_COPTS = COPTS + ["-x", "c++"]

_GTEST_COPTS = ["-isystem", GTEST_ROOT + "/include"] if GTEST_ROOT else []
_GTEST_LINKOPTS = ["-L%s/lib" % GTEST_ROOT, "-Wl,-rpath,%s/lib" % GTEST_ROOT] if GTEST_ROOT else []
_COMPANIONS = [name for name, cuda in CUDA_LIBRARIES.items() if cuda and name != "hiprtc"]
_GL_LINKOPTS = ["-lEGL", "-lOpenGL", "-lvulkan", "-lpng"]
_NO_CUDA_TESTS = ("/option_test.cc", "plan_test.cc", "/report_test.cc", "/response_file_test.cc")

# Where tests/support/toolchain.h finds things, from the root of the runfiles.
_LOCATIONS = ['-DHIPTHRU_TEST_PREFIX="prefix"', '-DHIPTHRU_TEST_SOURCES="."']

def _first_word(src):
    return src.rpartition("/")[2].partition("_")[0]

def _linkopts(src):
    if src.startswith(("interop/", "gl_")):
        return _GL_LINKOPTS
    return ["-l" + _first_word(src)] if _first_word(src) in _COMPANIONS else []

def _is_for_rocm(src):
    return src.endswith(("_rocm_test.hip", "_rocm_benchmark.hip")) or _has_both_widths(src)

def _has_both_widths(src):
    return src.endswith(("_lockstep_test.hip", "_lockstep_benchmark.hip"))

def _needs_llvm(src):
    return _is_for_rocm(src) or src.startswith(("tools/frontend/", "tools/lockstep/")) or "/amdclang" in src

def _is_for_one_toolkit(src):
    """Whether a second toolkit would tell little. amdclang_test stands for all that need clang."""
    if _needs_llvm(src):
        return not src.endswith("/amdclang_test.cc")
    return src.endswith(_NO_CUDA_TESTS)

def _tags(src):
    tags = ["llvm"] if _needs_llvm(src) else []
    if _is_for_one_toolkit(src):
        tags.append("one_toolkit")
    if "leak_test" in src:  # It reads the whole device's free memory.
        tags.append("exclusive")
    if _first_word(src) in _COMPANIONS + ["companion", "roctracer", "roctx"]:
        tags.append("companion")
    return tags

def _variants(src):
    """The names of the programs that are made of `src`, each with its own options."""
    name = src.rpartition(".")[0]
    if not _has_both_widths(src):
        return {name: []}
    stem, _, kind = name.rpartition("_")
    return {"_".join([stem, gfx, kind]): ["--offload-arch=" + gfx] for gfx in ["gfx1100", "gfx90a"]}

def programs(name, rule, srcs, copts = [], linkopts = [], tags = [], data = [], **kwargs):
    """Makes a program of each source, named by its path. cmake/programs.cmake does the same.

    Args:
      name: a group of them all.
      rule: hip_binary or hip_test.
      srcs: the sources. CONTRIBUTING.md says what their names choose. Those that need one of
        NVIDIA's libraries are tagged "companion", and those that need clang "llvm".
      copts: more options for compiling.
      linkopts: more options for linking.
      tags: more tags.
      data: files needed at run time.
      **kwargs: for `rule`.
    """
    names = []
    for src in srcs:
        for program, own_copts in _variants(src).items():
            names.append(program)
            rule(
                name = program,
                srcs = [src],
                copts = (HOST_COPTS if src.endswith(".cc") else COPTS) + _GTEST_COPTS + _LOCATIONS + copts + own_copts,
                data = data + (["//:rocm_prefix"] if _needs_llvm(src) else []),
                linkopts = _GTEST_LINKOPTS + linkopts + _linkopts(src),
                prefix = "//:rocm_prefix" if _is_for_rocm(src) else None,
                tags = tags + _tags(src),
                **kwargs
            )

    # Under //... it would build even the programs that a filter of tags leaves out.
    native.filegroup(name = name, srcs = names, tags = ["manual"], testonly = True)
