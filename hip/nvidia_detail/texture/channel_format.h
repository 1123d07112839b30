// Channel descriptors: how many channels a texel has, how wide they are, and what they hold.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_CHANNEL_FORMAT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_CHANNEL_FORMAT_H_

#include <hip/nvidia_detail/base/config.h>

#define hipChannelFormatKind cudaChannelFormatKind
typedef enum hipChannelFormatKind hipChannelFormatKind;
#define hipChannelFormatKindSigned cudaChannelFormatKindSigned
#define hipChannelFormatKindUnsigned cudaChannelFormatKindUnsigned
#define hipChannelFormatKindFloat cudaChannelFormatKindFloat
#define hipChannelFormatKindNone cudaChannelFormatKindNone

#define hipChannelFormatDesc cudaChannelFormatDesc
typedef struct hipChannelFormatDesc hipChannelFormatDesc;

static inline hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w,
                                                        hipChannelFormatKind kind) {
  const hipChannelFormatDesc desc = {x, y, z, w, kind};
  return desc;
}

// `count` channels of `bits` each.
static inline hipChannelFormatDesc hipthru_detail_channels(int count, int bits,
                                                           hipChannelFormatKind kind) {
  return hipCreateChannelDesc(bits, count > 1 ? bits : 0, count > 2 ? bits : 0,
                              count > 3 ? bits : 0, kind);
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf(void) {
  return hipthru_detail_channels(1, 16, hipChannelFormatKindFloat);
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf1(void) {
  return hipthru_detail_channels(1, 16, hipChannelFormatKindFloat);
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf2(void) {
  return hipthru_detail_channels(2, 16, hipChannelFormatKindFloat);
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf4(void) {
  return hipthru_detail_channels(4, 16, hipChannelFormatKindFloat);
}

#ifdef __cplusplus

struct __half;
struct __half2;

static inline hipChannelFormatDesc hipCreateChannelDesc() {
  return hipthru_detail_channels(0, 0, hipChannelFormatKindNone);
}

// A type that is no texel, such as double, has no channels and the kind None.
template <typename T>
inline hipChannelFormatDesc hipCreateChannelDesc() {
  return cudaCreateChannelDesc<T>();
}

// The types that HIP describes and CUDA does not.
#define HIPTHRU_CHANNELS_(type, count, bytes, kind)                                 \
  template <>                                                                       \
  inline hipChannelFormatDesc hipCreateChannelDesc<type>() {                        \
    return hipthru_detail_channels(count, 8 * (bytes), hipChannelFormatKind##kind); \
  }
HIPTHRU_CHANNELS_(__half, 1, 2, Float)
HIPTHRU_CHANNELS_(__half2, 2, 2, Float)
HIPTHRU_CHANNELS_(long, 1, sizeof(long), Signed)
HIPTHRU_CHANNELS_(unsigned long, 1, sizeof(long), Unsigned)
HIPTHRU_CHANNELS_(char3, 3, 1, Signed)
HIPTHRU_CHANNELS_(uchar3, 3, 1, Unsigned)
HIPTHRU_CHANNELS_(short3, 3, 2, Signed)
HIPTHRU_CHANNELS_(ushort3, 3, 2, Unsigned)
HIPTHRU_CHANNELS_(int3, 3, 4, Signed)
HIPTHRU_CHANNELS_(uint3, 3, 4, Unsigned)
HIPTHRU_CHANNELS_(float3, 3, 4, Float)
#undef HIPTHRU_CHANNELS_

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_CHANNEL_FORMAT_H_
