// What all the device algorithms share. Each is called twice: with null storage, to learn how many
// bytes it needs, and then with that storage, to do the work.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_DEVICE_CALL_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_DEVICE_CALL_HPP_

#include <climits>
#include <limits>
#include <rocprim/detail/various.hpp>
#include <rocprim/device/config_types.hpp>
#include <rocprim/iterator.hpp>
#include <rocprim/nvidia_detail/cub_operator.hpp>

// The parameters that begin and end an algorithm's list. With debug_synchronous, it waits for its
// work, so that a kernel's failure is its own.
#define HIPTHRU_STORAGE_PARAMETERS_ void *storage, size_t &bytes
#define HIPTHRU_STREAM_PARAMETERS_ hipStream_t stream = nullptr, bool debug_synchronous = false

// Takes the brackets off a list that was passed to a macro as one argument.
#define HIPTHRU_LIST_(...) __VA_ARGS__

// The body of an algorithm that is one call.
#define HIPTHRU_RETURN_CALL_(...)    \
  if (storage == nullptr) bytes = 0; \
  HIPTHRU_TRY_((__VA_ARGS__));       \
  return ::hipthru::detail::Finish(storage, bytes, stream, debug_synchronous)

// Some of CUB's algorithms count in an int, and before CUDA 13 more of them did.
#define HIPTHRU_REQUIRE_COUNT_FITS_(count, Count)                                     \
  HIPTHRU_REQUIRE_((count) <= static_cast<size_t>(std::numeric_limits<Count>::max()), \
                   hipErrorInvalidValue)

namespace hipthru::detail {

using SelectCount = std::conditional_t<HIPTHRU_CUDA_13_, int64_t, int>;

inline hipError_t Finish(void* storage, size_t& bytes, hipStream_t stream, bool synchronize) {
  if (storage == nullptr) {
    // Allocating no bytes gives null, and the second call would then do nothing.
    if (bytes == 0) bytes = 1;
    return hipSuccess;
  }
  return synchronize ? hipStreamSynchronize(stream) : hipSuccess;
}

// Divides the storage of an algorithm of several steps: first its own arrays, then what remains for
// the steps, which run one after another. In the first call every pointer is null.
class Workspace {
 public:
  Workspace(void* storage, size_t& bytes) : storage_(static_cast<char*>(storage)), bytes_(bytes) {
    if (IsQuery()) bytes_ = kAlignment;
  }

  bool IsQuery() const { return storage_ == nullptr; }

  template <typename T>
  T* Take(size_t count) {
    const size_t skipped =
        IsQuery() ? kAlignment : -reinterpret_cast<uintptr_t>(storage_ + used_) % kAlignment;
    const size_t offset = used_ + skipped;
    used_ = offset + count * sizeof(T);
    if (!IsQuery()) return reinterpret_cast<T*>(storage_ + offset);
    bytes_ = rocprim::max(bytes_, used_);
    return nullptr;
  }

  // Calls step(storage, bytes), in the manner of this call.
  template <typename Step>
  hipError_t Run(Step step) {
    HIPTHRU_REQUIRE_(used_ <= bytes_, hipErrorInvalidValue);
    size_t rest = IsQuery() ? 0 : bytes_ - used_;
    HIPTHRU_TRY_(step(IsQuery() ? nullptr : storage_ + used_, rest));
    if (IsQuery()) bytes_ = rocprim::max(bytes_, used_ + rest);
    return hipSuccess;
  }

  // Calls step(), which needs no storage, unless this is the first call.
  template <typename Step>
  hipError_t RunPlain(Step step) {
    return Run([&](void* storage, size_t& /*bytes*/) { return storage ? step() : hipSuccess; });
  }

 private:
  static constexpr size_t kAlignment = 256;

  char* storage_;
  size_t& bytes_;
  size_t used_ = 0;
};

// An input whose item i is function(i), of type T.
template <typename T, typename Function>
auto Tabulated(Function function) {
  using Indices = rocprim::counting_iterator<size_t>;
  return rocprim::transform_iterator<Indices, Function, T>(Indices(0), function);
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_NVIDIA_DETAIL_DEVICE_CALL_HPP_
