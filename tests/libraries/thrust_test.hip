#include <thrust/transform.h>

// rocThrust's policies come with any algorithm's header.
static_assert(sizeof(thrust::hip::par) != 0 && sizeof(thrust::system::hip::par_nosync) != 0);

#include <gmock/gmock.h>
#include <thrust/count.h>
#include <thrust/functional.h>
#include <thrust/system/hip/detail/execution_policy.h>
#include <thrust/system/hip/detail/par.h>
#include <thrust/system/hip/error.h>
#include <thrust/system/hip/execution_policy.h>
#include <thrust/system/hip/memory.h>
#include <thrust/system/hip/memory_resource.h>
#include <thrust/system/hip/pointer.h>
#include <thrust/system/hip/vector.h>

#include <type_traits>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using ::testing::ElementsAre;
using ThrustTest = GpuTest;

struct Triple : thrust::unary_function<int, int> {
  __host__ __device__ result_type operator()(argument_type x) const { return 3 * x; }
};

static_assert(std::is_same_v<thrust::binary_function<int, char, bool>::second_argument_type, char>);

// A program derives a policy of its own to replace one of the back end's algorithms.
struct OwnPolicy : thrust::hip::execution_policy<OwnPolicy> {};
static_assert(std::is_convertible_v<OwnPolicy, thrust::system::hip::tag>);

// Work that is captured does not run until its graph does, which shows the stream it went to.
TEST_F(ThrustTest, RunsOnTheGivenStream) {
  const DeviceBuffer<int> numbers(std::vector{1, 2, 3});
  hipStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  ASSERT_HIP(hipStreamCreate(&stream));
  ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed), cudaSuccess);
  thrust::transform(thrust::hip::par_nosync.on(stream), numbers.get(), numbers.get() + 3,
                    numbers.get(), Triple());
  ASSERT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess);
  EXPECT_THAT(numbers.Read(), ElementsAre(1, 2, 3));

  ASSERT_EQ(cudaGraphInstantiate(&executable, graph), cudaSuccess);
  ASSERT_EQ(cudaGraphLaunch(executable, stream), cudaSuccess);
  thrust::transform(thrust::hip::par.on(stream), numbers.get(), numbers.get() + 3, numbers.get(),
                    Triple());
  EXPECT_THAT(numbers.Read(), ElementsAre(9, 18, 27));
  cudaGraphExecDestroy(executable);
  cudaGraphDestroy(graph);
  EXPECT_HIP(hipStreamDestroy(stream));
}

TEST_F(ThrustTest, AddsVectorsInTheBackEndsContainer) {
  const thrust::hip::vector<float2> in(3, make_float2(1, 2));
  thrust::hip::vector<float2> out(3);
  thrust::transform(in.begin(), in.end(), out.begin(), thrust::identity<float2>());
  thrust::transform(in.begin(), in.end(), out.begin(), out.begin(), thrust::plus<float2>());
  EXPECT_EQ(static_cast<float2>(out[2]), make_float2(2, 4));
}

#ifdef __HIP_PLATFORM_AMD__
TEST_F(ThrustTest, HasRocThrustsOwnIdentity) {
  const thrust::hip::vector<char> flags = std::vector<char>{1, 0, 1};
  EXPECT_EQ(thrust::count_if(flags.begin(), flags.end(), ::internal::identity()), 2);
}
#endif

TEST(ThrustHostTest, DescribesAHipError) {
  EXPECT_THAT(thrust::hip_category().message(hipErrorOutOfMemory),
              ::testing::HasSubstr("out of memory"));
}

}  // namespace
}  // namespace hipthru::testing
