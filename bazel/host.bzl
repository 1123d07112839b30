"""Rules for the tools that must exist before hipcc does. They run g++."""

load("@hipthru_toolkit//:toolkit.bzl", "CXX", "HOST_ENV", "LLVM")
load(":compile.bzl", "ATTRS", "build_binary", "build_library")
load(":project.bzl", "COPTS")

visibility("//...")

_GXX = struct(program = CXX, env = HOST_ENV, files = depset())

def _host_library(ctx):
    return build_library(ctx, _GXX)

def _host_binary(ctx):
    return build_binary(ctx, _GXX)

host_library = rule(_host_library, attrs = ATTRS)
host_binary = rule(_host_binary, attrs = ATTRS, executable = True)

def _include_all(ctx):
    output = ctx.actions.declare_file(ctx.label.name + ".cc")
    ctx.actions.write(output, "".join(['#include "%s"\n' % file.path for file in ctx.files.srcs]))
    return [DefaultInfo(files = depset([output]))]

# LLVM's headers take far longer to compile than our sources do, so they are read once.
_one_source = rule(_include_all, attrs = {"srcs": attr.label_list(allow_files = True)})

def clang_plugin(name):
    """A shared library of all the package's sources, for clang to load. It needs LLVM's headers.

    Args:
      name: the library's file name.
    """
    if not LLVM:
        return
    sources = native.glob(["**/*.cc"])
    _one_source(name = "all_sources", srcs = sources)
    host_binary(
        name = name,
        srcs = [":all_sources"],
        hdrs = sources + native.glob(["**/*.h"]),
        copts = COPTS + ["-I.", "-isystem", LLVM + "/include"],
        linkopts = ["-shared"],
        tags = ["manual"],  # The prefix builds it as a tool, so //... would build it a second time.
        visibility = ["//:__pkg__"],
    )
