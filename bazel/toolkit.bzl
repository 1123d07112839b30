"""Finds the compilers: the toolkit at CUDA_PATH, else that of the nvcc on PATH, g++, and LLVM."""

# A cc_binary may include only the headers that are declared to it.
_BUILD = """
filegroup(
    name = "headers",
    srcs = glob(["include/**"], allow_empty = True),
    visibility = ["//visibility:public"],
)
"""

_TARGET_VARIABLES = ["HIPTHRU_CUDA_ARCH", "HIPTHRU_GFX_TARGET"]

def _nvcc_folders(ctx, nvcc, setting, option):
    """The folders after `option` in one of nvcc's settings, which a wrapper script prints too."""
    for line in ctx.execute([nvcc, "--dryrun", "no-input"]).stderr.splitlines():
        if line.startswith("#$ %s=" % setting):
            words = line.split('"')
            return [ctx.path(word.removeprefix(option)) for word in words if word.startswith(option)]
    return []

def _toolkit_folder(folders, file):
    """The first of `folders` that has `file`. Debian's nvcc names none: its files are the system's."""
    found = [folder for folder in folders if folder.get_child(file).exists]
    return found[0].realpath if found else None

def _cuda_libraries(ctx):
    """For each of HIP's names for -l, a list of CUDA's."""
    lines = [line.split("\t") for line in ctx.read(Label("//libraries:manifest.tsv")).splitlines()]
    rows = [dict(zip(lines[0], cells)) for cells in lines[1:]]
    return {"amdhip64": []} | {
        row["name"]: [name for name in row["cuda_libraries"].split(" ") if name != "-"]
        for row in rows
        if row["kind"] == "linked"
    }

def _llvm(ctx):
    """The installation at HIPTHRU_LLVM_PATH or of the clang-22 on PATH, if it can build plug-ins."""
    root = ctx.os.environ.get("HIPTHRU_LLVM_PATH")
    clang = ctx.which("clang-22")
    if not root and clang:
        root = str(clang.realpath.dirname.dirname)
    parts = ["lib/clang/22", "include/llvm/IR/PassManager.h", "include/clang/Lex/PPCallbacks.h"]
    return root if root and all([ctx.path(root + "/" + part).exists for part in parts]) else ""

def _cuda_toolkit(ctx):
    libraries = _cuda_libraries(ctx)
    root = ctx.os.environ.get("CUDA_PATH")
    nvcc = ctx.path(root + "/bin/nvcc") if root else ctx.which("nvcc")
    if not nvcc or not nvcc.exists:
        fail("no CUDA toolkit found: put nvcc on PATH, or set CUDA_PATH")
    cxx = ctx.which("g++")
    if not cxx:
        fail("g++ is not on PATH")

    # The versions are unused by the tools, but they make an upgrade in place rebuild everything.
    host_env = {
        "HIPTHRU_GCC_VERSION": ctx.execute([cxx, "-dumpfullversion"]).stdout.strip(),
        "PATH": "%s:/usr/bin:/bin" % cxx.dirname,
    }
    env = host_env | {
        "CUDA_PATH": str(nvcc.realpath.dirname.dirname),
        "HIPTHRU_NVCC_VERSION": ctx.execute([nvcc, "--version"]).stdout.strip().split("\n")[-1],
    }
    env |= {name: ctx.os.environ[name] for name in _TARGET_VARIABLES if name in ctx.os.environ}
    include = _toolkit_folder(_nvcc_folders(ctx, nvcc, "INCLUDES", "-I"), "cuda_runtime.h")
    lib = _toolkit_folder(_nvcc_folders(ctx, nvcc, "LIBRARIES", "-L"), "libcudart_static.a")
    if include:
        ctx.symlink(include, "include")
    ctx.file("BUILD.bazel", _BUILD)
    settings = {
        "CUDA_LIB": str(lib) if lib else "",
        "CUDA_LIBRARIES": libraries,
        "CXX": str(cxx),
        "ENV": env,
        "GTEST_ROOT": ctx.os.environ.get("GTEST_ROOT", ""),
        "HOST_ENV": host_env,
        "LLVM": _llvm(ctx),
    }
    ctx.file("toolkit.bzl", "".join(["%s = %r\n" % setting for setting in settings.items()]))

cuda_toolkit = repository_rule(
    _cuda_toolkit,
    doc = "GTEST_ROOT may name the prefix of GoogleTest and Google Benchmark, if not the system's.",
    environ = ["CUDA_PATH", "GTEST_ROOT", "HIPTHRU_LLVM_PATH", "PATH"] + _TARGET_VARIABLES,
    configure = True,
    local = True,
)
