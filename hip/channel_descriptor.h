// hipChannelFormatDesc and hipCreateChannelDesc.

#ifndef HIPTHRU_HIP_CHANNEL_DESCRIPTOR_H_
#define HIPTHRU_HIP_CHANNEL_DESCRIPTOR_H_

#include <hip/nvidia_detail/texture/channel_format.h>

#endif  // HIPTHRU_HIP_CHANNEL_DESCRIPTOR_H_
