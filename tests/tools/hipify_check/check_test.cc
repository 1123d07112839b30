// The lexer, the rules and --fix, on texts in memory: by example, and then on seeded random ones.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

#include "tests/tools/hipify_check/invariants.h"

namespace hipthru::hipify_check {
namespace {

struct Case {
  std::string text;
  std::string expected;
};

// Such as "cuda-name:cudaFree amd-only:asm".
std::string Found(const std::string& text, const Macros& macros = {}) {
  std::string list;
  for (const Finding& finding : Findings(text, macros)) {
    list.append(list.empty() ? "" : " ")
        .append(kRules[finding.rule].name)
        .append(":" + finding.name);
  }
  return list;
}

void ExpectFound(const std::vector<Case>& cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(Found(text), expected) << text;
}

void ExpectNothing(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) EXPECT_EQ(Found(text), "") << text;
}

void ExpectFixed(const std::vector<Case>& cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(Fixed(text), expected);
}

TEST(Lexer, FindsNothingInCommentsLiteralsOrProse) {
  ExpectNothing({"// cudaFree", "/* cudaFree */", "/*/ cudaFree */", "// a \\\n cudaFree",
                 "// a \\ \r\n cudaFree", "/\\\n* cudaFree *\\\n/", R"("a\" cudaFree")",
                 "\"a\\\n cudaFree\"", "R\"x(a)\" cudaFree\n)x\"", "u8R\"(\n cudaFree )\"",
                 "my\\\ncudaFree", "1cudaFree", "écudaFree", "#error don't call cudaFree",
                 "#include <a/cudaFree.h>", "/* cudaFree"});
}

TEST(Lexer, SeesWhatFollowsThem) {
  for (const std::string before :
       {"1'000;", "0x1'F'Fu + 1e+1'0;", "'\"';", "'\\'';", R"("\\";)", "R\"(\\)\";", "xR\"(\";",
        "/***/", "// a\r", "#error don't\n", "#include <a//b>\n", "a / b;", "\xEF\xBB\xBF"}) {
    EXPECT_EQ(Found(before + "cudaFree(p); // '"), "cuda-name:cudaFree") << before;
  }
}

TEST(Positions, CountCharactersWhateverTheEncodingAndLineEnd) {
  for (const std::string text : {"a\n\n/*é*/\tcudaFree", "a\r\n\r\n/*\xA9*/\tcudaFree",
                                 "\xEF\xBB\xBFz\r\r/*€*/\tcudaFree"}) {
    const Finding finding = Findings(text).at(0);
    EXPECT_EQ(finding.begin.line, 3U);
    EXPECT_EQ(finding.begin.column, 7U);
    EXPECT_EQ(finding.end.column, 15U);
  }
}

TEST(Names, AreLeftAloneIfTheyAreTheProgramsOwn) {
  ExpectNothing({"cudaCheck(cudaStatus); cuda_malloc(cuBool);", "a.cudaFree(); b->cudaFree();",
                 "mine::cudaFree(p); cv::cuda::Stream s; int cub = 1;",
                 "#define cudaMalloc hipMalloc\ncudaMalloc(&p, 1);",
                 "typedef hipError_t cudaError_t; cudaError_t e;",
                 "using cudaStream_t = int; cudaStream_t s;", "struct cuComplex {}; cuComplex c;",
                 "T cuCabs(T z) { return z; } T a = cuCabs(b);",
                 "namespace cub = hipcub; cub::DeviceScan s;", "#define F(x) x##cudaFree"});
}

TEST(Fix, RewritesNamesAndHeaders) {
  ExpectFixed({
      {"#include <cuda.h>\n# include \"cuda_fp16.h\"",
       "#include <hip/hip_runtime.h>\n# include \"hip/hip_fp16.h\""},
      {"struct cudaDeviceProp p; cudaDevAttrWarpSize; CUresult r; cuMemAlloc(&d, 1);",
       "struct hipDeviceProp_t p; hipDeviceAttributeWarpSize; hipError_t r; hipMalloc(&d, 1);"},
      {"return ::cudaFree(p); cudaMemcpyKind::cudaMemcpyDefault;",
       "return ::hipFree(p); hipMemcpyKind::hipMemcpyDefault;"},
      {"cudaError_t cudaError = f(); g(cudaError);", "hipError_t cudaError = f(); g(cudaError);"},
      {"CHECK\ncudaFree(p); f(const cudaStream_t);", "CHECK\nhipFree(p); f(const hipStream_t);"},
      {"#define cudaFree(p) OK(cudaFree(p))\n#define S cudaStream_t;",
       "#define hipFree(p) OK(hipFree(p))\n#define S hipStream_t;"},
      {"cub /**/ ::DeviceScan::f(); thrust::cuda::par; using namespace cub;",
       "hipcub /**/ ::DeviceScan::f(); thrust::hip::par; using namespace hipcub;"},
      {"cuda\\\r\nFree", "hip\\\r\nFree"},
      {"cublasSgemm(h); CUBLAS_OP_N; __nv_bfloat16 b;",
       "hipblasSgemm(h); HIPBLAS_OP_N; __hip_bfloat16 b;"},
  });
}

