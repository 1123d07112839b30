// AMD's raw buffers: an address and a size. Beyond the size, a load gives zero and a store does
// nothing, for each word by itself.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_BUFFER_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_BUFFER_BUILTINS_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {

template <int kCount>
using BufferWords = unsigned __attribute__((ext_vector_type(kCount)));

class RawBuffer {
 public:
  RawBuffer() = default;

  __device__ RawBuffer(void* base, short stride, unsigned size, int flags)
      : base_(static_cast<unsigned char*>(base)), size_(size) {
    constexpr int kAddThreadId = 1 << 23;
    wave::Require(stride == 0 && (flags & kAddThreadId) == 0,
                  "a buffer resource may have no stride, no swizzle and no ADD_TID");
#if !defined(__GFX8__) && !defined(__GFX9__)
    constexpr int kCheckOffset = 3;  // OOB_SELECT. Its other values ask only for a size above 0.
    if ((flags >> 28 & 3) != kCheckOffset && size != 0) size_ = 1ull << 32;
#endif
  }

  template <typename Value, int kBytes>
  __device__ Value Load(unsigned offset, unsigned soffset, int policy) const {
    Value value = {};
    Visit<Value, kBytes>(offset, soffset, policy, PartLoader{Bytes(&value)});
    return value;
  }

  template <typename Value, int kBytes>
  __device__ void Store(Value value, unsigned offset, unsigned soffset, int policy) const {
    Visit<Value, kBytes>(offset, soffset, policy, PartStorer{Bytes(&value)});
  }

 private:
  static __device__ unsigned char* Bytes(void* value) { return static_cast<unsigned char*>(value); }

  // What is checked against the size by itself.
  template <typename Scalar>
  static __device__ Scalar UnitOf(Scalar);
  template <int kCount>
  static __device__ unsigned UnitOf(BufferWords<kCount>);

  template <typename Part>
  struct Aliasing {
    typedef Part __attribute__((may_alias)) Type;
  };

  struct PartLoader {
    template <typename Part>
    __device__ void Move(unsigned char* address, int at, bool coherent) const {
      using Memory = typename Aliasing<Part>::Type;
      const Part part = coherent ? *reinterpret_cast<volatile Memory*>(address + at)
                                 : *reinterpret_cast<Memory*>(address + at);
      __builtin_memcpy(value + at, &part, sizeof part);
    }
    unsigned char* value;
  };

  struct PartStorer {
    template <typename Part>
    __device__ void Move(unsigned char* address, int at, bool coherent) const {
      using Memory = typename Aliasing<Part>::Type;
      Part part;
      __builtin_memcpy(&part, value + at, sizeof part);
      if (coherent)
        *reinterpret_cast<volatile Memory*>(address + at) = part;
      else
        *reinterpret_cast<Memory*>(address + at) = part;
    }
    unsigned char* value;
  };

  // Moves what is in bounds, in the largest parts that its address allows. AMD needs no alignment.
  template <typename Value, int kBytes, typename Mover>
  __device__ void Visit(unsigned offset, unsigned soffset, int policy, Mover mover) const {
    using Unit = decltype(UnitOf(Value()));
    constexpr int kUnit = sizeof(Unit), kNonTemporal = 2;
    const bool coherent = (policy & ~kNonTemporal) != 0;
    const unsigned long long start = offset, sum = start + soffset;
    unsigned char* const address = base_ + sum;
    const auto number = reinterpret_cast<unsigned long long>(address);
    if (kBytes == sizeof(Value) && sum + kBytes <= size_ && number % kBytes == 0)
      return mover.template Move<Value>(address, 0, coherent);
#pragma unroll
    for (int at = 0; at < kBytes; at += kUnit) {
      if (start + at + kUnit > size_) return;
      wave::Require(sum + at + kUnit <= size_,
                    "only soffset takes this access beyond its buffer, on which AMD's GPUs differ");
      if (number % kUnit == 0) {
        mover.template Move<Unit>(address, at, coherent);
      } else {
#pragma unroll
        for (int i = 0; i < kUnit; ++i)
          mover.template Move<unsigned char>(address, at + i, coherent);
      }
    }
  }

