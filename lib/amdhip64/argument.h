// Argument<T> holds a caller's argument, for one call, as the inline function's parameter T.
//
// The caller's has AMD's binary form, whatever T says. For most types the two are the same, and the
// optimiser leaves nothing of this.

#ifndef HIPTHRU_LIB_AMDHIP64_ARGUMENT_H_
#define HIPTHRU_LIB_AMDHIP64_ARGUMENT_H_

#include <cstring>
#include <optional>
#include <type_traits>

#include "lib/amdhip64/abi.h"

namespace hipthru::amdhip64 {

// A launch's `extra` list, with CUDA's end marker.
class ExtraList {
 public:
  // A list that came from hipGraphKernelNodeGetParams has CUDA's already.
  explicit ExtraList(void** amds) : is_null_(amds == nullptr) {
    for (size_t i = 0; amds != nullptr && i + 2 < std::size(items_); i += 2) {
      if (amds[i] == kLaunchParamEnd || amds[i] == HIP_LAUNCH_PARAM_END) break;
      items_[i] = amds[i];
      items_[i + 1] = amds[i + 1];
    }
  }

  void** get() { return is_null_ ? nullptr : items_; }

 private:
  bool is_null_;
  void* items_[7] = {};  // HIP has two keys, so CUDA refuses a list that fills this.
};

template <typename T, typename = void>
class Argument {
 public:
  explicit Argument(T value) : value_(value) {
    if constexpr (std::is_enum_v<T>) value_ = FromAmd(value);
  }

  T get() const { return value_; }

 private:
  T value_;
};

// A pointer to a struct that differs. Unless it is const, the caller's is written afterwards.
template <typename T>
class Argument<
    T*, std::enable_if_t<!std::is_same_v<Abi<std::remove_const_t<T>>, std::remove_const_t<T>>>> {
 public:
  using Ours = std::remove_const_t<T>;
  using Amds = std::conditional_t<std::is_const_v<T>, const Abi<Ours>, Abi<Ours>>;

  explicit Argument(T* value) : amds_(reinterpret_cast<Amds*>(value)) {
    if (amds_ == nullptr) return;
    Convert(*amds_, ours_);
    if constexpr (std::is_same_v<T, const hipKernelNodeParams>)
      ours_.extra = extra_.emplace(ours_.extra).get();
  }

  Argument(const Argument&) = delete;
  Argument& operator=(const Argument&) = delete;

  ~Argument() {
    if constexpr (!std::is_const_v<T>) {
      if (amds_ != nullptr) Convert(ours_, *amds_);
    }
  }

  T* get() { return amds_ != nullptr ? &ours_ : nullptr; }

 private:
  Amds* amds_;
  Ours ours_ = {};
  std::optional<ExtraList> extra_;
};

// The layout is ours, but it holds a kind of copy.
template <>
class Argument<const hipMemcpy3DParms*> {
 public:
  explicit Argument(const hipMemcpy3DParms* value) {
    if (value != nullptr) ours_.emplace(*value).kind = FromAmd(value->kind);
  }

  const hipMemcpy3DParms* get() const { return ours_ ? &*ours_ : nullptr; }

 private:
  std::optional<hipMemcpy3DParms> ours_;
};

template <>
class Argument<hipGraphNodeParams*> {
 public:
  explicit Argument(hipGraphNodeParams* value) : given_(value) {
    if (value == nullptr) return;
    std::memcpy(static_cast<void*>(&ours_), value, sizeof ours_);
    const auto& amds = *reinterpret_cast<const GraphNodeParams*>(value);
    switch (ours_.type) {
      case hipGraphNodeTypeKernel:
        Convert(amds.kernel, ours_.kernel);
        ours_.kernel.extra = extra_.emplace(ours_.kernel.extra).get();
        break;
      case hipGraphNodeTypeMemset: Convert(amds.memset, ours_.memset); break;
      case hipGraphNodeTypeMemcpy:
        ours_.memcpy.copyParams.kind = FromAmd(ours_.memcpy.copyParams.kind);
        break;
      default: break;
    }
  }

  // An allocation's node gives back its address, and is laid out as on AMD.
  hipGraphNodeParams* get() {
    return given_ == nullptr || ours_.type == hipGraphNodeTypeMemAlloc ? given_ : &ours_;
  }

 private:
  hipGraphNodeParams* given_;
  hipGraphNodeParams ours_ = {};
  std::optional<ExtraList> extra_;
};

// The exported form of `kFunction`.
template <typename Signature, Signature* kFunction>
struct Export;

template <typename Result, typename... Parameters, Result (*kFunction)(Parameters...)>
struct Export<Result(Parameters...), kFunction> {
  static Result Call(Parameters... arguments) {
    if constexpr (std::is_same_v<Result, hipError_t>) {
      const hipError_t error = kFunction(Argument<Parameters>(arguments).get()...);
      return error == hipSuccess ? error : static_cast<hipError_t>(SwapErrorNumber(error));
    } else {
      return kFunction(Argument<Parameters>(arguments).get()...);
    }
  }
};

}  // namespace hipthru::amdhip64

#endif  // HIPTHRU_LIB_AMDHIP64_ARGUMENT_H_
