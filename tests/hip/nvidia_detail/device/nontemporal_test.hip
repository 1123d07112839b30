#include <hip/hip_runtime.h>

#include <numeric>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using NontemporalTest = GpuTest;

template <typename T>
__global__ void CopyThroughShared(const T* source, T* target) {
  __shared__ T staged[32];
  __builtin_nontemporal_store(__builtin_nontemporal_load(source + threadIdx.x),
                              staged + threadIdx.x);
  __syncthreads();
  const unsigned int other = 31 - threadIdx.x;
  __builtin_nontemporal_store(__builtin_nontemporal_load(staged + other), target + other);
}

template <typename T>
void ExpectCopy() {
  std::vector<uint8_t> bytes(32 * sizeof(T));
  std::iota(bytes.begin(), bytes.end(), 1);
  const DeviceBuffer<uint8_t> source(bytes);
  const DeviceBuffer<uint8_t> target(bytes.size());
  CopyThroughShared<<<1, 32>>>(reinterpret_cast<T*>(source.get()),
                               reinterpret_cast<T*>(target.get()));
  EXPECT_EQ(target.Read(), bytes) << sizeof(T) << " bytes";
}

TEST_F(NontemporalTest, CopiesEverySizeInGlobalAndSharedMemory) {
  ExpectCopy<char>();
  ExpectCopy<short>();
  ExpectCopy<float>();
  ExpectCopy<double>();
#if HIPTHRU_AMD_LANGUAGE_  // As on AMD, the builtins take only clang's own vectors.
  ExpectCopy<float4::Native_vec_>();
#else
  ExpectCopy<uchar3>();
  ExpectCopy<float3>();
  ExpectCopy<float4>();
  ExpectCopy<double4>();
#endif
}

__host__ __device__ float2 Interleave(int, float* slot) {
  *slot = 1;
  const float first = __builtin_nontemporal_load(slot);
  *slot = 2;
  __builtin_nontemporal_store(3, slot);
  return {first, *slot};
}

TEST_F(NontemporalTest, KeepsItsPlaceAmongPlainAccesses) {
  const DeviceBuffer<float> slot(1);
  EXPECT_EQ(EachThread<Interleave>(1, slot.get())[0], make_float2(1, 3));
}

TEST(NontemporalHostTest, IsAPlainAccess) {
  float slot = 0;
  EXPECT_EQ(Interleave(0, &slot), make_float2(1, 3));
}

}  // namespace
}  // namespace hipthru::testing
