"""hip_library, hip_binary and hip_test, which compile and link with hipcc.

`copts` and `linkopts` are hipcc's options. As with hipcc, every C++ source is HIP unless `copts`
has `-x c++`. GPU targets such as `--offload-arch=sm_90`, and `-fgpu-rdc`, belong in both lists.
They may depend on a cc_library, and any cc_* target may depend on a hip_library.
"""

load("@hipthru_toolkit//:toolkit.bzl", "ENV")
load(":cc.bzl", "hip_runtime")
load(":compile.bzl", "ATTRS", "build_binary", "build_library")
load(":prefix.bzl", "PrefixInfo")

_ATTRS = ATTRS | {
    "prefix": attr.label(
        default = "//:chosen_prefix",
        doc = "//:prefix or //:rocm_prefix, for a target that must not follow the //:route flag.",
        providers = [PrefixInfo],
    ),
}

def _hipcc(ctx):
    # Not the whole prefix, so that its other programs are built only for those who run them.
    prefix = ctx.attr.prefix[PrefixInfo]
    return struct(program = prefix.hipcc, env = ENV, files = depset(prefix.plugins, transitive = [prefix.headers]))

def _hip_library(ctx):
    runtime = hip_runtime(ctx.attr.prefix[PrefixInfo], ctx.attr._cuda_headers)
    return build_library(ctx, _hipcc(ctx), [runtime])

def _hip_binary(ctx):
    return build_binary(ctx, _hipcc(ctx))

def _hip_test(ctx):
    return _hip_binary(ctx) + [RunEnvironmentInfo(environment = ENV)]

hip_library = rule(
    _hip_library,
    attrs = _ATTRS | {"_cuda_headers": attr.label(default = "@hipthru_toolkit//:headers")},
)
hip_binary = rule(_hip_binary, attrs = _ATTRS, executable = True)
hip_test = rule(_hip_test, attrs = _ATTRS, test = True)
