// What the ROCm-compatible prefix's hiprtc gives a source that includes nothing, as AMD's does. It
// follows prelude.h.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_RTC_PRELUDE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_RTC_PRELUDE_H_

#pragma clang system_header

#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>
#include <hip/hip_math_constants.h>
#include <hip/hip_runtime.h>

#include <cstdint>

// AMD keeps its integer types and type traits here, and sources take them out.
namespace __hip_internal {
using namespace ::std;
}  // namespace __hip_internal

// hiprtc compiles a source that has failed once more, with these.
#ifdef HIPTHRU_RTC_SECOND_TRY_

// They take long to read, and few sources need them.
#include <hip/hip_bf16.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp8.h>

// AMD's hiprtc has no standard library, so sources declare 64-bit integers and parts of `std` for
// themselves. In the source, these names then stand for others that are free.
typedef long long hipthru_detail_int64;
typedef unsigned long long hipthru_detail_uint64;
namespace hipthru_detail_std {
using namespace ::std;
using ::hipthru_detail_int64;
using ::hipthru_detail_uint64;
}  // namespace hipthru_detail_std
namespace __hip_internal {
using namespace ::hipthru_detail_std;
}

#define HIPTHRU_INT64_ hipthru_detail_int64
#define HIPTHRU_UINT64_ hipthru_detail_uint64
#define HIPTHRU_STD_ hipthru_detail_std
#pragma hipthru show int64_t HIPTHRU_INT64_
#pragma hipthru show uint64_t HIPTHRU_UINT64_
#pragma hipthru show std HIPTHRU_STD_

#endif  // HIPTHRU_RTC_SECOND_TRY_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_RTC_PRELUDE_H_
