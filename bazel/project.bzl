"""How this project builds its own code: its options, and one program for each file."""

load("@hipthru_toolkit//:toolkit.bzl", "CUDA_LIBRARIES", "GTEST_ROOT")

visibility("//...")

COPTS = ["-std=c++17", "-Wall", "-Wextra", "-Werror"]
HOST_COPTS = COPTS + ["-x", "c++"]

_GTEST_COPTS = ["-isystem", GTEST_ROOT + "/include"] if GTEST_ROOT else []
_GTEST_LINKOPTS = ["-L%s/lib" % GTEST_ROOT, "-Wl,-rpath,%s/lib" % GTEST_ROOT] if GTEST_ROOT else []
_COMPANIONS = [name for name, cuda in CUDA_LIBRARIES.items() if cuda and name != "hiprtc"]
_GL_LINKOPTS = ["-lEGL", "-lOpenGL", "-lvulkan", "-lpng"]

# Where tests/support/toolchain.h finds things, from the root of the runfiles.
_LOCATIONS = ['-DHIPTHRU_TEST_PREFIX="prefix"', '-DHIPTHRU_TEST_SOURCES="."']

def _first_word(src):
    return src.rpartition("/")[2].partition("_")[0]

def _linkopts(src):
    if src.startswith(("interop/", "gl_")):
        return _GL_LINKOPTS
    return ["-l" + _first_word(src)] if _first_word(src) in _COMPANIONS else []

def _tags(src):
    if "leak_test" in src:  # It reads the whole device's free memory.
        return ["exclusive"]
    return ["companion"] if _first_word(src) in _COMPANIONS + ["companion", "roctx"] else []

def programs(name, rule, srcs, copts = [], linkopts = [], tags = [], **kwargs):
    """Makes a program of each source, named by its path. cmake/programs.cmake does the same.

    Args:
      name: a group of them all.
      rule: hip_binary or hip_test.
      srcs: the sources. One ending in .cc is for the host compiler alone. One whose name begins with
        a companion library's, as hipblas_test.cc does, links it and is tagged "companion".
      copts: more options for compiling.
      linkopts: more options for linking.
      tags: more tags.
      **kwargs: for `rule`.
    """
    names = [src.rpartition(".")[0] for src in srcs]
    for program, src in zip(names, srcs):
        rule(
            name = program,
            srcs = [src],
            copts = (HOST_COPTS if src.endswith(".cc") else COPTS) + _GTEST_COPTS + _LOCATIONS + copts,
            linkopts = _GTEST_LINKOPTS + linkopts + _linkopts(src),
            tags = tags + _tags(src),
            **kwargs
        )

    # Under //... it would build even the programs that a filter of tags leaves out.
    native.filegroup(name = name, srcs = names, tags = ["manual"], testonly = True)
