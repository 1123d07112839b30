// Calls libamdhip64 as a binding does: by its symbols, not through the inline functions.

#ifndef HIPTHRU_TESTS_LIB_AMDHIP64_EXPORTED_H_
#define HIPTHRU_TESTS_LIB_AMDHIP64_EXPORTED_H_

#include "lib/amdhip64/abi.h"

// The library's function `name`, with any arguments. It gives AMD's number for the result.
#define EXPORTED(name, ...) \
  ::hipthru::testing::CallAddress(::hipthru::testing::symbols::name##_symbol, ##__VA_ARGS__)

namespace hipthru::testing {
namespace symbols {

#define DECLARE_SYMBOL(name) extern "C" void name##_symbol() __asm__(#name);
#define DECLARE_OVERLOADED_SYMBOL(name, Signature) DECLARE_SYMBOL(name)
HIPTHRU_FUNCTIONS_(DECLARE_SYMBOL, DECLARE_OVERLOADED_SYMBOL)
#undef DECLARE_OVERLOADED_SYMBOL
#undef DECLARE_SYMBOL

}  // namespace symbols

template <typename... Arguments>
int CallAddress(void (*address)(), Arguments... arguments) {
  return reinterpret_cast<int (*)(Arguments...)>(address)(arguments...);
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIB_AMDHIP64_EXPORTED_H_
