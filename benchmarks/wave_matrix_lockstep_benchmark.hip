// AMD's matrix builtins against NVIDIA's own mma.sync doing as much arithmetic. The operands stay
// in registers, so this is the worst case: a real kernel also spends time loading them.

#include <hip/hip_runtime.h>

#include "benchmarks/compare_on_gpu.h"

namespace hipthru::benchmarks {
namespace {

constexpr int kBlock = 256;
constexpr int kGrid = 2048;
constexpr int kRounds = 256;

template <typename T, int kCount>
using Vector = T __attribute__((ext_vector_type(kCount)));

// Each instruction has the multiply-adds that it does for each lane.
#define INSTRUCTION(Name, OperandType, SumsType, multiply_adds, call)                            \
  struct Name {                                                                                  \
    using Operand = OperandType;                                                                 \
    using Sums = SumsType;                                                                       \
    static constexpr int kWork = multiply_adds;                                                  \
    __device__ static Sums Run(Operand a, Operand b, Sums c) { return __builtin_amdgcn_##call; } \
  }

using Floats4 = Vector<float, 4>;

// mma.m16n8k8 on halves, the one shape that every GPU from sm_75 on has.
struct Native {
  using Operand = Vector<unsigned int, 2>;
  using Sums = Floats4;
  static constexpr int kWork = 32;
  __device__ static Sums Run(Operand a, Operand b, Sums c) {
    float d[4] = {c[0], c[1], c[2], c[3]};
    asm volatile(
        "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5}, {%6}, "
        "{%0,%1,%2,%3};"
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
        : "r"(a[0]), "r"(a[1]), "r"(b[0]));
    return {d[0], d[1], d[2], d[3]};
  }
};

// Makes an operand new each round, so that its shuffles stay in the loop. `zero` is unknown to
// ptxas.
template <typename T>
__device__ T Renewed(T operand, unsigned int zero) {
  return __builtin_bit_cast(
      T, __builtin_bit_cast(Vector<unsigned int, sizeof(T) / 4>, operand) + zero);
}

template <typename Instruction>
__global__ void __launch_bounds__(kBlock) Chain(void* data, int rounds) {
  const auto* operands = static_cast<const typename Instruction::Operand*>(data);
  auto a = operands[threadIdx.x];
  auto b = operands[kBlock + threadIdx.x];
  typename Instruction::Sums sums = {};
  for (int round = 0; round < rounds; ++round) {
    sums = Instruction::Run(a, b, sums);
    a = Renewed(a, rounds >> 30);
    b = Renewed(b, rounds >> 30);
  }
  static_cast<typename Instruction::Sums*>(data)[blockIdx.x * kBlock + threadIdx.x] = sums;
}

template <typename Instruction>
void Matrix(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  constexpr size_t kBytes = size_t{kGrid} * kBlock * 64;
  void* data = nullptr;
  if (hipMalloc(&data, kBytes) != hipSuccess || hipMemset(data, 0, kBytes) != hipSuccess) {
    state.SkipWithError("no memory");
    return;
  }
  CompareOnGpu(
      state, 2, [&] { Chain<Instruction><<<kGrid, kBlock>>>(data, kRounds); },
      [&] {
        Chain<Native><<<kGrid, kBlock>>>(data, kRounds * Instruction::kWork / Native::kWork);
      });
  state.counters["tflops"] =
      2e-3 * kGrid * kBlock * kRounds * Instruction::kWork / state.counters["hip_ns"];
  (void)hipFree(data);
}

#if __AMDGCN_WAVEFRONT_SIZE__ == 64

using Halves4 = Vector<_Float16, 4>;
using Floats16 = Vector<float, 16>;
using Ints4 = Vector<int, 4>;
using Doubles4 = Vector<double, 4>;

INSTRUCTION(Mfma16F16, Halves4, Floats4, 64, mfma_f32_16x16x16f16(a, b, c, 0, 0, 0));
INSTRUCTION(Mfma32F16, Halves4, Floats16, 128, mfma_f32_32x32x8f16(a, b, c, 0, 0, 0));
INSTRUCTION(Mfma16I8, int64_t, Ints4, 128, mfma_i32_16x16x32_i8(a, b, c, 0, 0, 0));
INSTRUCTION(Mfma16F32, float, Floats4, 16, mfma_f32_16x16x4f32(a, b, c, 0, 0, 0));
INSTRUCTION(Mfma16F64, double, Doubles4, 16, mfma_f64_16x16x4f64(a, b, c, 0, 0, 0));

BENCHMARK(Matrix<Mfma16F16>)->UseManualTime();
BENCHMARK(Matrix<Mfma32F16>)->UseManualTime();
BENCHMARK(Matrix<Mfma16I8>)->UseManualTime();
BENCHMARK(Matrix<Mfma16F32>)->UseManualTime();
BENCHMARK(Matrix<Mfma16F64>)->UseManualTime();

#else

using Halves8 = Vector<_Float16, 8>;
using Halves16 = Vector<_Float16, 16>;
using Floats8 = Vector<float, 8>;

INSTRUCTION(Gfx11F16, Halves16, Floats8, 128, wmma_f32_16x16x16_f16_w32(a, b, c));
INSTRUCTION(Gfx12F16, Halves8, Floats8, 128, wmma_f32_16x16x16_f16_w32_gfx12(a, b, c));

BENCHMARK(Matrix<Gfx11F16>)->UseManualTime();
BENCHMARK(Matrix<Gfx12F16>)->UseManualTime();

#endif

}  // namespace
}  // namespace hipthru::benchmarks
