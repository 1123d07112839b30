// AMD's binary interface, where it is not that of our headers.
//
// Our headers take CUDA's numbers and structs wherever HIP's source allows, so that a call costs
// nothing. A binding has AMD's built in. For each type that differs, Abi<T> has AMD's form, and
// Convert takes a value from either form to the other. All other types are the same in both.

#ifndef HIPTHRU_LIB_AMDHIP64_ABI_H_
#define HIPTHRU_LIB_AMDHIP64_ABI_H_

// The library answers as the ROCm-compatible prefix does.
#define HIPTHRU_ROCM_PREFIX_ 1

#include <hip/hip_ext.h>
#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace hipthru::amdhip64 {

// Numbers.

// CUDA has errors of its own at AMD's two numbers. Swapping the pairs loses none of the four.
inline int SwapErrorNumber(int error) {
  constexpr int kPairs[][2] = {{hipErrorInvalidChannelDescriptor, 911},
                               {hipErrorInvalidTexture, 912}};
  for (const auto& [ours, amds] : kPairs) {
    if (error == ours) return amds;
    if (error == amds) return ours;
  }
  return error;
}

// The number that AMD's `number` stands for in our enum T.
template <typename T>
int FromAmdNumber(int number) {
  if constexpr (std::is_same_v<T, hipError_t>) {
    return SwapErrorNumber(number);
  } else if constexpr (std::is_same_v<T, hipMemcpyKind>) {
    return number == 1024 ? hipMemcpyDeviceToDeviceNoCU : number;
  } else if constexpr (std::is_same_v<T, hipDeviceP2PAttr>) {
    return number >= 0 && number <= 3 ? number + hipDevP2PAttrPerformanceRank : -1;
  } else if constexpr (std::is_same_v<T, hipJitOption>) {
    constexpr int kFirst = 25;  // CUDA has five options before these that AMD lacks.
    if (number == kFirst + 4) return hipJitOptionNumOptions;
    const bool is_shifted = number >= kFirst && number < kFirst + 4;
    return is_shifted ? number - kFirst + hipJitOptionPositionIndependentCode : number;
  } else {
    return number;
  }
}

// A caller may pass any bits, and not every enum can hold them all.
template <typename T>
T FromAmd(const T& value) {
  static_assert(sizeof(T) == sizeof(int));
  int number = 0;
  std::memcpy(&number, &value, sizeof number);
  number = FromAmdNumber<T>(number);
  T converted;
  std::memcpy(&converted, &number, sizeof number);
  return converted;
}

// The end of a launch's `extra` list.
inline void* const kLaunchParamEnd =
    reinterpret_cast<void*>(3);  // NOLINT(performance-no-int-to-ptr)

// Structs.

template <typename T>
struct AbiOf {
  using Type = T;
};

template <typename T>
using Abi = typename AbiOf<T>::Type;

template <typename T>
void CopyField(const T& from, T& to) {
  to = from;
}

template <typename T, size_t kCount>
void CopyField(const T (&from)[kCount], T (&to)[kCount]) {
  std::copy_n(from, kCount, to);
}

// A struct with the same fields as `Ours`, in another order or with less padding after them.
#define HIPTHRU_FIELD_(name) decltype(Ours::name) name;
#define HIPTHRU_COPY_FIELD_(name) CopyField(from.name, to.name);
#define HIPTHRU_REORDERED_(Name, OurType, FIELDS)                              \
  struct Name {                                                                \
    using Ours = OurType;                                                      \
    FIELDS(HIPTHRU_FIELD_)                                                     \
    template <typename From, typename To>                                      \
    static void Copy(const From& from, To& to) {                               \
      FIELDS(HIPTHRU_COPY_FIELD_)                                              \
    }                                                                          \
  };                                                                           \
  template <>                                                                  \
  struct AbiOf<OurType> {                                                      \
    using Type = Name;                                                         \
  };                                                                           \
  inline void Convert(const Name& from, OurType& to) { Name::Copy(from, to); } \
  inline void Convert(const OurType& from, Name& to) { Name::Copy(from, to); }

// clang-format off
#define HIPTHRU_FIELDS_(X) \
  X(addressMode) X(filterMode) X(readMode) X(sRGB) X(borderColor) X(normalizedCoords) \
  X(maxAnisotropy) X(mipmapFilterMode) X(mipmapLevelBias) X(minMipmapLevelClamp) \
  X(maxMipmapLevelClamp)
