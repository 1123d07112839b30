// What rocSPARSE does without a GPU: its numbers, its descriptors and its refusals.
//
// The tests that need one are included here, since each further program is slow to build.

#include "tests/libraries/count_allocations.h"
#include "tests/libraries/rocsparse_conversion_cases.h"
#include "tests/libraries/rocsparse_generic_cases.h"
#include "tests/libraries/rocsparse_product_cases.h"
#include "tests/libraries/rocsparse_solve_cases.h"

namespace hipthru::testing {
namespace {

// Programs store and print these as numbers, and Fortran bindings repeat them.
static_assert(rocsparse_operation_conjugate_transpose == 113 && rocsparse_status_zero_pivot == 9 &&
              rocsparse_status_continue == 14 && rocsparse_datatype_f64_c == 155 &&
              rocsparse_format_bsr == 6 && rocsparse_spmm_alg_csr_nnz_split == 5 &&
              rocsparse_spgemm_stage_numeric == 5);

TEST(Descriptors, AMatrixDescriptorIsCopiedWholeAndRefusesBadValues) {
  rocsparse_mat_descr from = nullptr, to = nullptr;
  rocsparse_create_mat_descr(&from);
  rocsparse_create_mat_descr(&to);
  rocsparse_set_mat_type(from, rocsparse_matrix_type_triangular);
  rocsparse_set_mat_fill_mode(from, rocsparse_fill_mode_upper);
  rocsparse_set_mat_diag_type(from, rocsparse_diag_type_unit);
  rocsparse_set_mat_index_base(from, rocsparse_index_base_one);
  rocsparse_set_mat_storage_mode(from, rocsparse_storage_mode_unsorted);
  EXPECT_EQ(rocsparse_set_mat_index_base(from, static_cast<rocsparse_index_base>(2)),
            rocsparse_status_invalid_value);
  EXPECT_EQ(rocsparse_copy_mat_descr(to, from), rocsparse_status_success);
  rocsparse_destroy_mat_descr(from);
  EXPECT_EQ(rocsparse_get_mat_type(to), rocsparse_matrix_type_triangular);
  EXPECT_EQ(rocsparse_get_mat_fill_mode(to), rocsparse_fill_mode_upper);
  EXPECT_EQ(rocsparse_get_mat_diag_type(to), rocsparse_diag_type_unit);
  EXPECT_EQ(rocsparse_get_mat_index_base(to), rocsparse_index_base_one);
  EXPECT_EQ(rocsparse_get_mat_storage_mode(to), rocsparse_storage_mode_unsorted);
  rocsparse_destroy_mat_descr(to);
}

TEST(Descriptors, ASparseMatrixGivesBackWhatItWasGiven) {
  int arrays[2] = {};
  rocsparse_spmat_descr ell = nullptr;
  EXPECT_EQ(rocsparse_create_ell_descr(&ell, 5, 7, nullptr, nullptr, 3, kInt,
                                       rocsparse_index_base_one, rocsparse_datatype_f32_c),
            rocsparse_status_invalid_pointer);
  ASSERT_EQ(
      rocsparse_create_ell_descr(&ell, 5, 7, &arrays[0], &arrays[1], 3, rocsparse_indextype_i64,
                                 rocsparse_index_base_one, rocsparse_datatype_f32_c),
      rocsparse_status_success);
  int64_t rows = 0, columns = 0, width = 0;
  void *indices = nullptr, *values = nullptr;
  rocsparse_indextype index_type{};
  rocsparse_index_base base{};
  rocsparse_datatype type{};
  ASSERT_EQ(
      rocsparse_ell_get(ell, &rows, &columns, &indices, &values, &width, &index_type, &base, &type),
      rocsparse_status_success);
  EXPECT_EQ((std::vector<int64_t>{rows, columns, width, index_type, base, type}),
            (std::vector<int64_t>{5, 7, 3, rocsparse_indextype_i64, 1, rocsparse_datatype_f32_c}));
  EXPECT_TRUE(indices == &arrays[0] && values == &arrays[1]);
  rocsparse_destroy_spmat_descr(ell);
}

// Each is refused before cuSPARSE is called, so a handle with nothing behind it will do.
TEST(Refusals, HaveAmdsStatuses) {
  _rocsparse_handle idle{};
  rocsparse_mat_descr descr = nullptr;
  rocsparse_create_mat_descr(&descr);
  float x = 0;
  const int index = 0;
  const auto csrmv = [&](rocsparse_handle handle, int op, int m, rocsparse_mat_descr matrix,
                         float* y) {
    return rocsparse_scsrmv(handle, static_cast<rocsparse_operation>(op), m, 1, 1, &x, matrix, &x,
                            &index, &index, nullptr, &x, &x, y);
  };
  EXPECT_EQ(csrmv(nullptr, kNone, 1, descr, &x), rocsparse_status_invalid_handle);
  EXPECT_EQ(csrmv(&idle, 0, 1, descr, &x), rocsparse_status_invalid_value);
  EXPECT_EQ(csrmv(&idle, kNone, -1, descr, &x), rocsparse_status_invalid_size);
  EXPECT_EQ(csrmv(&idle, kNone, 1, nullptr, &x), rocsparse_status_invalid_pointer);
  EXPECT_EQ(csrmv(&idle, kNone, 1, descr, nullptr), rocsparse_status_invalid_pointer);
  rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric);
  EXPECT_EQ(csrmv(&idle, kNone, 1, descr, &x), rocsparse_status_not_implemented);
  rocsparse_destroy_mat_descr(descr);

  rocsparse_error error = nullptr;
  EXPECT_EQ(rocsparse_spmv_set_input(&idle, nullptr, rocsparse_spmv_input_alg, &index, sizeof index,
                                     &error),
            rocsparse_status_invalid_pointer);
  EXPECT_STREQ(rocsparse_error_get_message(error), "a pointer is invalid");
  rocsparse_destroy_error(error);
  EXPECT_STREQ(rocsparse_get_status_name(rocsparse_status_zero_pivot),
               "rocsparse_status_zero_pivot");
}

}  // namespace
}  // namespace hipthru::testing
