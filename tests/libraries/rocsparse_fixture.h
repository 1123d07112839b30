// The fixture of rocSPARSE's GPU tests. Each runs once for each element type, and loops over both
// index bases and both pointer modes with `while (NextMode())`.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_FIXTURE_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_FIXTURE_H_

#include <rocsparse/rocsparse.h>

#include "tests/libraries/sparse_modal_fixture.h"

#define ASSERT_ROC(call) ASSERT_EQ((call), rocsparse_status_success) << Mode()

// The routine for this test's element type. Only its pointers differ from the complex double one.
#define ROC(name) Pick(rocsparse_s##name, rocsparse_d##name, rocsparse_c##name, rocsparse_z##name)

namespace hipthru::testing {

class RocsparseTest : public ModalSparseTest {
 protected:
  void SetUp() override {
    ModalSparseTest::SetUp();
    if (!HasGpu()) return;
    ASSERT_ROC(rocsparse_create_handle(&roc_));
    ASSERT_ROC(rocsparse_create_mat_descr(&descr_));
    ASSERT_ROC(rocsparse_create_mat_info(&info_));
  }

  ~RocsparseTest() override {
    rocsparse_destroy_mat_info(info_);
    rocsparse_destroy_mat_descr(descr_);
    rocsparse_destroy_handle(roc_);
  }

  bool NextMode() {
    if (!Advance()) return false;
    rocsparse_set_pointer_mode(
        roc_, on_device_ ? rocsparse_pointer_mode_device : rocsparse_pointer_mode_host);
    rocsparse_set_mat_index_base(descr_, base());
    return true;
  }

  rocsparse_index_base base() const { return static_cast<rocsparse_index_base>(base_); }

  rocsparse_datatype datatype() const {
    if (IsComplex(type_))
      return IsDouble(type_) ? rocsparse_datatype_f64_c : rocsparse_datatype_f32_c;
    return IsDouble(type_) ? rocsparse_datatype_f64_r : rocsparse_datatype_f32_r;
  }

  rocsparse_handle roc_ = nullptr;
  rocsparse_mat_descr descr_ = nullptr;
  rocsparse_mat_info info_ = nullptr;
};

constexpr rocsparse_operation kNone = rocsparse_operation_none;
constexpr rocsparse_operation kRocOperations[] = {kNone, rocsparse_operation_transpose,
                                                  rocsparse_operation_conjugate_transpose};

inline Matrix Apply(rocsparse_operation op, const Matrix& a) {
  return Apply(static_cast<hipsparseOperation_t>(op - kNone), a);
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_FIXTURE_H_
