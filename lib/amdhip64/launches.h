// The exports that take an `extra` list or launch attributes, whose form their types do not tell.

#ifndef HIPTHRU_LIB_AMDHIP64_LAUNCHES_H_
#define HIPTHRU_LIB_AMDHIP64_LAUNCHES_H_

#include <algorithm>
#include <cstring>
#include <vector>

#include "lib/amdhip64/argument.h"

namespace hipthru::amdhip64 {

// Of an attribute's values, only the window differs. These turn it in place, in either direction.
template <typename From, typename To>
void TurnWindow(hipLaunchAttributeID id, hipLaunchAttributeValue& value) {
  if (id != hipLaunchAttributeAccessPolicyWindow) return;
  From from;
  To to = {};
  std::memcpy(&from, &value, sizeof from);
  Convert(from, to);
  std::memcpy(&value, &to, sizeof to);
}

template <typename Owner>
hipError_t SetAttribute(hipError_t (*set)(Owner, hipLaunchAttributeID,
                                          const hipLaunchAttributeValue*),
                        Owner owner, hipLaunchAttributeID id, const hipLaunchAttributeValue* amds) {
  HIPTHRU_REQUIRE_(amds, hipErrorInvalidValue);
  hipLaunchAttributeValue ours = *amds;
  TurnWindow<AccessPolicyWindow, hipAccessPolicyWindow>(id, ours);
  return set(owner, id, &ours);
}

template <typename Owner>
hipError_t GetAttribute(hipError_t (*get)(Owner, hipLaunchAttributeID, hipLaunchAttributeValue*),
                        Owner owner, hipLaunchAttributeID id, hipLaunchAttributeValue* amds) {
  HIPTHRU_TRY_(get(owner, id, amds));
  TurnWindow<hipAccessPolicyWindow, AccessPolicyWindow>(id, *amds);
  return hipSuccess;
}

// Calls `launch` with `config`, which is copied only if it has a window.
template <typename Config, typename Launch>
hipError_t WithOurAttributes(const Config* config, const Launch& launch) {
  if (config == nullptr || config->attrs == nullptr) return launch(config);
  const hipLaunchAttribute* const first = config->attrs;
  const hipLaunchAttribute* const end = first + config->numAttrs;
  const auto is_window = [](const hipLaunchAttribute& attribute) {
    return attribute.id == hipLaunchAttributeAccessPolicyWindow;
  };
  if (std::none_of(first, end, is_window)) return launch(config);
  std::vector<hipLaunchAttribute> attributes(first, end);
  for (hipLaunchAttribute& attribute : attributes)
    TurnWindow<AccessPolicyWindow, hipAccessPolicyWindow>(attribute.id, attribute.val);
  Config ours = *config;
  ours.attrs = attributes.data();
  return launch(&ours);
}

inline hipError_t hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID id,
                                        const hipStreamAttrValue* value) {
  return SetAttribute(::hipStreamSetAttribute, stream, id, value);
}

inline hipError_t hipStreamGetAttribute(hipStream_t stream, hipStreamAttrID id,
                                        hipStreamAttrValue* value) {
  return GetAttribute(::hipStreamGetAttribute, stream, id, value);
}

inline hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node, hipKernelNodeAttrID id,
                                                 const hipKernelNodeAttrValue* value) {
  return SetAttribute(::hipGraphKernelNodeSetAttribute, node, id, value);
}

inline hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node, hipKernelNodeAttrID id,
                                                 hipKernelNodeAttrValue* value) {
  return GetAttribute(::hipGraphKernelNodeGetAttribute, node, id, value);
}

inline hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* kernel,
                                     void** arguments) {
  return WithOurAttributes(config, [&](const hipLaunchConfig_t* ours) {
    return ::hipLaunchKernelExC(ours, kernel, arguments);
  });
}

inline hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t function,
                                       void** arguments, void** extra) {
  return WithOurAttributes(config, [&](const HIP_LAUNCH_CONFIG* ours) {
    return ::hipDrvLaunchKernelEx(ours, function, arguments, ExtraList(extra).get());
  });
}

inline hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned int grid_x,
                                        unsigned int grid_y, unsigned int grid_z,
                                        unsigned int block_x, unsigned int block_y,
                                        unsigned int block_z, unsigned int shared_bytes,
                                        hipStream_t stream, void** arguments, void** extra) {
  return ::hipModuleLaunchKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z,
                                 shared_bytes, stream, arguments, ExtraList(extra).get());
}

inline hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t grid_x, uint32_t grid_y,
                                           uint32_t grid_z, uint32_t block_x, uint32_t block_y,
                                           uint32_t block_z, size_t shared_bytes,
                                           hipStream_t stream, void** arguments, void** extra,
                                           hipEvent_t start, hipEvent_t stop, uint32_t flags) {
  return ::hipExtModuleLaunchKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z,
                                    shared_bytes, stream, arguments, ExtraList(extra).get(), start,
                                    stop, flags);
}

inline hipError_t hipHccModuleLaunchKernel(hipFunction_t function, uint32_t grid_x, uint32_t grid_y,
                                           uint32_t grid_z, uint32_t block_x, uint32_t block_y,
                                           uint32_t block_z, size_t shared_bytes,
                                           hipStream_t stream, void** arguments, void** extra,
                                           hipEvent_t start, hipEvent_t stop) {
  return ::hipHccModuleLaunchKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z,
                                    shared_bytes, stream, arguments, ExtraList(extra).get(), start,
                                    stop);
}

}  // namespace hipthru::amdhip64

#endif  // HIPTHRU_LIB_AMDHIP64_LAUNCHES_H_