HIPTHRU_REORDERED_(TextureDesc, hipTextureDesc, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_

#define HIPTHRU_FIELDS_(X) \
  X(binaryVersion) X(cacheModeCA) X(constSizeBytes) X(localSizeBytes) X(maxDynamicSharedSizeBytes) \
  X(maxThreadsPerBlock) X(numRegs) X(preferredShmemCarveout) X(ptxVersion) X(sharedSizeBytes)
HIPTHRU_REORDERED_(FuncAttributes, hipFuncAttributes, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_

#define HIPTHRU_FIELDS_(X) X(blockDim) X(extra) X(func) X(gridDim) X(kernelParams) X(sharedMemBytes)
HIPTHRU_REORDERED_(KernelNodeParams, hipKernelNodeParams, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_

#define HIPTHRU_FIELDS_(X) X(dst) X(elementSize) X(height) X(pitch) X(value) X(width)
HIPTHRU_REORDERED_(MemsetParams, hipMemsetParams, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_

#define HIPTHRU_FIELDS_(X) X(base_ptr) X(hitProp) X(hitRatio) X(missProp) X(num_bytes)
HIPTHRU_REORDERED_(AccessPolicyWindow, hipAccessPolicyWindow, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_

#define HIPTHRU_FIELDS_(X) X(errNode_out) X(flags) X(result_out) X(uploadStream)
HIPTHRU_REORDERED_(GraphInstantiateParams, hipGraphInstantiateParams, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_

#define HIPTHRU_FIELDS_(X) X(from_port) X(reserved) X(to_port) X(type)
HIPTHRU_REORDERED_(GraphEdgeData, hipGraphEdgeData, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_

#define HIPTHRU_FIELDS_(X) X(graph)
HIPTHRU_REORDERED_(ChildGraphNodeParams, hipChildGraphNodeParams, HIPTHRU_FIELDS_)
#undef HIPTHRU_FIELDS_
// clang-format on

#undef HIPTHRU_REORDERED_
#undef HIPTHRU_COPY_FIELD_
#undef HIPTHRU_FIELD_

// CUDA 13 has added reserved space to the union, and flags after it.
struct ResourceDesc {
  using Union = decltype(hipResourceDesc::res);
  hipResourceType resType;
  union {
    decltype(Union::array) array;
    decltype(Union::mipmap) mipmap;
    decltype(Union::linear) linear;
    decltype(Union::pitch2D) pitch2D;
  } res;
};

template <>
struct AbiOf<hipResourceDesc> {
  using Type = ResourceDesc;
};

inline void Convert(const ResourceDesc& from, hipResourceDesc& to) {
  std::memcpy(&to, &from, sizeof from);
}

inline void Convert(const hipResourceDesc& from, ResourceDesc& to) {
  std::memcpy(&to, &from, sizeof to);
}

// AMD's header has a mipmapped array's struct in the union, where CUDA has its handle.
struct ArrayMapInfo {
  hipResourceType resourceType;
  union {
    char mipmap[64];
    hipArray_t array;
  } resource;
  hipArraySparseSubresourceType subresourceType;
  decltype(hipArrayMapInfo::subresource) subresource;
  hipMemOperationType memOperationType;
  hipMemHandleType memHandleType;
  decltype(hipArrayMapInfo::memHandle) memHandle;
  unsigned long long offset;
  unsigned int deviceBitMask;
  unsigned int flags;
  unsigned int reserved[2];
};

template <>
struct AbiOf<hipArrayMapInfo> {
  using Type = ArrayMapInfo;
};

inline void Convert(const ArrayMapInfo& from, hipArrayMapInfo& to) {
  to = {from.resourceType,
        {},
        from.subresourceType,
        from.subresource,
        from.memOperationType,
        from.memHandleType,
        from.memHandle,
        from.offset,
        from.deviceBitMask,
        from.flags,
        {}};
  to.resource.array = from.resource.array;
}

// Only the members that differ from ours.
struct GraphNodeParams {
  hipGraphNodeType type;
  int reserved0[3];
  union {
    long long reserved1[29];
    KernelNodeParams kernel;
    MemsetParams memset;
    ChildGraphNodeParams graph;
  };
  long long reserved2;
};

template <>
struct AbiOf<hipGraphNodeParams> {
  using Type = GraphNodeParams;
};

}  // namespace hipthru::amdhip64

#endif  // HIPTHRU_LIB_AMDHIP64_ABI_H_
