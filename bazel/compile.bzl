"""Compiling and linking with a driver that takes GCC's options: g++, or hipcc."""

load(":cc.bzl", "from_cc", "to_cc")
load(":info.bzl", "HipInfo")

visibility("//...")

ATTRS = {
    "copts": attr.string_list(doc = "Options for compiling this target's sources."),
    "data": attr.label_list(allow_files = True, doc = "Files needed at run time."),
    "deps": attr.label_list(providers = [[HipInfo], [CcInfo]]),  # buildifier: disable=native-cc-info
    "hdrs": attr.label_list(allow_files = True),
    "includes": attr.string_list(doc = "Include folders, from this package, for dependents too."),
    "linkopts": attr.string_list(doc = "Options for every link that this target is part of."),
    "srcs": attr.label_list(allow_files = [".c", ".cc", ".cpp", ".cu", ".cxx", ".hip"]),
}

def _run(ctx, driver, mnemonic, arguments, inputs, output):
    ctx.actions.run(
        executable = driver.program,
        arguments = arguments + ["-o", output.path],
        inputs = depset(transitive = [inputs, driver.files]),
        outputs = [output],
        env = driver.env,
        mnemonic = mnemonic,
        progress_message = "Building %{output}",
    )

def _compile(ctx, driver):
    deps = [dep[HipInfo] if HipInfo in dep else from_cc(dep) for dep in ctx.attr.deps]
    root = ctx.label.workspace_root or "."
    headers = depset(ctx.files.hdrs, transitive = [dep.headers for dep in deps])
    includes = depset(
        [root] + ["/".join([root, ctx.label.package, folder]) for folder in ctx.attr.includes],
        transitive = [dep.includes for dep in deps],
    )
    cc_flags = depset(transitive = [dep.cc_flags for dep in deps])
    flags = ["-fPIC"] + ["-I" + folder for folder in includes.to_list()] + cc_flags.to_list() + ctx.attr.copts
    objects = []
    for number, src in enumerate(ctx.files.srcs):
        output = ctx.actions.declare_file("_objs/%s/%d/%s.o" % (ctx.label.name, number, src.basename))
        _run(ctx, driver, "HipCompile", flags + ["-c", src.path], depset([src], transitive = [headers]), output)
        objects.append(output)
    return objects, HipInfo(
        archives = depset(transitive = [dep.archives for dep in deps], order = "topological"),
        cc_flags = cc_flags,
        headers = headers,
        includes = includes,
        objects = depset(objects, transitive = [dep.objects for dep in deps]),
        # Lists, in which an option may repeat; dependents come first, as the linker wants.
        linkopts = depset(
            [tuple(ctx.attr.linkopts)],
            transitive = [dep.linkopts for dep in deps],
            order = "topological",
        ),
    )

def _runfiles(ctx):
    inherited = [target[DefaultInfo].default_runfiles for target in ctx.attr.deps + ctx.attr.data]
    return ctx.runfiles(ctx.files.data).merge_all(inherited)

def build_library(ctx, driver, runtime = []):
    """The providers of a library.

    Args:
      ctx: the rule's context.
      driver: a struct of the `program` that compiles, and the `files` and `env` it needs.
      runtime: a CcInfo for each thing that `driver` would add by itself.

    Returns:
      A list of providers.
    """
    objects, info = _compile(ctx, driver)
    return [info, to_cc(ctx, info, objects, runtime), DefaultInfo(files = info.objects, runfiles = _runfiles(ctx))]

def build_binary(ctx, driver):
    """The providers of a program.

    Args:
      ctx: the rule's context.
      driver: a struct of the `program` that compiles and links, and the `files` and `env` it needs.

    Returns:
      A list of providers.
    """
    _, info = _compile(ctx, driver)
    program = ctx.actions.declare_file(ctx.label.name)
    arguments = [file.path for file in info.objects.to_list()]
    for archive, whole in info.archives.to_list():
        arguments += ["-Wl,--whole-archive", archive.path, "-Wl,--no-whole-archive"] if whole else [archive.path]
    arguments += [option for options in info.linkopts.to_list() for option in options]
    inputs = depset([archive for archive, _ in info.archives.to_list()], transitive = [info.objects])
    _run(ctx, driver, "HipLink", arguments, inputs, program)
    return [DefaultInfo(executable = program, runfiles = _runfiles(ctx))]
