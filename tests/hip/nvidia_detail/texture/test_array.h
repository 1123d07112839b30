// Arrays for tests, made and filled with plain CUDA calls.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_TEST_ARRAY_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_TEST_ARRAY_H_

#include <cuda_runtime.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace hipthru::testing {

template <typename T>
void Fill(cudaArray_t array, const std::vector<T>& texels) {
  cudaMemcpy3DParms copy{};
  ASSERT_EQ(cudaArrayGetInfo(nullptr, &copy.extent, nullptr, array), cudaSuccess);
  copy.extent.height = std::max<size_t>(copy.extent.height, 1);
  copy.extent.depth = std::max<size_t>(copy.extent.depth, 1);
  ASSERT_EQ(texels.size(), copy.extent.width * copy.extent.height * copy.extent.depth);
  copy.srcPtr = {const_cast<T*>(texels.data()), copy.extent.width * sizeof(T), copy.extent.width,
                 copy.extent.height};
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  ASSERT_EQ(cudaMemcpy3D(&copy), cudaSuccess);
  ASSERT_EQ(cudaDeviceSynchronize(), cudaSuccess);
}

template <typename T>
class TestArray {
 public:
  TestArray(const std::vector<T>& texels, cudaExtent extent, unsigned int flags = 0)
      : size_(texels.size()), width_(extent.width) {
    const cudaChannelFormatDesc desc = cudaCreateChannelDesc<T>();
    EXPECT_EQ(cudaMalloc3DArray(&array_, &desc, extent, flags), cudaSuccess);
    Fill(array_, texels);
  }
  TestArray(const TestArray&) = delete;
  TestArray& operator=(const TestArray&) = delete;
  ~TestArray() { cudaFreeArray(array_); }

  cudaArray_t get() const { return array_; }

  cudaResourceDesc resource() const {
    cudaResourceDesc resource{};
    resource.resType = cudaResourceTypeArray;
    resource.res.array.array = array_;
    return resource;
  }

  // Waits for the device, then copies back the texels of a 1D or 2D array.
  std::vector<T> Read() const {
    std::vector<T> texels(size_);
    const size_t row = width_ * sizeof(T);
    EXPECT_EQ(cudaDeviceSynchronize(), cudaSuccess);
    EXPECT_EQ(cudaMemcpy2DFromArray(texels.data(), row, array_, 0, 0, row, size_ / width_,
                                    cudaMemcpyDeviceToHost),
              cudaSuccess);
    return texels;
  }

 private:
  cudaArray_t array_ = nullptr;
  size_t size_;
  size_t width_;
};

// A mipmapped array whose levels hold `levels`.
template <typename T>
class TestMipmap {
 public:
  TestMipmap(const std::vector<std::vector<T>>& levels, cudaExtent extent, unsigned int flags = 0) {
    const cudaChannelFormatDesc desc = cudaCreateChannelDesc<T>();
    EXPECT_EQ(cudaMallocMipmappedArray(&mipmap_, &desc, extent, levels.size(), flags), cudaSuccess);
    for (unsigned int level = 0; level < levels.size(); ++level) {
      cudaArray_t array = nullptr;
      EXPECT_EQ(cudaGetMipmappedArrayLevel(&array, mipmap_, level), cudaSuccess);
      Fill(array, levels[level]);
    }
  }
  TestMipmap(const TestMipmap&) = delete;
  TestMipmap& operator=(const TestMipmap&) = delete;
  ~TestMipmap() { cudaFreeMipmappedArray(mipmap_); }

  cudaMipmappedArray_t get() const { return mipmap_; }

 private:
  cudaMipmappedArray_t mipmap_ = nullptr;
};

// 0, 1, 2 and so on, each added to `first`.
template <typename T>
std::vector<T> Ramp(size_t count, T first = 0) {
  std::vector<T> values(count);
  for (size_t i = 0; i < count; ++i) values[i] = static_cast<T>(first + i);
  return values;
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_TEXTURE_TEST_ARRAY_H_
