// Finds the first zero on the diagonal of a CSR matrix, which cuSPARSE's generic solves do not
// report.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PIVOT_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PIVOT_H_

#include <hipthru_detail/ptx_kernel.h>
#include <hipthru_detail/sparse/solve.h>

// A thread for each row. If the row has no diagonal entry, or one whose `words` 32-bit words are
// all zero apart from their signs, the thread lowers `*first` to the row's index. `even_mask`
// selects the bits of a word with an even offset, which in a double has no sign.
static inline const char* hipthru_detail_sparse_pivot_ptx(void) {
  return HIPTHRU_PTX_ENTRY_
      "(.param .u64 starts, .param .u64 indices, .param .u64 values, .param .u32 rows,\n"
      " .param .u32 base, .param .u32 words, .param .u32 even_mask, .param .u64 first) {\n"
      "  .reg .pred %p;\n"
      "  .reg .u32 %row, %base, %at, %end, %words, %word, %mask, %a, %b;\n"
      "  .reg .u64 %address;\n"
      "  mov.u32 %row, %ctaid.x; mov.u32 %a, %ntid.x; mov.u32 %b, %tid.x;\n"
      "  mad.lo.u32 %row, %row, %a, %b;\n"
      "  ld.param.u32 %a, [rows]; setp.ge.u32 %p, %row, %a; @%p ret;\n"
      "  ld.param.u32 %base, [base];\n"
      "  ld.param.u64 %address, [starts]; mad.wide.u32 %address, %row, 4, %address;\n"
      "  ld.u32 %at, [%address]; ld.u32 %end, [%address+4];\n"
      "  sub.u32 %at, %at, %base; sub.u32 %end, %end, %base; add.u32 %row, %row, %base;\n"
      "next_entry:\n"
      "  setp.ge.u32 %p, %at, %end; @%p bra report;\n"
      "  ld.param.u64 %address, [indices]; mad.wide.u32 %address, %at, 4, %address;\n"
      "  ld.u32 %a, [%address]; setp.ne.u32 %p, %a, %row;\n"
      "  @%p add.u32 %at, %at, 1; @%p bra next_entry;\n"
      "  ld.param.u64 %address, [values]; setp.eq.u64 %p, %address, 0; @%p ret;\n"
      "  ld.param.u32 %words, [words]; shl.b32 %a, %words, 2;\n"
      "  mad.wide.u32 %address, %at, %a, %address; mov.u32 %word, 0;\n"
      "next_word:\n"
      "  ld.param.u32 %mask, [even_mask]; and.b32 %a, %word, 1; setp.ne.u32 %p, %a, 0;\n"
      "  @%p mov.u32 %mask, 0x7fffffff;\n"
      "  ld.u32 %a, [%address]; and.b32 %a, %a, %mask; setp.ne.u32 %p, %a, 0; @%p ret;\n"
      "  add.u64 %address, %address, 4; add.u32 %word, %word, 1;\n"
      "  setp.lt.u32 %p, %word, %words; @%p bra next_word;\n"
      "report:\n"
      "  ld.param.u64 %address, [first]; red.min.u32 [%address], %row;\n"
      "}\n";
}

// Stores `first`, which is -1 if there is no zero pivot, wherever the pointer mode says.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_report_pivot(
    struct hipthru_detail_sparse_context* context, int first, int* position) {
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_copy_scalar(context, position, &first, sizeof first));
  return first == -1 ? hipthru_detail_sparse_success : hipthru_detail_sparse_zero_pivot;
}

// The index of the first row with a zero pivot, or -1. Null values count as nonzero. This waits.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_first_pivot(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix a,
    int* first) {
  static CUkernel kernel;
  *first = a.rows == 0 || a.unit_diagonal ? -1 : a.base;
  if (*first == -1 || a.count == 0) return hipthru_detail_sparse_success;

  int rows = (int)a.rows, words = (int)hipthru_detail_sparse_element_size(a.type) / 4;
  unsigned int even_mask = a.type == CUDA_R_64F || a.type == CUDA_C_64F ? 0xffffffff : 0x7fffffff;
  void* found = NULL;
  void* arguments[] = {&a.starts, &a.indices, &a.values,  &rows,
                       &a.base,   &words,     &even_mask, &found};
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, sizeof *first, &found));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_fill(context, found, 1, -1));
  HIPTHRU_SPARSE_RUNTIME_(
      hipthru_detail_launch_ptx(&kernel, hipthru_detail_sparse_pivot_ptx(), (size_t)rows,
                                hipthru_detail_sparse_stream(context), arguments));
  return hipthru_detail_sparse_copy_now(context, first, found, sizeof *first);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_find_pivot(
    struct hipthru_detail_sparse_context* context,
    const struct hipthru_detail_sparse_solver* solver, int* position) {
  int first = -1;
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(solver && position, invalid_pointer);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_first_pivot(context, solver->last, &first));
  return hipthru_detail_sparse_report_pivot(context, first, position);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PIVOT_H_