TEST(Fix, ChoosesByTheArguments) {
  ExpectFixed({
      {"cudaGraphInstantiate(&e, g, f(a, b));", "hipGraphInstantiateWithFlags(&e, g, f(a, b));"},
      {"cudaGraphInstantiate(&e, g, 0, 0, 0);", "hipGraphInstantiate(&e, g, 0, 0, 0);"},
      {"cudaMemPrefetchAsync(p, n, 0, s);", "hipMemPrefetchAsync(p, n, 0, s);"},
      {"cudaMemPrefetchAsync(p, n, {a, b}, 0, s);", "hipMemPrefetchAsync_v2(p, n, {a, b}, 0, s);"},
      {"cudaEventCreate(&e, 2);", "hipEventCreateWithFlags(&e, 2);"},
      {"cudaMallocHost(&p, n);", "hipHostMalloc(&p, n);"},
  });
}

TEST(Fix, CastsAKernelWhereAmdTakesAPointer) {
  ExpectFixed({
      {"cudaFuncSetAttribute(k, a, 1);", "hipFuncSetAttribute((const void*)k, a, 1);"},
      {"hipFuncGetAttributes(&a, n::k<T, 2>);",
       "hipFuncGetAttributes(&a, (const void*)n::k<T, 2>);"},
      {"hipLaunchKernel(&k, g, b);", "hipLaunchKernel((const void*)&k, g, b);"},
      {"void __launch_bounds__(2) k(); hipFuncSetCacheConfig(k, c);",
       "void __launch_bounds__(2) k(); hipFuncSetCacheConfig((const void*)k, c);"},
      {"void* f; cudaFuncSetCacheConfig(f, c);", "void* f; hipFuncSetCacheConfig(f, c);"},
  });
  for (const std::string argument :
       {"(void*)k", "reinterpret_cast<const void*>(k)", "f", "get(k)"}) {
    EXPECT_THAT(Found("void k(); hipFuncSetCacheConfig(" + argument + ", c);"),
                ::testing::Not(::testing::HasSubstr("kernel-cast")));
  }
}

TEST(Rules, FindWhatNvccMiscompiles) {
  const std::string table = "constexpr int kT[] = {1}; constexpr int f(int i) { return kT[i]; }";
  const std::string kernel = "__global__ void __launch_bounds__(8) k(Z* p) { *p = g(*p); }";
  ExpectFound({
      {table + "constexpr int g(int i) { return f(i) + f(1); }" + kernel, "miscompiled:kT"},
      {"struct S { static constexpr std::array<int, 1> t{1}; __device__ int f(int i) { return "
       "t[i]; } };",
       "miscompiled:t"},
      {"using Z = std::complex<double>;" + kernel, "miscompiled:Z"},
      {"typedef std::complex<float> Z;" + kernel, "miscompiled:Z"},
      {"__device__ void f(std::complex<float> a, std::complex<float> b) {}", "miscompiled:complex"},
      {"#pragma STDC FP_CONTRACT OFF\n#pragma clang fp contract( off )\n" + kernel,
       "miscompiled:pragma miscompiled:pragma"},
      {"for (int d = 32; d; d >>= 1) v += __shfl_xor(v, d);",
       "wavefront-64:__shfl_xor caveat:__shfl_xor"},
      {"for (int d = 16; d; d >>= 1) v += __shfl_xor(v, d);", "caveat:__shfl_xor"},
  });
  ExpectNothing({table + kernel, "#pragma STDC FP_CONTRACT OFF", "std::complex<float> z;" + kernel,
                 "__device__ constexpr int t[] = {1}; __device__ int f(int i) { return t[i]; }",
                 "constexpr int t[] = {1}; __device__ int f() { return t[0] + t[kLast]; }",
                 "__device__ int f(int i) { constexpr int t[] = {1}; return t[i]; }",
                 "__device__ void f(my::std::complex<float> a) {}",
                 "#ifdef __HIP__\n__device__ void f(std::complex<float> a) {}\n#endif"});
}

