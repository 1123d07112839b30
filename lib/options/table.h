// Every option that hipcc and hiprtc know, in clang's, GCC's and NVIDIA's spellings.
//
// The order of the rows does not matter: the longest name that matches a word is its option. An
// option that has no meaning of its own goes to a compiler that takes it as written, is dropped if
// it is a hint, and is refused otherwise.

#ifndef HIPTHRU_LIB_OPTIONS_TABLE_H_
#define HIPTHRU_LIB_OPTIONS_TABLE_H_

#include "lib/options/option.h"

namespace hipthru::options {

inline constexpr unsigned kValue = kSeparate | kEquals;
inline constexpr unsigned kAnyValue = kSeparate | kEquals | kJoined;
inline constexpr unsigned kHost = kClang | kGcc;

// An option of clang's that NVIDIA's compilers can neither take nor go without.
constexpr Spec OnlyClang(std::string_view names, std::string_view why_not, unsigned value = 0) {
  return {names, kClang | value, Meaning::kOther, {}, why_not};
}

// An option that no compiler here can honour.
constexpr Spec Refused(std::string_view names, std::string_view why_not, unsigned value = 0) {
  return {names, value, Meaning::kOther, {}, why_not};
}

inline constexpr Spec kTable[] = {
    // Questions for the driver.
    {"-h --help", 0, Meaning::kHelp},
    {"--version -V", 0, Meaning::kVersion},
    {"-v", 0, Meaning::kVerbose},
    {"--dry-run -###", 0, Meaning::kDryRun},
    {"-dumpmachine -dumpversion -print-* --print-*", kHost, Meaning::kHostQuestion},

    // What to make.
    {"-c --compile", 0, Meaning::kCompileOnly},
    {"-E --preprocess", 0, Meaning::kPreprocessOnly},
    {"-M --generate-dependencies", 0, Meaning::kListDependencies, "-M"},
    {"-MM --generate-nonsystem-dependencies", 0, Meaning::kListDependencies, "-MM"},
    {"-S", 0, Meaning::kEmitAssembly, {}, "a target such as compute_90 gives PTX"},
    {"-fsyntax-only", 0, Meaning::kSyntaxOnly},
    {"-ptx --ptx -cubin --cubin -fatbin --fatbin -cuda --cuda -optix-ir --optix-ir -ltoir --ltoir",
     0, Meaning::kEmitDeviceFile},
    {"-dc --device-c", 0, Meaning::kEmitDeviceObject, "true"},
    {"-dw --device-w", 0, Meaning::kEmitDeviceObject, "false"},
    {"-dlink --device-link -run --run -r", 0, Meaning::kSpecialLink},
    {"-lib --lib --emit-static-lib", 0, Meaning::kStaticLibrary},
    {"-shared --shared", 0, Meaning::kShared},
    {"--genco", kHint, Meaning::kCodeObject},
    {"--cuda-device-only --offload-device-only", kHint, Meaning::kDeviceOnly},
    {"--cuda-host-only --offload-host-only", 0, Meaning::kHostOnly},
    {"-o", kSeparate | kJoined, Meaning::kOutput},
    {"--output-file", kValue, Meaning::kOutput},
    {"-x", kAnyValue, Meaning::kLanguage},
    {"--x", kValue, Meaning::kLanguage},

    // The GPU.
    {"--offload-arch --cuda-gpu-arch --amdgpu-target", kValue, Meaning::kOffloadArch},
    {"-arch --gpu-architecture -gencode --generate-code", kNvidia | kValue, Meaning::kNvidiaArch},
    {"-mcpu", kHost | kValue, Meaning::kCpu},
    {"-mwavefrontsize64", 0, Meaning::kWavefront64, "true",
     "NVIDIA's warps have 32 lanes; amdclang++ gives 64"},
    {"-mno-wavefrontsize64", kHint, Meaning::kWavefront64, "false"},
    {"-flockstep", 0, Meaning::kLockstep, "true", "only amdclang++ runs wavefronts in lock-step"},
    {"-fno-lockstep", kHint, Meaning::kLockstep, "false"},
    {"-freconverge-lanes", kHint, Meaning::kReconverge, "true"},
    {"-fno-reconverge-lanes", kHint, Meaning::kReconverge, "false"},
    {"--gpu-max-threads-per-block", kHint | kValue, Meaning::kMaxThreadsPerBlock},
    {"-fgpu-rdc -fcuda-rdc", 0, Meaning::kRelocatable, "true"},
    {"-fno-gpu-rdc -fno-cuda-rdc", 0, Meaning::kRelocatable, "false"},
    {"-rdc --relocatable-device-code", kValue, Meaning::kRelocatable},
    {"-dlto --dlink-time-opt -fdevice-syntax-only --fdevice-syntax-only", kNvidia,
     Meaning::kLinkTimeCode},
    {"-fgpu-default-stream=per-thread", 0, Meaning::kPerThreadStream, "true"},
    {"-fgpu-default-stream=legacy", 0, Meaning::kPerThreadStream, "false"},

    // The language, and the code that it becomes.
    {"-std --std", kClang | kValue, Meaning::kStandard},
    {"-O", kClang | kJoined, Meaning::kOptimize, "1"},
    {"--optimize", kValue, Meaning::kOptimize},
    {"-g*", kHost, Meaning::kDebug, "true"},
    {"-g0", kHost, Meaning::kDebug, "false"},
    {"-gline-tables-only", kClang, Meaning::kLineInfo},
    {"-lineinfo --generate-line-info", kNvidia, Meaning::kLineInfo},
    {"-w", kClang | kNvidia, Meaning::kNoWarnings},
    {"--disable-warnings", kNvidia, Meaning::kNoWarnings},
    {"-Whipthru-miscompile -Wno-hipthru-miscompile -Whipthru-wavefront -Wno-hipthru-wavefront",
     kHint, Meaning::kOwnWarning},
    {"-Rpass-analysis=kernel-resource-usage", 0, Meaning::kResourceUsage},
    {"--save-temps=* -save-temps=*", kClang, Meaning::kKeepFiles},
    {"--save-temps -save-temps", kClang | kNvidia, Meaning::kKeepFiles},
    {"-ffast-math -ffp-model=fast", kClang, Meaning::kFastMath, "true"},
    {"-fno-fast-math -ffp-model=precise", kClang, Meaning::kFastMath, "false"},
    {"--use_fast_math -use_fast_math", kNvidia, Meaning::kFastMath, "true"},
    {"-ffp-contract=*", kClang, Meaning::kFuseMultiplyAdd, "true"},
    {"-ffp-contract=off", kClang, Meaning::kFuseMultiplyAdd, "false"},
    {"-fmad --fmad", kNvidia | kValue, Meaning::kFuseMultiplyAdd},
    {"-fgpu-flush-denormals-to-zero -fcuda-flush-denormals-to-zero "
     "-fdenormal-fp-math=preserve-sign",
     kClang, Meaning::kFlushDenormals, "true"},
    {"-fno-gpu-flush-denormals-to-zero -fdenormal-fp-math=ieee", kClang, Meaning::kFlushDenormals,
     "false"},
    {"-ftz --ftz", kNvidia | kValue, Meaning::kFlushDenormals},
    {"-fhip-fp32-correctly-rounded-divide-sqrt", kHint, Meaning::kExactDivideAndSqrt, "true"},
    {"-fno-hip-fp32-correctly-rounded-divide-sqrt", kHint, Meaning::kExactDivideAndSqrt, "false"},
    {"-prec-div --prec-div", kNvidia | kValue, Meaning::kExactDivide},
    {"-prec-sqrt --prec-sqrt", kNvidia | kValue, Meaning::kExactSqrt},

    // The preprocessor.
    {"-D", kClang | kSeparate | kJoined, Meaning::kDefine},
    {"--define-macro", kNvidia | kValue, Meaning::kDefine},
    {"-U", kClang | kSeparate | kJoined, Meaning::kUndefine},
    {"--undefine-macro", kNvidia | kValue, Meaning::kUndefine},
    {"-I -isystem -iquote -idirafter", kClang | kAnyValue, Meaning::kIncludeFolder},
    {"--include-path", kNvidia | kValue, Meaning::kIncludeFolder},
    {"-include", kClang | kAnyValue, Meaning::kPreInclude},
    {"--pre-include", kNvidia | kValue, Meaning::kPreInclude},
    {"-Wp,", kJoined, Meaning::kPreprocessorList},
    {"-MD -MMD", kClang, Meaning::kWriteDependencies},
    {"-MP", kClang, Meaning::kPhonyDependencies},
    {"-MF", kClang | kSeparate | kJoined, Meaning::kDependencyFile},
    {"-MT", kClang | kSeparate | kJoined, Meaning::kDependencyTarget},
    {"-MQ", kClang | kSeparate | kJoined, Meaning::kQuotedDependencyTarget},

    // The linker.
    {"-L", kSeparate | kJoined, Meaning::kLibraryFolder},
    {"-l", kSeparate | kJoined, Meaning::kLibrary},
    {"-Wl,", kJoined, Meaning::kLinkerList},
    {"-Xlinker -Wl", kValue, Meaning::kLinkerList},
    {"-z -u -T -rpath", kSeparate, Meaning::kLinkerPair},

    // Options that carry others, or choose a tool.
    {"-Xarch_host", 0, Meaning::kForHost},
    {"-Xarch_device", 0, Meaning::kForDevice},
    {"-mllvm", kHint | kValue, Meaning::kForLlvm},
    {"-Xptxas --ptxas-options", kNvidia | kValue, Meaning::kForPtxas},
    {"-ccbin --compiler-bindir", kNvidia | kValue, Meaning::kHostCompiler},
    {"-cudart --cudart", kNvidia | kValue, Meaning::kCudaRuntime},
    {"-t --threads", kNvidia | kValue, Meaning::kThreads},
    {"--device-int128 -device-int128 --device-as-default-execution-space -default-device", kNvidia,
     Meaning::kNvrtcDefault},

    // The host compiler's.
    {"-f* -m* -B* -static* -nostd* -pthread -pipe -pie -no-pie -rdynamic -s -P -dM -ansi "
     "--coverage",
     kHost},
    {"--sysroot --param", kHost | kValue},
    {"-W* -pedantic* -fdiagnostics-* -fno-exceptions -fno-rtti -fPIC -fpic -nostdinc -nostdinc++ "
     "-funroll-loops -fno-unroll-loops",
     kHost | kHint},
    {"-fopenmp=*", kClang, Meaning::kGccAlias, "-fopenmp"},
    {"-fcolor-diagnostics", kClang | kHint, Meaning::kGccAlias, "-fdiagnostics-color"},
    {"-fno-color-diagnostics", kClang | kHint, Meaning::kGccAlias, "-fno-diagnostics-color"},
    {"-Wmost", kClang | kHint, Meaning::kGccAlias, "-Wall"},

    // They allow or forbid liberties with arithmetic that NVIDIA's compilers do not take.
    {"-fassociative-math -fno-associative-math -freciprocal-math -fno-reciprocal-math "
     "-funsafe-math-optimizations -fno-unsafe-math-optimizations -ffinite-math-only "
     "-fno-finite-math-only -fsigned-zeros -fno-signed-zeros -ftrapping-math -fno-trapping-math "
     "-fno-math-errno",
     kHost | kHint},
    {"-fhonor-infinities -fno-honor-infinities -fhonor-nans -fno-honor-nans -fapprox-func "
     "-fgpu-approx-transcendentals -fcuda-approx-transcendentals",
     kClang | kHint},

    // They tune clang.
    {"--gcc-toolchain=* --gcc-install-dir=* -fbracket-depth=* -fconstexpr-steps=* --driver-mode=* "
     "-stdlib=libstdc++ -fopenmp-version=* "
     "-fgpu-defer-diag -fgpu-inline-threshold=* -foffload-uniform-block "
     "-fno-offload-uniform-block -fvectorize -fno-vectorize -fslp-vectorize -fno-slp-vectorize "
     "-fstandalone-debug -fno-limit-debug-info -ferror-limit=* -Qunused-arguments -Rpass* "
     "-fatomic-* -fno-atomic-*",
     kClang | kHint},

    // They find ROCm, or tune AMD's back end, or ask for what is always so on NVIDIA.
    {"--hip-link --rocm-* --hip-path=* --hip-device-lib* --hip-version=* -nogpuinc -nogpulib "
     "-no-hip-rt -fhip-new-launch-api -fhip-kernel-arg-name -munsafe-fp-atomics "
     "-mno-unsafe-fp-atomics -mcumode -mno-cumode -mxnack -mno-xnack -msramecc -mno-sramecc "
     "-mtgsplit -mno-tgsplit -mamdgpu-ieee -mno-amdgpu-ieee -mcode-object-version=* "
     "-mprintf-kind=* --offload-compress* --no-offload-compress --offload-new-driver "
     "--no-offload-new-driver --offload-jobs=* -parallel-jobs=* --gpu-bundle-output "
     "--no-gpu-bundle-output -fgpu-sanitize -fno-gpu-sanitize",
     kHint},
    {"-Xoffload-linker", kHint | kSeparate},
    // GCC's runtime has all that these would choose, and LLVM's may not be installed.
    {"--rtlib=* -rtlib=* --unwindlib=* -unwindlib=*", kHint},
    // Every object of nvcc's defines the same assembler symbols, which collide in GCC's LTO.
    {"-flto* -foffload-lto* -fwhole-program-vtables", kHint},

    OnlyClang("-stdlib=*", "NVIDIA's compiler supports only libstdc++"),
    OnlyClang("-fgpu-allow-device-init",
              "NVIDIA's compiler has no dynamic initialisation of device variables"),
    OnlyClang("-emit-llvm", "NVIDIA's compiler emits no LLVM code; -ptx gives PTX"),
    OnlyClang("-Xclang", "it speaks to clang's internals", kValue),
    OnlyClang("-include-pch", "NVIDIA's compiler has no precompiled headers", kSeparate),
    OnlyClang("-MG", "NVIDIA's compiler lists only the headers that exist"),
    OnlyClang("-fshort-enums -fshort-wchar -fpack-struct* -funsigned-char -fno-signed-char",
              "it would change types on the host and not on the device"),
    OnlyClang("-target --target -Xassembler -Xpreprocessor -imacros -isysroot -MJ "
              "--serialize-diagnostics -iprefix -iwithprefix "
              "-iwithprefixbefore -isystem-after -Xcuda-ptxas "
              "-resource-dir --config",
              "it is clang's own", kValue),
    Refused("-fopenmp-targets=* -Xopenmp-target*", "there is no OpenMP offloading"),
    Refused("--hipstdpar*", "the standard algorithms are not offloaded"),
    Refused("--cuda-path=*", "set CUDA_PATH to choose the toolkit"),
    Refused("-m32", "CUDA is 64-bit only"),

    // nvcc's own, from `nvcc --help` of CUDA 12.6 and 13.0. A switch needs a row only if it begins
    // like another option, since an unknown one goes to the compiler anyway.
    {"-arbin --archiver-binary -brief-diag --brief-diagnostics -code --gpu-code -compress-mode "
     "--compress-mode -cudadevrt --cudadevrt -default-stream --default-stream "
     "-device-entity-has-hidden-visibility --device-entity-has-hidden-visibility "
     "-device-stack-protector --device-stack-protector -diag-error --diag-error -diag-suppress "
     "--diag-suppress -diag-warn --diag-warn -dopt --dopt -e --entries -fdevice-time-trace "
     "--fdevice-time-trace --frandom-seed --ftemplate-backtrace-limit --ftemplate-depth -hls "
     "--host-linker-script -jtd --jump-table-density -keep-dir --keep-dir -ldir "
     "--libdevice-directory --library --library-path --machine -maxrregcount --maxrregcount -odir "
     "--output-directory -Ofc --Ofast-compile -opt-info --optimization-info -optf --options-file "
     "-run-args --run-args -sanitize --sanitize -split-compile --split-compile "
     "-split-compile-extended --split-compile-extended -static-global-template-stub "
     "--static-global-template-stub --system-include -target-dir --target-directory -time --time "
     "--Werror -Xarchive --archive-options -Xcicc -Xcompiler --compiler-options -Xcudafe "
     "-Xfatbin --linker-options -Xnvlink --nvlink-options",
     kNvidia | kValue},
    {"-forward-unknown-opts -forward-unknown-to-host-compiler -forward-unknown-to-host-linker "
     "-gen-opt-lto -link -lto -objtemp",
     kNvidia},
    {"-m64", kClang | kNvidia},
    {"-ftemplate-backtrace-limit -ftemplate-depth", kClang | kNvidia | kHint | kValue},
    {"-Wno-deprecated-declarations", kClang | kNvidia | kHint},
    {"-Wdefault-stream-launch -Wext-lambda-captures-this -Wmissing-launch-bounds "
     "-Wno-deprecated-gpu-targets",
     kNvidia | kHint},
    // nvcc's -Werror takes a kind of warning, and clang's stands alone.
    {"-Werror",
     kClang | kNvidia | kHint | kValue,
     Meaning::kOther,
     {},
     {},
     "all-warnings cross-execution-space-call default-stream-launch deprecated-declarations "
     "ext-lambda-captures-this missing-launch-bounds reorder"},
};

}  // namespace hipthru::options

#endif  // HIPTHRU_LIB_OPTIONS_TABLE_H_
