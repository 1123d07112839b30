// What libamdhip64 takes for AMD's binary interface, against the figures of AMD's own headers.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "lib/amdhip64/abi.h"
// After abi.h, which chooses the prefix.
#include <hip/hip_deprecated.h>
#include <hip/hiprtc.h>

namespace hipthru::amdhip64 {
namespace {

struct Figure {
  const char* name;
  std::int64_t ours;
  std::int64_t amds;
};

// An enumerator is right if the library turns AMD's number into it.
template <typename T>
Figure Number(const char* name, T ours, std::int64_t amds) {
  if constexpr (std::is_pointer_v<T>) {
    return {name, reinterpret_cast<std::intptr_t>(ours), amds};
  } else if constexpr (std::is_enum_v<T>) {
    return {name, static_cast<int>(ours), FromAmdNumber<T>(static_cast<int>(amds))};
  } else {
    return {name, static_cast<std::int64_t>(ours), amds};
  }
}

template <typename T>
constexpr std::int64_t kBytes =
    sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer.

#define NUMBER(name, number) Number(#name, name, number),
#define SIZE(Type, bytes) {#Type, sizeof(Abi<Type>), bytes},
#define FIELD(Type, field, offset, bytes)                  \
  {#Type "::" #field, offsetof(Abi<Type>, field), offset}, \
      {"size of " #Type "::" #field, kBytes<decltype(std::declval<Abi<Type>>().field)>, bytes},

TEST(Abi, HasAmdsNumbersSizesAndOffsets) {
  const Figure figures[] = {
#include "tests/lib/amdhip64/testdata/amd_abi.def"
  };
  EXPECT_GT(std::size(figures), 1500U);
  for (const Figure& figure : figures) EXPECT_EQ(figure.ours, figure.amds) << figure.name;
}

}  // namespace
}  // namespace hipthru::amdhip64