  unsigned char* base_;
  unsigned long long size_;
};

}  // namespace detail
}  // namespace hipthru

using __amdgpu_buffer_rsrc_t = hipthru::detail::RawBuffer;

HIPTHRU_YIELDING_ __amdgpu_buffer_rsrc_t(__builtin_amdgcn_make_buffer_rsrc)(void* base,
                                                                            short stride,
                                                                            long long size,
                                                                            int flags) {
  return {base, stride, static_cast<unsigned>(size), flags};
}

#define HIPTHRU_BUFFER_ACCESS_(bits, Value)                                              \
  HIPTHRU_YIELDING_ Value(__builtin_amdgcn_raw_buffer_load_b##bits)(                     \
      __amdgpu_buffer_rsrc_t buffer, int offset, int soffset, int policy) {              \
    return buffer.Load<Value, bits / 8>(offset, soffset, policy);                        \
  }                                                                                      \
  HIPTHRU_YIELDING_ void(__builtin_amdgcn_raw_buffer_store_b##bits)(                     \
      Value value, __amdgpu_buffer_rsrc_t buffer, int offset, int soffset, int policy) { \
    buffer.Store<Value, bits / 8>(value, offset, soffset, policy);                       \
  }

HIPTHRU_BUFFER_ACCESS_(8, unsigned char)
HIPTHRU_BUFFER_ACCESS_(16, unsigned short)
HIPTHRU_BUFFER_ACCESS_(32, unsigned)
HIPTHRU_BUFFER_ACCESS_(64, hipthru::detail::BufferWords<2>)
HIPTHRU_BUFFER_ACCESS_(96, hipthru::detail::BufferWords<3>)
HIPTHRU_BUFFER_ACCESS_(128, hipthru::detail::BufferWords<4>)

#undef HIPTHRU_BUFFER_ACCESS_

// The wavefront fills shared memory from its first lane's `target`. Each lane has a word of it, or
// four if it loads more than one. `both_offset` counts in the buffer and in shared memory.
template <typename Pointer>
HIPTHRU_LOCKSTEP_INLINE_ void(__builtin_amdgcn_raw_ptr_buffer_load_lds)(
    __amdgpu_buffer_rsrc_t buffer, Pointer target, unsigned bytes, int offset, int soffset,
    int both_offset, int policy) {
  namespace detail = hipthru::detail;
  // Only this kind of cast leaves an address space.
  const auto first = detail::lockstep::ReadFirstLane((unsigned long long)(void*)target);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a shuffle takes no pointer.
  auto* const start = reinterpret_cast<unsigned*>(first + both_offset);
  unsigned* const own = start + detail::lockstep::Lane() * (bytes > 4 ? 4 : 1);
  offset += both_offset;
  detail::BufferWords<4> words = {};
  switch (bytes) {
    case 1: words.x = buffer.Load<unsigned char, 1>(offset, soffset, policy); break;
    case 2: words.x = buffer.Load<unsigned short, 2>(offset, soffset, policy); break;
    case 4: words.x = buffer.Load<unsigned, 4>(offset, soffset, policy); break;
    case 12: words.xyz = buffer.Load<detail::BufferWords<3>, 12>(offset, soffset, policy); break;
    case 16: words = buffer.Load<detail::BufferWords<4>, 16>(offset, soffset, policy); break;
    default: detail::wave::Require(false, "a load to LDS is of 1, 2, 4, 12 or 16 bytes");
  }
#pragma unroll
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned word = words[i];
    if (4 * i < bytes) __builtin_memcpy(own + i, &word, sizeof word);
  }
}

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_BUFFER_BUILTINS_H_
