// libamdhip64: every function of the support table, exported by its C name with AMD's binary
// interface.
//
// An export is the inline function inside Export<>, which converts arguments by their types. Where
// the types do not tell enough, a function of the same name in this namespace takes its place.

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amdhip64/argument.h"
#include "lib/amdhip64/code_objects.h"
#include "lib/amdhip64/launches.h"

#undef hipChooseDeviceR0600
#undef hipGetDevicePropertiesR0600

namespace hipthru::amdhip64 {
namespace {

// AMD's header renames these two by macro, so the plain symbols keep the layout from before HIP 6.
constexpr auto& hipGetDeviceProperties = ::hipGetDevicePropertiesR0000;
constexpr auto& hipGetDevicePropertiesR0600 = ::hipGetDeviceProperties;
constexpr auto& hipChooseDevice = ::hipChooseDeviceR0000;
constexpr auto& hipChooseDeviceR0600 = ::hipChooseDevice;

template <typename Ours>
std::vector<Ours> ConvertList(const Abi<Ours>* amds, size_t count) {
  std::vector<Ours> ours(amds != nullptr ? count : 0);
  for (size_t i = 0; i < ours.size(); ++i) Convert(amds[i], ours[i]);
  return ours;
}

hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t* dependencies,
                                        const GraphEdgeData* edges, size_t count,
                                        hipStreamCaptureMode mode) {
  const auto ours = ConvertList<hipGraphEdgeData>(edges, count);
  return ::hipStreamBeginCaptureToGraph(stream, graph, dependencies,
                                        ours.empty() ? nullptr : ours.data(), count, mode);
}

hipError_t hipMemMapArrayAsync(const ArrayMapInfo* list, unsigned int count, hipStream_t stream) {
  auto ours = ConvertList<hipArrayMapInfo>(list, count);
  for (const hipArrayMapInfo& info : ours)
    HIPTHRU_REQUIRE_(info.resourceType != hipResourceTypeMipmappedArray, hipErrorNotSupported);
  return ::hipMemMapArrayAsync(ours.empty() ? nullptr : ours.data(), count, stream);
}

// The export called `name`, or null.
void* FindExport(const std::string& name);

// The inline function checks the arguments and knows the names. The address must be an export's.
hipError_t hipGetProcAddress(const char* name, void** function, int version, uint64_t flags,
                             hipDriverProcAddressQueryResult* result) {
  HIPTHRU_TRY_(::hipGetProcAddress(name, function, version, flags, result));
  const char* const stream_suffix = flags == hipEnablePerThreadDefaultStream ? "_spt" : "";
  for (const char* suffix : {version < 600 ? "R0000" : "R0600", stream_suffix, ""}) {
    *function = FindExport(std::string(name) + suffix);
    if (*function != nullptr) break;
  }
  return hipSuccess;
}

hipError_t hipGetDriverEntryPoint(const char* name, void** function, unsigned long long flags,
                                  hipDriverEntryPointQueryResult* result) {
  HIPTHRU_TRY_(::hipGetDriverEntryPoint(name, function, flags, result));
  return amdhip64::hipGetProcAddress(name, function, 100 * HIP_VERSION_MAJOR, flags, nullptr);
}

hipError_t hipGetDriverEntryPoint_spt(const char* name, void** function, unsigned long long flags,
                                      hipDriverEntryPointQueryResult* result) {
  return amdhip64::hipGetDriverEntryPoint(
      name, function, flags != 0 ? flags : hipEnablePerThreadDefaultStream, result);
}

#define HIPTHRU_TYPE_OF_(name) std::remove_reference_t<decltype(name)>

#define HIPTHRU_OVERLOADED_ENTRY_(name, Signature) \
  {#name, reinterpret_cast<void*>(Export<Signature, name>::Call)},
#define HIPTHRU_ENTRY_(name) HIPTHRU_OVERLOADED_ENTRY_(name, HIPTHRU_TYPE_OF_(name))

void* FindExport(const std::string& name) {
  struct Entry {
    std::string_view name;
    void* function;
  };
  static const Entry kEntries[] = {HIPTHRU_FUNCTIONS_(HIPTHRU_ENTRY_, HIPTHRU_OVERLOADED_ENTRY_)};
  const Entry* found = std::find_if(std::begin(kEntries), std::end(kEntries),
                                    [&](const Entry& entry) { return entry.name == name; });
  return found != std::end(kEntries) ? found->function : nullptr;
}

}  // namespace

// C++ cannot give a template's instance a C name, and a macro cannot write out the parameters of a
// function that would call it. An indirect function does it: the loader asks the resolver for the
// address, once, and callers then go straight there.
#define HIPTHRU_OVERLOADED_EXPORT_(name, Signature)                                            \
  extern "C" __attribute__((no_sanitize_thread)) auto hipthru_resolve_##name() -> void (*)() { \
    return reinterpret_cast<void (*)()>(Export<Signature, name>::Call);                        \
  }                                                                                            \
  extern "C" void hipthru_export_##name() __asm__(#name)                                       \
      __attribute__((visibility("default"), ifunc("hipthru_resolve_" #name)));
#define HIPTHRU_EXPORT_(name) HIPTHRU_OVERLOADED_EXPORT_(name, HIPTHRU_TYPE_OF_(name))

HIPTHRU_FUNCTIONS_(HIPTHRU_EXPORT_, HIPTHRU_OVERLOADED_EXPORT_)

}  // namespace hipthru::amdhip64
