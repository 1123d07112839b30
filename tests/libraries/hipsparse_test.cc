// What hipSPARSE's hand-written functions hand to cuSPARSE, and give back, seen without a GPU.
//
// The tests that need one are included here, since each further program is slow to build.

#define DISABLE_CUSPARSE_DEPRECATED  // hipsparse.h comes too late to do this.
#include <cusparse.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <tuple>
#include <type_traits>
#include <vector>

namespace {

using Words = std::vector<std::intptr_t>;

bool spying = false;
Words seen;
cusparseStatus_t answer;
int answered_size;

// While spying, only notes the arguments. If the last is an int*, it is a query for a size.
template <typename Function, typename... Arguments>
cusparseStatus_t Spy(Function real, Arguments... arguments) {
  if (!spying) return real(arguments...);
  seen = {(std::intptr_t)arguments...};
  auto last = std::get<sizeof...(arguments) - 1>(std::tuple(arguments...));
  if constexpr (std::is_same_v<decltype(last), int*>) {
    *last = answered_size;
    seen.pop_back();
  }
  return answer;
}

}  // namespace

#define cusparseScsrilu02_bufferSize(...) Spy(cusparseScsrilu02_bufferSize, __VA_ARGS__)
#define cusparseDcsric02_bufferSize(...) Spy(cusparseDcsric02_bufferSize, __VA_ARGS__)
#define cusparseCbsrsv2_bufferSize(...) Spy(cusparseCbsrsv2_bufferSize, __VA_ARGS__)
#define cusparseZcsr2gebsr_bufferSize(...) Spy(cusparseZcsr2gebsr_bufferSize, __VA_ARGS__)
#define cusparseSgebsr2gebsc_bufferSize(...) Spy(cusparseSgebsr2gebsc_bufferSize, __VA_ARGS__)
#define cusparseSpGEMM_workEstimation(...) Spy(cusparseSpGEMM_workEstimation, __VA_ARGS__)
#define cusparseSpGEMM_compute(...) Spy(cusparseSpGEMM_compute, __VA_ARGS__)
#define cusparseSpGEMM_copy(...) Spy(cusparseSpGEMM_copy, __VA_ARGS__)

#include "tests/libraries/hipsparse_emulated_cases.h"
#include "tests/libraries/hipsparse_generic_cases.h"
#include "tests/libraries/hipsparse_legacy_cases.h"

namespace {

// Converts to any pointer, integer or enum.
struct Word {
  template <typename T>
  operator T() const {
    return (T)value;  // NOLINT(performance-no-int-to-ptr)
  }
  std::intptr_t value;
};

class Adapters : public ::testing::Test {
 protected:
  Adapters() {
    spying = true;
    answer = CUSPARSE_STATUS_SUCCESS;
    answered_size = 4096;
  }

  ~Adapters() override { spying = false; }

  // `function` must pass `words` on in order, and widen the size that it gets.
  template <typename Function, typename... Integers>
  static void ExpectWidens(Function function, Integers... words) {
    size_t size = SIZE_MAX;
    EXPECT_EQ(function(Word{words}..., &size), HIPSPARSE_STATUS_SUCCESS);
    EXPECT_EQ(seen, Words{words...});
    EXPECT_EQ(size, 4096U);
  }

  template <typename Function, typename... Integers>
  static hipsparseStatus_t Call(Function function, Integers... words) {
    return function(Word{words}...);
  }
};

TEST_F(Adapters, SizesAreWidened) {
  ExpectWidens(hipsparseScsrilu02_bufferSizeExt, 1, 2, 3, 4, 5, 6, 7, 8);
  ExpectWidens(hipsparseDcsric02_bufferSizeExt, 1, 2, 3, 4, 5, 6, 7, 8);
  ExpectWidens(hipsparseCbsrsv2_bufferSizeExt, 3, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11);
  ExpectWidens(hipsparseZcsr2gebsr_bufferSize, 2, 1, 3, 4, 5, 6, 7, 8, 9, 10);
  ExpectWidens(hipsparseSgebsr2gebsc_bufferSize, 1, 2, 3, 4, 5, 6, 7, 8, 9);
}

TEST_F(Adapters, AFailedQueryWritesNoSize) {
  const auto query = [](size_t* size) {
    return hipsparseSgebsr2gebsc_bufferSize(nullptr, 1, 1, 1, nullptr, nullptr, nullptr, 1, 1,
                                            size);
  };
  size_t size = 7;
  EXPECT_EQ(query(nullptr), HIPSPARSE_STATUS_INVALID_VALUE);
  answered_size = -1;
  EXPECT_EQ(query(&size), HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES);
  answer = CUSPARSE_STATUS_NOT_SUPPORTED;
  EXPECT_EQ(query(&size), HIPSPARSE_STATUS_NOT_SUPPORTED);
  EXPECT_EQ(size, 7U);
}

TEST_F(Adapters, SpGEMMUsesAnAlgorithmThatNeedsNoOtherStep) {
  for (const auto step : {hipsparseSpGEMM_workEstimation, hipsparseSpGEMM_compute}) {
    Call(step, 3, 1, 2, 4, 5, 6, 7, 8, 9, HIPSPARSE_SPGEMM_ALG2, 11, 12, 13);
    EXPECT_EQ(seen, (Words{3, 1, 2, 4, 5, 6, 7, 8, 9, CUSPARSE_SPGEMM_DEFAULT, 11, 12, 13}));
  }
  Call(hipsparseSpGEMM_copy, 3, 1, 2, 4, 5, 6, 7, 8, 9, HIPSPARSE_SPGEMM_ALG3, 11);
  EXPECT_EQ(seen, (Words{3, 1, 2, 4, 5, 6, 7, 8, 9, CUSPARSE_SPGEMM_DEFAULT, 11}));
}

TEST_F(Adapters, CopyMatDescrCopiesEveryField) {
  hipsparseMatDescr_t from = nullptr;
  hipsparseMatDescr_t to = nullptr;
  hipsparseCreateMatDescr(&from);
  hipsparseCreateMatDescr(&to);
  hipsparseSetMatType(from, HIPSPARSE_MATRIX_TYPE_TRIANGULAR);
  hipsparseSetMatFillMode(from, HIPSPARSE_FILL_MODE_UPPER);
  hipsparseSetMatDiagType(from, HIPSPARSE_DIAG_TYPE_UNIT);
  hipsparseSetMatIndexBase(from, HIPSPARSE_INDEX_BASE_ONE);
  EXPECT_EQ(hipsparseCopyMatDescr(to, nullptr), HIPSPARSE_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipsparseCopyMatDescr(to, from), HIPSPARSE_STATUS_SUCCESS);
  hipsparseDestroyMatDescr(from);
  EXPECT_EQ(hipsparseGetMatType(to), HIPSPARSE_MATRIX_TYPE_TRIANGULAR);
  EXPECT_EQ(hipsparseGetMatFillMode(to), HIPSPARSE_FILL_MODE_UPPER);
  EXPECT_EQ(hipsparseGetMatDiagType(to), HIPSPARSE_DIAG_TYPE_UNIT);
  EXPECT_EQ(hipsparseGetMatIndexBase(to), HIPSPARSE_INDEX_BASE_ONE);
  hipsparseDestroyMatDescr(to);
}

TEST_F(Adapters, ErrorsHaveHipsNames) {
  EXPECT_STREQ(hipsparseGetErrorName(HIPSPARSE_STATUS_ZERO_PIVOT), "HIPSPARSE_STATUS_ZERO_PIVOT");
}

}  // namespace
