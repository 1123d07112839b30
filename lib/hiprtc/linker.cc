#include "lib/hiprtc/linker.h"

#include <hip/nvidia_detail/base/driver_call.h>

#include <cstdio>
#include <memory>
#include <utility>

#include "lib/hiprtc/failure.h"

namespace hipthru::detail::rtc {
namespace {

bool GivesAResult(hipJitOption option) {
  return option == hipJitOptionThreadsPerBlock || option == hipJitOptionWallTime ||
         option == hipJitOptionInfoLogBufferSizeBytes ||
         option == hipJitOptionErrorLogBufferSizeBytes;
}

bool IsBitcode(hipJitInputType type) {
  return type == hipJitInputLLVMBitcode || type == hipJitInputLLVMBundledBitcode;
}

// The driver has not taken NVVM since CUDA 12, and never SPIR-V.
void RequireKnown(hipJitInputType type) {
  Require((type >= hipJitInputCubin && type <= hipJitInputLibrary) || IsBitcode(type) ||
          type == hipJitInputLLVMArchivesOfBundledBitcode);
}

// Where a program says LLVM, it has what hiprtcGetBitcode or hipcc made here.
CUjitInputType DriverType(hipJitInputType type, const std::string& image) {
  RequireKnown(type);
  if (type == hipJitInputLLVMArchivesOfBundledBitcode) return CU_JIT_INPUT_LIBRARY;
  if (!IsBitcode(type)) return static_cast<CUjitInputType>(type);
  if (image.compare(0, 4, "\177ELF") == 0) {
    constexpr size_t kMachineOffset = 18;
    constexpr char kMachineCuda = static_cast<char>(190);
    Require(image.size() > kMachineOffset);
    return image[kMachineOffset] == kMachineCuda ? CU_JIT_INPUT_CUBIN : CU_JIT_INPUT_OBJECT;
  }
  if (image.compare(0, 4, "\x50\xED\x55\xBA") == 0) return CU_JIT_INPUT_FATBINARY;
  Require(image.find(".version") != std::string::npos);  // Else it may really be AMD's.
  return CU_JIT_INPUT_PTX;
}

std::string ReadFile(const char* path) {
  const auto close = [](std::FILE* owned) { std::fclose(owned); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path, "rb"), close);
  Require(file != nullptr, HIPRTC_ERROR_PROGRAM_CREATION_FAILURE);
  std::string bytes;
  char block[BUFSIZ];
  while (const size_t size = std::fread(block, 1, sizeof block, file.get())) {
    bytes.append(block, size);
  }
  Require(std::ferror(file.get()) == 0, HIPRTC_ERROR_PROGRAM_CREATION_FAILURE);
  return bytes;
}

}  // namespace

LinkOptions::LinkOptions(unsigned int count, const hipJitOption* options, void** values) {
  Require(count == 0 || (options != nullptr && values != nullptr));
  for (unsigned int i = 0; i < count; ++i) {
    const hipJitOption option = options[i];
    // These only tune LLVM.
    if (option == hipJitOptionIRtoISAOptExt || option == hipJitOptionIRtoISAOptCountExt) continue;
    Require(option >= 0 && option < hipJitOptionNumOptions, HIPRTC_ERROR_INVALID_OPTION);
    Require(values[i] != nullptr || !hipthru_detail_jit_option_is_pointer(option));
    options_.push_back(static_cast<CUjit_option>(option));
    values_.push_back(values[i]);
    results_.push_back(GivesAResult(option) ? &values[i] : nullptr);
  }
}

void LinkOptions::PassResultsBack() const {
  for (size_t i = 0; i < values_.size(); ++i) {
    if (results_[i] != nullptr) *results_[i] = values_[i];
  }
}

// hiprtc's failures are not those of hipGetLastError, so none is recorded.
Driver CudaDriver() {
  return {[](LinkOptions& options, CUlinkState* state) {
            return static_cast<CUresult>(HIPTHRU_DRIVER_PROBE_(
                cuLinkCreate, 6050, options.count(), options.options(), options.values(), state));
          },
          [](CUlinkState state, CUjitInputType type, std::string& image, const char* name,
             LinkOptions& options) {
            return static_cast<CUresult>(
                HIPTHRU_DRIVER_PROBE_(cuLinkAddData, 6050, state, type, image.data(), image.size(),
                                      name, options.count(), options.options(), options.values()));
          },
          [](CUlinkState state, void** cubin, size_t* size) {
            return static_cast<CUresult>(
                HIPTHRU_DRIVER_PROBE_(cuLinkComplete, 5050, state, cubin, size));
          },
          [](CUlinkState state) {
            return static_cast<CUresult>(HIPTHRU_DRIVER_PROBE_(cuLinkDestroy, 5050, state));
          }};
}

Linker::Linker(const Driver& driver, LinkOptions options)
    : driver_(driver), options_(std::move(options)) {
  Finish(driver_.create(options_, &state_));
}

Linker::~Linker() { driver_.destroy(state_); }

void Linker::Add(hipJitInputType type, std::string image, const char* name, LinkOptions options) {
  Require(!image.empty());
  const CUjitInputType driver_type = DriverType(type, image);
  // The driver reads PTX up to a NUL, which a file lacks.
  if (driver_type == CU_JIT_INPUT_PTX && image.back() != '\0') image += '\0';
  const CUresult result = driver_.add(state_, driver_type, image, name, options);
  options.PassResultsBack();
  Finish(result);
}

void Linker::AddFile(hipJitInputType type, const char* path, LinkOptions options) {
  RequireKnown(type);
  Add(type, ReadFile(path), path, std::move(options));
}

void Linker::Complete(void** cubin, size_t* size) { Finish(driver_.complete(state_, cubin, size)); }

void Linker::Finish(CUresult result) const {
  options_.PassResultsBack();
  Require(result != CUDA_ERROR_OUT_OF_MEMORY, HIPRTC_ERROR_OUT_OF_MEMORY);
  Require(result != CUDA_ERROR_INVALID_VALUE, HIPRTC_ERROR_INVALID_INPUT);
  Require(result == CUDA_SUCCESS, HIPRTC_ERROR_LINKING);
}

}  // namespace hipthru::detail::rtc