TEST(Fix, OnlyReportsWhatANewNameWouldBreak) {
  for (const std::string text :
       {"cudaGraphExecUpdate(e, g, &info);", "cudaGraphGetEdges(g, a, b, data, &n);",
        "cudaDevAttrMaxTexture2DLinearHeight;", "hipMemLocation l; cudaMemAdvise(p, n, a, l);",
        "cub::GridBarrier b;", "cudaGraphKernelNodeCopyAttributes(a, b);", "__vadd4(a, b);",
        "#if CUDA_VERSION > 1\n#endif", "#include <cudnn.h>"}) {
    EXPECT_THAT(Found(text), ::testing::StartsWith("cuda-")) << text;
    EXPECT_EQ(Fixed(text), text);
  }
  EXPECT_THAT(Findings("cudaErrorStubLibrary").at(0).message, ::testing::HasSubstr("HIP has none"));
}

TEST(Rules, FindWhatOnePlatformLacks) {
  ExpectFound({
      {R"(asm volatile("{\n\t.reg .pred p;\n\t" "@p mov.u32 %0, 1;}" : "=r"(a));)",
       "inline-ptx:asm"},
      {"__asm__(\"trap;\");", "inline-ptx:__asm__"},
      {"asm(\"v_add_f32 %0, %1\");", "amd-only:asm"},
      {"__builtin_amdgcn_s_sendmsg(1);", "amd-only:__builtin_amdgcn_s_sendmsg"},
      {"typedef int v __attribute__((ext_vector_type(2)));", "amd-only:ext_vector_type"},
      {"#include <miopen/miopen.h>", "unsupported:miopen/miopen.h"},
      {"namespace cg = cooperative_groups; cg::this_multi_grid();",
       "unsupported:cg::this_multi_grid"},
      {"__shfl(a, 0); __shfl(a, 1);", "caveat:__shfl"},
      {"#define WARP_SIZE (64)", "wavefront-64:WARP_SIZE"},
      {"constexpr int kWavefrontSize{64u};", "wavefront-64:kWavefrontSize"},
      {"size_t warp_size = 64UL, lane = tid & 63ull;", "wavefront-64:warp_size wavefront-64:lane"},
      {"int lane = threadIdx.x & 63, warp_id = tid / 64;",
       "wavefront-64:lane wavefront-64:warp_id"},
      {"__shfl_xor_sync(m, a, 32);", "wavefront-64:__shfl_xor_sync caveat:__shfl_xor_sync"},
      {"__shfl_xor(a, 1, 32);", "caveat:__shfl_xor"},
  });
  ExpectNothing({"asm(\"rdtsc\"); asm(\"mov.w r0, r1\"); int f() asm(\"s_name\");",
                 "__builtin_amdgcn_s_barrier();", "#define BLOCK_SIZE 64\n#define MAX_WARP_SIZE 64",
                 "if (warpSize == 64) plane = threadIdx.x % 64; warp_size = 64 / 2;"});
}

TEST(Guards, LeaveCodeToThePlatformsThatCompileIt) {
  const std::string amd = "cuda-name:cudaFree";
  const std::string nvidia = "amd-only:__ockl_a";
  const std::string both = amd + " " + nvidia;
  const std::vector<Case> judged_for = {
      {"#ifdef __HIP_PLATFORM_NVIDIA__", nvidia},
      {"#ifndef __HIP_PLATFORM_AMD__", nvidia},
      {"#if defined __CUDACC__ && A\n#else", both},
      {"#if defined(__CUDACC__) || A\n#else", amd},
      {"#if !(__HIP_PLATFORM_NVIDIA__ == 1)", amd},
      {"#if defined(__HIP_PLATFORM_NVIDIA__) and A", nvidia},
      {"#if A or __HIP_PLATFORM_NVIDIA__ == 1L\n#else", amd},
      {"#if 0x10u == 020 and __HIP__\n#else", nvidia},
      {"#if __CUDA_ARCH__ >= 700", nvidia},
      {"#if __CUDA_ARCH__ < 700", both},
      {"#ifdef __CUDA_ARCH__\n#else", both},
      {"#if defined(CUDA_VERSION) && CUDA_VERSION > F(1, (2))", nvidia},
      {"#if __has_builtin(__builtin_amdgcn_a)", amd},
      {"#if A\n#elif __gfx90a__", amd},
      {"#if __HIP_PLATFORM_AMD__\n#elifdef __HIP_PLATFORM_NVIDIA__\n#else", ""},
      {"#ifdef __HIP_PLATFORM_AMD__\n#if A\n#endif", amd},
      {"#ifdef __HIPCC__\n#else", ""},
      {"#if 0\n#if 1", ""},
      {"#if 0\n#endif\n#endif\n#else", both},
      {"#if 0 ? 1 : 1", both},
      {"#if " + std::string(100000, '('), both},
  };
  const std::string code = "\ncudaFree(p); __ockl_a();";
  for (const auto& [guard, expected] : judged_for)
    EXPECT_EQ(Found(guard + code), expected) << guard;
  EXPECT_EQ(Found("#if A > 1\n#else" + code, {{"A", "2"}}), "");
  EXPECT_EQ(Found("#ifdef A" + code, {{"A", std::nullopt}}), "");
}

