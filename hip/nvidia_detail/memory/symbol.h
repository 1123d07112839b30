// Reading and writing __device__ and __constant__ variables from the host.
//
// A variable may be given by name, as on AMD, or by address, as in C.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_SYMBOL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_SYMBOL_H_

#include <hip/nvidia_detail/memory/blocking_copy.h>

#ifdef __cplusplus
#define HIP_SYMBOL(variable) variable
#else
#define HIP_SYMBOL(variable) (&(variable))
#endif

static inline hipError_t hipGetSymbolAddress(void** address, const void* symbol) {
  HIPTHRU_REQUIRE_(address, hipErrorInvalidValue);
  return (hipError_t)cudaGetSymbolAddress(address, symbol);
}

static inline hipError_t hipGetSymbolSize(size_t* bytes, const void* symbol) {
  HIPTHRU_REQUIRE_(bytes, hipErrorInvalidValue);
  return (hipError_t)cudaGetSymbolSize(bytes, symbol);
}

static inline hipError_t hipMemcpyToSymbol(
    const void* symbol, const void* src, size_t bytes, size_t offset HIPTHRU_DEFAULT_(0),
    hipMemcpyKind kind HIPTHRU_DEFAULT_(hipMemcpyHostToDevice)) {
  return hipthru_detail_await_copy(cudaMemcpyToSymbol(symbol, src, bytes, offset, kind), bytes, src,
                                   kind, NULL);
}

static inline hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t bytes,
                                                size_t offset, hipMemcpyKind kind,
                                                hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpyToSymbolAsync(symbol, src, bytes, offset, kind, stream);
}

static inline hipError_t hipMemcpyFromSymbol(
    void* dst, const void* symbol, size_t bytes, size_t offset HIPTHRU_DEFAULT_(0),
    hipMemcpyKind kind HIPTHRU_DEFAULT_(hipMemcpyDeviceToHost)) {
  return (hipError_t)cudaMemcpyFromSymbol(dst, symbol, bytes, offset, kind);
}

static inline hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t bytes,
                                                  size_t offset, hipMemcpyKind kind,
                                                  hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpyFromSymbolAsync(dst, symbol, bytes, offset, kind, stream);
}

#ifdef __cplusplus

namespace hipthru {
namespace detail {

// Whether `address` is that of a device variable. The last error stays as it was.
static inline bool IsSymbol(const void* address) {
  const hipError_t earlier = hipPeekAtLastError();
  size_t bytes = 0;
  if (cudaGetSymbolSize(&bytes, address) == cudaSuccess) return true;
  (void)hipthru_detail_fail(earlier);
  return false;
}

template <typename T>
struct Symbol {
  static const void* Of(T& variable) { return (const void*)__builtin_addressof(variable); }
};

// A pointer is either a device variable itself, or a host variable that holds the address of one.
// The host's copy of a device variable is nearly always null, which settles it at no cost.
template <typename T>
struct Symbol<T*> {
  static const void* Of(T* const& pointer) {
    return !pointer || IsSymbol(&pointer) ? (const void*)&pointer : (const void*)pointer;
  }
};

template <typename T>
struct Symbol<T* const> : Symbol<T*> {};

}  // namespace detail
}  // namespace hipthru

// `T&` binds no temporary, so `&variable` goes to the C forms above.
template <typename T>
static inline hipError_t hipGetSymbolAddress(void** address, T& symbol) {
  return hipGetSymbolAddress(address, hipthru::detail::Symbol<T>::Of(symbol));
}

template <typename T>
static inline hipError_t hipGetSymbolSize(size_t* bytes, T& symbol) {
  return hipGetSymbolSize(bytes, hipthru::detail::Symbol<T>::Of(symbol));
}

template <typename T>
static inline hipError_t hipMemcpyToSymbol(T& symbol, const void* src, size_t bytes,
                                           size_t offset = 0,
                                           hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol(hipthru::detail::Symbol<T>::Of(symbol), src, bytes, offset, kind);
}

template <typename T>
static inline hipError_t hipMemcpyToSymbolAsync(T& symbol, const void* src, size_t bytes,
                                                size_t offset, hipMemcpyKind kind,
                                                hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync(hipthru::detail::Symbol<T>::Of(symbol), src, bytes, offset, kind,
                                stream);
}

template <typename T>
static inline hipError_t hipMemcpyFromSymbol(void* dst, T& symbol, size_t bytes, size_t offset = 0,
                                             hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(dst, hipthru::detail::Symbol<T>::Of(symbol), bytes, offset, kind);
}

template <typename T>
static inline hipError_t hipMemcpyFromSymbolAsync(void* dst, T& symbol, size_t bytes, size_t offset,
                                                  hipMemcpyKind kind, hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync(dst, hipthru::detail::Symbol<T>::Of(symbol), bytes, offset, kind,
                                  stream);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_SYMBOL_H_
