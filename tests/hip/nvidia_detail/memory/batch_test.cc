#include <cstddef>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

#if HIPTHRU_CUDA_13_
#define SAME_PLACE(type, field) (offsetof(hip##type, field) == offsetof(cuda##type, field))
static_assert(sizeof(hipMemcpyAttributes) == sizeof(cudaMemcpyAttributes));
static_assert(SAME_PLACE(MemcpyAttributes, dstLocHint) && SAME_PLACE(MemcpyAttributes, flags));
static_assert(sizeof(hipMemcpy3DBatchOp) == sizeof(cudaMemcpy3DBatchOp));
static_assert(SAME_PLACE(Memcpy3DBatchOp, dst.op.ptr.layerHeight) &&
              SAME_PLACE(Memcpy3DBatchOp, dst.op.array.offset));
static_assert(SAME_PLACE(Memcpy3DBatchOp, extent) && SAME_PLACE(Memcpy3DBatchOp, srcAccessOrder));
static_assert(int{hipMemcpySrcAccessOrderDuringApiCall} == cudaMemcpySrcAccessOrderDuringApiCall);
#endif

using Batch = GpuTest;

TEST_F(Batch, CopiesOnAnyStreamWithOrWithoutAttributes) {
  const Stream own;
  for (hipStream_t stream : {hipStream_t{own}, hipStream_t{}}) {
    for (const size_t attribute_count : {0, 1}) {
      std::vector<char> in = {1, 2, 3};
      const DeviceBuffer<char> device(4);
      void* dsts[] = {device.get() + 3, device.get()};
      void* srcs[] = {in.data(), in.data() + 1};
      size_t sizes[] = {1, 2};
      hipMemcpyAttributes attributes{};
      attributes.srcAccessOrder = hipMemcpySrcAccessOrderDuringApiCall;
      size_t start = 0;
      EXPECT_HIP(hipMemcpyBatchAsync(dsts, srcs, sizes, 2, &attributes, &start, attribute_count,
                                     nullptr, stream));
      EXPECT_EQ(device.Read(), (std::vector<char>{2, 3, 0, 1}));
    }
  }
}

TEST_F(Batch, NamesTheCopyThatFailed) {
  const DeviceBuffer<char> device(2);
  void* dsts[] = {device.get(), nullptr};
  void* srcs[] = {device.get() + 1, device.get()};
  size_t sizes[] = {1, 1};
  size_t failed = 0;
  EXPECT_HIP_ERROR(hipMemcpyBatchAsync(dsts, srcs, sizes, 2, nullptr, nullptr, 0, &failed),
                   hipErrorInvalidValue);
  EXPECT_EQ(failed, 1U);
  EXPECT_HIP_ERROR(hipMemcpyBatchAsync(dsts, srcs, sizes, 2, nullptr, nullptr, 1, &failed),
                   hipErrorInvalidValue);
  EXPECT_EQ(failed, SIZE_MAX);
}

TEST_F(Batch, CountsAnArraysElements) {
  const Stream own;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  for (hipStream_t stream : {hipStream_t{own}, hipStream_t{}}) {
    const DeviceBuffer<int> from({1, 2, 3, 4, 5, 6});
    hipMemcpy3DBatchOp copy{};
    copy.src.type = hipMemcpyOperandTypePointer;
    copy.src.op.ptr.ptr = from.get();
    copy.src.op.ptr.rowLength = 3;
    copy.dst.type = hipMemcpyOperandTypeArray;
    ASSERT_EQ(cudaMallocArray(&copy.dst.op.array.array, &format, 3, 2), cudaSuccess);
    copy.dst.op.array.offset = {1, 0, 0};
    copy.extent = make_hipExtent(2, 2, 1);
    copy.srcAccessOrder = hipMemcpySrcAccessOrderStream;
    EXPECT_HIP(hipMemcpy3DBatchAsync(1, &copy, nullptr, 0, stream));
    EXPECT_HIP(hipStreamSynchronize(stream));
    std::vector<int> out(4);
    cudaMemcpy2DFromArray(out.data(), 8, copy.dst.op.array.array, 4, 0, 8, 2, cudaMemcpyDefault);
    EXPECT_EQ(out, (std::vector<int>{1, 2, 4, 5}));
    cudaFreeArray(copy.dst.op.array.array);
  }
}

}  // namespace
}  // namespace hipthru::testing