TEST(Silence, CoversOneLineOrOneFindingOnIt) {
  ExpectFound({
      {"cudaFree(p); // hipify-check: ignore\ncudaSuccess;", "cuda-name:cudaSuccess"},
      {" /* hipify-check: ignore(cuda-name) */\r\ncudaFree(p);\r\ncudaSuccess;",
       "cuda-name:cudaSuccess"},
      {"cudaFree(p) == cudaSuccess; // hipify-check: ignore(caveat, cudaFree)",
       "cuda-name:cudaSuccess"},
      {"cudaFree(\"hipify-check: ignore\"); // hipify-check: ignored", "cuda-name:cudaFree"},
  });
}

template <typename List>
std::string Pick(std::mt19937& random, const List& list) {
  return list[random() % std::size(list)];
}

// A text is put together from pieces whose fix is known, so the answer does not come from the
// lexer.
TEST(Property, FixChangesTheNamesInCodeAndNoOtherByte) {
  const std::vector<Case> mended = {{"cudaFree(p);", "hipFree(p);"},
                                    {"e = cudaSuccess;", "e = hipSuccess;"},
                                    {"cudaEv\\\nent_t e;", "hipEv\\\nent_t e;"},
                                    {"\n#include <cuda.h>\n", "\n#include <hip/hip_runtime.h>\n"}};
  const char* const filler[] = {"cudaFree", " ",    "'",  "#",    "//",
                                "/ * ",     "\xE9", "R(", "\\\n", "\\\\ "};
  const char* const gaps[] = {"", " ", "\t", "\n", "\r\n", "\\\n", "1'0;", "'\"';", "cudaFreed;"};
  const char* const wraps[][2] = {
      {"/*", "*/"}, {"//", ".\n"}, {"\"", "\";"}, {"R\"a(\")\"", ")a\";"}};
  for (unsigned seed = 0; seed < 2000; ++seed) {
    std::mt19937 random(seed);
    std::string text = seed % 2 == 0 ? "" : "\xEF\xBB\xBF";
    std::string expected = text;
    for (int i = 0; i < 12; ++i) {
      const auto& [open, close] = wraps[random() % std::size(wraps)];
      std::string same = open;
      for (unsigned n = random() % 6; n > 0; --n) same += Pick(random, filler);
      same += close + Pick(random, gaps);
      const Case& piece = mended[random() % mended.size()];
      text += piece.text + same;
      expected += piece.expected + same;
    }
    ASSERT_EQ(Fixed(text), expected) << "seed " << seed;
  }
}

TEST(Property, AnyBytesKeepTheInvariants) {
  const char* const pieces[] = {"\\",
                                "\n",
                                "\r",
                                " ",
                                "/",
                                "*",
                                "\"",
                                "'",
                                "R",
                                "(",
                                ")",
                                "#",
                                "<",
                                ">",
                                "::",
                                ";",
                                ",",
                                "=",
                                "{",
                                "1",
                                "64",
                                "e+",
                                ".",
                                "\xC3",
                                "\n#if ",
                                "\n#else",
                                "\n#endif",
                                "\n#define ",
                                "\n#include ",
                                "cuda.h",
                                "cudaFree",
                                "cudaError",
                                "cudaEventCreate",
                                "cub",
                                "Max",
                                "namespace ",
                                "asm",
                                "defined",
                                "__CUDACC__",
                                "__shfl",
                                "warp",
                                "hipify-check: ignore",
                                "cudaLaunchKernel(",
                                "k",
                                "__global__ ",
                                "constexpr ",
                                "[",
                                "}"};
  for (unsigned seed = 0; seed < 5000; ++seed) {
    std::mt19937 random(seed);
    std::string text;
    for (unsigned n = random() % 40; n > 0; --n) text += Pick(random, pieces);
    ASSERT_EQ(BrokenInvariant(text), "") << "seed " << seed << ": " << text;
  }
}

}  // namespace
}  // namespace hipthru::hipify_check
