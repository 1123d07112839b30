"""Converts between our libraries and those of Bazel's C++ rules.

CcInfo and cc_common are Bazel's built-in ones, so that rules_cc need not be downloaded.
"""

load("@hipthru_toolkit//:toolkit.bzl", "CUDA_LIB", "CUDA_LIBRARIES", "ENV")
load(":info.bzl", "HipInfo")

visibility("//...")

_CcInfo = CcInfo  # buildifier: disable=native-cc-info
_cc = cc_common  # buildifier: disable=native-cc-common

# Those of hipcc's link options that mean the same to g++.
_HOST_LINKOPTS = ("-L", "-Wl,", "-pthread", "-fopenmp", "-fsanitize=")

def _cc_info(owner, compilation, linkopts, libraries = []):
    link = _cc.create_linker_input(owner = owner, libraries = depset(libraries), user_link_flags = linkopts)
    return _CcInfo(
        compilation_context = compilation,
        linking_context = _cc.create_linking_context(linker_inputs = depset([link])),
    )

def hip_runtime(prefix, cuda_headers):
    """A CcInfo of what hipcc adds to every command: our headers, and CUDA's with its runtime.

    Args:
      prefix: a PrefixInfo.
      cuda_headers: the toolkit's target of that name.

    Returns:
      The CcInfo.
    """
    cuda = cuda_headers.label.workspace_root + "/include"
    compilation = _cc.create_compilation_context(
        defines = depset(prefix.defines),
        headers = depset(transitive = [prefix.headers, cuda_headers.files]),
        system_includes = depset([prefix.include, cuda, cuda + "/cccl"]),
    )
    folders = ["-L" + CUDA_LIB, "-Wl,-rpath," + CUDA_LIB] if CUDA_LIB else []
    return _cc_info(cuda_headers.label, compilation, folders + ["-lcudart_static", "-ldl", "-lrt", "-lpthread"])

def _host_linkopts(linkopts):
    options = []
    for option in linkopts:
        if option.startswith("-l") and option not in ("-lib", "-lineinfo"):
            options += ["-l" + library for library in CUDA_LIBRARIES.get(option[2:], [option[2:]])]
        elif option.startswith(_HOST_LINKOPTS):
            options.append(option)
    return options

def to_cc(ctx, info, objects, runtime):
    """The CcInfo of a library of ours. Its archive is made only if a cc_* target links it.

    Args:
      ctx: the rule's context.
      info: its HipInfo.
      objects: its own objects.
      runtime: more CcInfos to depend on.

    Returns:
      The CcInfo.
    """
    libraries = []
    if objects:
        archive = ctx.actions.declare_file("_objs/%s/lib.a" % ctx.label.name)
        ctx.actions.run(
            executable = "ar",
            arguments = ["qcsD", archive.path] + [file.path for file in objects],
            inputs = objects,
            outputs = [archive],
            env = ENV,
            mnemonic = "HipArchive",
        )
        libraries.append(_cc.create_library_to_link(actions = ctx.actions, pic_static_library = archive))
    compilation = _cc.create_compilation_context(headers = info.headers, includes = info.includes)
    own = _cc_info(ctx.label, compilation, _host_linkopts(ctx.attr.linkopts), libraries)
    return _cc.merge_cc_infos(cc_infos = [own] + [dep[_CcInfo] for dep in ctx.attr.deps] + runtime)

def from_cc(target):
    """The HipInfo of a cc_library.

    Args:
      target: any that has a CcInfo.

    Returns:
      The HipInfo.
    """
    compilation = target[_CcInfo].compilation_context
    links = target[_CcInfo].linking_context.linker_inputs.to_list()
    archives = []
    for link in links:
        for library in link.libraries:
            archive = library.pic_static_library or library.static_library
            if not archive:
                fail("%s has only a shared library: name it in linkopts instead" % link.owner)
            archives.append((archive, library.alwayslink))
    return HipInfo(
        archives = depset(archives, order = "topological"),
        cc_flags = depset(
            ["-D" + macro for macro in compilation.defines.to_list()] +
            ["-iquote" + folder for folder in compilation.quote_includes.to_list()] +
            ["-isystem" + folder for folder in compilation.system_includes.to_list()],
        ),
        headers = compilation.headers,
        includes = compilation.includes,
        linkopts = depset([tuple([flag for link in links for flag in link.user_link_flags])]),
        objects = depset(),
    )
