#include "tools/hipcc/clang_flags.h"

#include "tools/common/text.h"

namespace hipthru::hipcc {
namespace {

constexpr ClangFlag Becomes(std::string_view pattern, std::string_view nvcc,
                            std::string_view host = {}) {
  return {pattern, nvcc, host, {}};
}

constexpr ClangFlag NoEffect(std::string_view pattern) { return {pattern, {}, {}, {}}; }

constexpr ClangFlag Refused(std::string_view pattern, std::string_view why) {
  return {pattern, {}, {}, why};
}

constexpr std::string_view kHostOnlyTypes =
    "it would change types on the host and not on the device";

// The first match counts.
constexpr ClangFlag kFlags[] = {
    Becomes("-fgpu-flush-denormals-to-zero", "--ftz=true"),
    Becomes("-fcuda-flush-denormals-to-zero", "--ftz=true"),
    Becomes("-fno-gpu-flush-denormals-to-zero", "--ftz=false"),
    Becomes("-fno-hip-fp32-correctly-rounded-divide-sqrt", "--prec-div=false --prec-sqrt=false"),
    Becomes("-fhip-fp32-correctly-rounded-divide-sqrt", "--prec-div=true --prec-sqrt=true"),
    Becomes("-ffp-model=fast", "--use_fast_math", "-ffast-math"),
    Becomes("-fdenormal-fp-math=preserve-sign", "--ftz=true"),
    Becomes("-fopenmp=*", "", "-fopenmp"),
    Becomes("-gline-tables-only", "-lineinfo", "-g1"),
    Becomes("-fcolor-diagnostics", "", "-fdiagnostics-color"),
    Becomes("-fno-color-diagnostics", "", "-fno-diagnostics-color"),
    Becomes("-Rpass-analysis=kernel-resource-usage", "--resource-usage"),
    Becomes("--save-temps=*", "--keep"),
    Becomes("-save-temps=*", "--keep"),
    Becomes("-Wmost", "", "-Wall"),

    // Always so on NVIDIA.
    NoEffect("--hip-link"),
    NoEffect("-munsafe-fp-atomics"),
    NoEffect("-mno-unsafe-fp-atomics"),
    NoEffect("-fatomic-*"),
    NoEffect("-fno-atomic-*"),
    NoEffect("-mno-wavefrontsize64"),
    NoEffect("-fhip-new-launch-api"),
    NoEffect("-stdlib=libstdc++"),
    NoEffect("-fopenmp-version=*"),
    NoEffect("-ffp-model=precise"),
    NoEffect("-fdenormal-fp-math=ieee"),

    // They find or tune ROCm and LLVM, and do not change what a program means.
    NoEffect("--rocm-*"),
    NoEffect("--hip-path=*"),
    NoEffect("--hip-device-lib*"),
    NoEffect("--hip-version=*"),
    NoEffect("--gcc-toolchain=*"),
    NoEffect("--gcc-install-dir=*"),
    NoEffect("-fbracket-depth=*"),
    NoEffect("-fconstexpr-steps=*"),
    NoEffect("-fapprox-func"),
    NoEffect("--driver-mode=*"),
    NoEffect("--gpu-max-threads-per-block=*"),
    NoEffect("--offload-compress*"),
    NoEffect("--offload-new-driver"),
    NoEffect("--no-offload-new-driver"),
    NoEffect("--offload-jobs=*"),
    NoEffect("-parallel-jobs=*"),
    NoEffect("--rtlib=*"),
    NoEffect("-rtlib=*"),
    NoEffect("--unwindlib=*"),
    NoEffect("-unwindlib=*"),
    NoEffect("-mllvm=*"),
    NoEffect("-mcumode"),
    NoEffect("-mno-cumode"),
    NoEffect("-mxnack"),
    NoEffect("-mno-xnack"),
    NoEffect("-msramecc"),
    NoEffect("-mno-sramecc"),
    NoEffect("-mcode-object-version=*"),
    NoEffect("-mprintf-kind=*"),
    NoEffect("-fgpu-approx-transcendentals"),
    NoEffect("-fcuda-approx-transcendentals"),
    NoEffect("-fgpu-defer-diag"),
    NoEffect("-fgpu-inline-threshold=*"),
    NoEffect("-foffload-uniform-block"),
    NoEffect("-fno-offload-uniform-block"),
    NoEffect("-fvectorize"),
    NoEffect("-fno-vectorize"),
    NoEffect("-fslp-vectorize"),
    NoEffect("-fno-slp-vectorize"),
    NoEffect("-fstandalone-debug"),
    NoEffect("-fno-limit-debug-info"),
    NoEffect("-ferror-limit=*"),
    NoEffect("-Qunused-arguments"),
    NoEffect("-Rpass*"),

    // Every object of nvcc's defines the same assembler symbols, which collide in GCC's LTO.
    NoEffect("-flto*"),
    NoEffect("-foffload-lto*"),

    Refused("-mwavefrontsize64", "NVIDIA's warps have 32 lanes"),
    Refused("-stdlib=*", "nvcc supports only libstdc++"),
    Refused("-fopenmp-targets=*", "nvcc has no OpenMP offloading"),
    Refused("-fgpu-allow-device-init", "nvcc has no dynamic initialisation of device variables"),
    Refused("--hipstdpar*", "nvcc does not offload the standard algorithms"),
    Refused("--emit-static-lib", "use nvcc's -lib, or ar"),
    Refused("-emit-llvm", "nvcc emits no LLVM code; -ptx gives PTX"),
    Refused("-Xclang*", "it speaks to clang's internals"),
    Refused("-include-pch", "nvcc has no precompiled headers"),
    Refused("--cuda-path=*", "set CUDA_PATH to choose the toolkit"),
    Refused("-MG", "nvcc lists only the headers that exist"),
    Refused("-fshort-enums", kHostOnlyTypes),
    Refused("-fshort-wchar", kHostOnlyTypes),
    Refused("-fpack-struct*", kHostOnlyTypes),
    Refused("-funsigned-char", kHostOnlyTypes),
    Refused("-fno-signed-char", kHostOnlyTypes),
    Refused("--cuda-host-only",
            "nvcc always compiles for the device too; -x c++ compiles plain C++"),
    Refused("--offload-host-only",
            "nvcc always compiles for the device too; -x c++ compiles plain C++"),
    Refused("-m32", "CUDA is 64-bit only"),
};

bool Matches(std::string_view pattern, std::string_view flag) {
  if (pattern.back() != '*') return flag == pattern;
  return tools::StartsWith(flag, pattern.substr(0, pattern.size() - 1));
}

}  // namespace

const ClangFlag* FindClangFlag(std::string_view flag) {
  for (const ClangFlag& entry : kFlags) {
    if (Matches(entry.pattern, flag)) return &entry;
  }
  return nullptr;
}

}  // namespace hipthru::hipcc
