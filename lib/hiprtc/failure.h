// How the library's parts fail: by an exception, which the C functions turn into their result.

#ifndef HIPTHRU_LIB_HIPRTC_FAILURE_H_
#define HIPTHRU_LIB_HIPRTC_FAILURE_H_

#include <hip/hiprtc.h>

#include <new>
#include <string>

namespace hipthru::detail::rtc {

struct Failure {
  hiprtcResult result;
  std::string reason;  // For the program's log, where there is one.
};

inline void Require(bool condition, hiprtcResult otherwise = HIPRTC_ERROR_INVALID_INPUT) {
  if (!condition) throw Failure{otherwise, {}};
}

template <typename Action>
hiprtcResult ResultOf(const Action& action) noexcept {
  try {
    action();
    return HIPRTC_SUCCESS;
  } catch (const Failure& failure) {
    return failure.result;
  } catch (const std::bad_alloc&) {
    return HIPRTC_ERROR_OUT_OF_MEMORY;
  } catch (const std::exception&) {
    return HIPRTC_ERROR_INTERNAL_ERROR;
  }
}

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_FAILURE_H_
