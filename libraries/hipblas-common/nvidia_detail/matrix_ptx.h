// The kernels behind matrices.h. Every parameter has 64 bits, and every distance is in bytes.
//
// They handle elements as runs of 16-bit words, so that one kernel serves every type.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_MATRIX_PTX_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_MATRIX_PTX_H_

#include <hipthru_detail/ptx_kernel.h>

// Sets `index` to the thread's number, and returns if that is not below `total`.
#define HIPTHRU_MATRIX_PTX_INDEX_                  \
  "  .reg .u32 block, threads, thread;\n"          \
  "  .reg .u64 index, total;\n"                    \
  "  .reg .pred p;\n"                              \
  "  mov.u32 block, %ctaid.x;\n"                   \
  "  mov.u32 threads, %ntid.x;\n"                  \
  "  mov.u32 thread, %tid.x;\n"                    \
  "  cvt.u64.u32 index, thread;\n"                 \
  "  mad.wide.u32 index, block, threads, index;\n" \
  "  ld.param.u64 total, [p_total];\n"             \
  "  setp.ge.u64 p, index, total;\n"               \
  "  @p ret;\n"

// The parameters of a batch, and code that points the register `name` to its matrix number `item`.
#define HIPTHRU_MATRIX_PTX_BATCH_(name) \
  ".param .u64 p_" name ", .param .u64 p_" name "_stride, .param .u64 p_" name "_is_array"
#define HIPTHRU_MATRIX_PTX_FIND_(name, item)     \
  "  ld.param.u64 " name ", [p_" name            \
  "];\n"                                         \
  "  ld.param.u64 step, [p_" name                \
  "_stride];\n"                                  \
  "  mad.lo.u64 " name ", " item ", step, " name \
  ";\n"                                          \
  "  ld.param.u64 step, [p_" name                \
  "_is_array];\n"                                \
  "  setp.ne.u64 p, step, 0;\n"                  \
  "  @p ld.u64 " name ", [" name "];\n"

// clang-format off

// A thread for each element. `parts` has 1 for above the diagonal, 2 for on it and 4 for below it.
// With no source, it writes `one` at byte `one_at` of a diagonal element, and zeros elsewhere.
#define HIPTHRU_COPY_MATRICES_PTX_                                                      \
  HIPTHRU_PTX_ENTRY_ "(.param .u64 p_total, .param .u64 p_rows, .param .u64 p_columns,\n" \
  HIPTHRU_MATRIX_PTX_BATCH_("to") ", .param .u64 p_to_column,\n"                        \
  HIPTHRU_MATRIX_PTX_BATCH_("from") ", .param .u64 p_from_row, .param .u64 p_from_column,\n" \
  "    .param .u64 p_size, .param .u64 p_parts, .param .u64 p_sign, .param .u64 p_one_at,\n" \
  "    .param .u64 p_one, .param .u64 p_only_if) {\n"                                   \
  HIPTHRU_MATRIX_PTX_INDEX_                                                             \
  "  .reg .u64 row, column, item, step, part, to, from, size, done, word;\n"            \
  "  .reg .pred has_source, on_diagonal, more;\n"                                       \
  "  ld.param.u64 step, [p_rows];\n"                                                    \
  "  rem.u64 row, index, step;\n"                                                       \
  "  div.u64 index, index, step;\n"                                                     \
  "  ld.param.u64 step, [p_columns];\n"                                                 \
  "  rem.u64 column, index, step;\n"                                                    \
  "  div.u64 item, index, step;\n"                                                      \
  "  setp.lt.u64 p, row, column;\n"                                                     \
  "  selp.u64 part, 1, 4, p;\n"                                                         \
  "  setp.eq.u64 on_diagonal, row, column;\n"                                           \
  "  selp.u64 part, 2, part, on_diagonal;\n"                                            \
  "  ld.param.u64 word, [p_parts];\n"                                                   \
  "  and.b64 part, part, word;\n"                                                       \
  "  ld.param.u64 from, [p_only_if];\n"                                                 \
  "  setp.ne.u64 p, from, 0;\n"                                                         \
  "  mad.lo.u64 from, item, 4, from;\n"                                                 \
  "  @p ld.u32 word, [from];\n"                                                         \
  "  setp.eq.u64 p, word, 0;\n"                                                         \
  "  setp.eq.or.u64 p, part, 0, p;\n"                                                   \
  "  @p ret;\n"                                                                         \
  HIPTHRU_MATRIX_PTX_FIND_("to", "item")                                                \
  "  ld.param.u64 size, [p_size];\n"                                                    \
  "  mad.lo.u64 to, row, size, to;\n"                                                   \
  "  ld.param.u64 step, [p_to_column];\n"                                               \
  "  mad.lo.u64 to, column, step, to;\n"                                                \
  HIPTHRU_MATRIX_PTX_FIND_("from", "item")                                              \
  "  setp.ne.u64 has_source, from, 0;\n"                                                \
  "  ld.param.u64 step, [p_from_row];\n"                                                \
  "  mad.lo.u64 from, row, step, from;\n"                                               \
  "  ld.param.u64 step, [p_from_column];\n"                                             \
  "  mad.lo.u64 from, column, step, from;\n"                                            \
  "  mov.u64 done, 0;\n"                                                                \
  "WORD:\n"                                                                             \
  "  mov.u64 word, 0;\n"                                                                \
  "  ld.param.u64 step, [p_one_at];\n"                                                  \
  "  setp.eq.and.u64 p, done, step, on_diagonal;\n"                                     \
  "  @p ld.param.u64 word, [p_one];\n"                                                  \
  "  @has_source ld.u16 word, [from];\n"                                                \
  "  add.u64 done, done, 2;\n"                                                          \
  "  setp.lt.u64 more, done, size;\n"                                                   \
  "  ld.param.u64 step, [p_sign];\n"                                                    \
  "  @!more xor.b64 word, word, step;\n"                                                \
  "  st.u16 [to], word;\n"                                                              \
  "  add.u64 from, from, 2;\n"                                                          \
  "  add.u64 to, to, 2;\n"                                                              \
  "  @more bra WORD;\n"                                                                 \
  "}\n"

// A thread for each matrix. It writes the matrix's address, plus `offset`, to its place in `list`.
#define HIPTHRU_LIST_MATRICES_PTX_                                                      \
  HIPTHRU_PTX_ENTRY_ "(.param .u64 p_total, " HIPTHRU_MATRIX_PTX_BATCH_("from") ",\n"   \
  "    .param .u64 p_offset, .param .u64 p_list) {\n"                                   \
  HIPTHRU_MATRIX_PTX_INDEX_                                                             \
  "  .reg .u64 from, step, list;\n"                                                     \
  HIPTHRU_MATRIX_PTX_FIND_("from", "index")                                             \
  "  ld.param.u64 step, [p_offset];\n"                                                  \
  "  add.u64 from, from, step;\n"                                                       \
  "  ld.param.u64 list, [p_list];\n"                                                    \
  "  mad.lo.u64 list, index, 8, list;\n"                                                \
  "  st.u64 [list], from;\n"                                                            \
  "}\n"

// A thread for each matrix. It writes to `info` the place of the first zero on the diagonal,
// counted from 1, or else 0. The last 32 bits of each `real_size` bytes hold a sign.
#define HIPTHRU_FIND_ZERO_PTX_                                                          \
  HIPTHRU_PTX_ENTRY_ "(.param .u64 p_total, " HIPTHRU_MATRIX_PTX_BATCH_("from") ",\n"   \
  "    .param .u64 p_order, .param .u64 p_diagonal_step, .param .u64 p_size,\n"         \
  "    .param .u64 p_real_size, .param .u64 p_info) {\n"                                \
  HIPTHRU_MATRIX_PTX_INDEX_                                                             \
  "  .reg .u64 from, step, order, size, sign_mask, place, done, address, word, bits;\n" \
  HIPTHRU_MATRIX_PTX_FIND_("from", "index")                                             \
  "  ld.param.u64 order, [p_order];\n"                                                  \
  "  ld.param.u64 step, [p_diagonal_step];\n"                                           \
  "  ld.param.u64 size, [p_size];\n"                                                    \
  "  ld.param.u64 sign_mask, [p_real_size];\n"                                          \
  "  sub.u64 sign_mask, sign_mask, 1;\n"                                                \
  "  mov.u64 place, 0;\n"                                                               \
  "ELEMENT:\n"                                                                          \
  "  mov.u64 done, 0;\n"                                                                \
  "  mov.u64 bits, 0;\n"                                                                \
  "WORD:\n"                                                                             \
  "  add.u64 address, from, done;\n"                                                    \
  "  ld.u32 word, [address];\n"                                                         \
  "  add.u64 done, done, 4;\n"                                                          \
  "  and.b64 address, done, sign_mask;\n"                                               \
  "  setp.eq.u64 p, address, 0;\n"                                                      \
  "  @p and.b64 word, word, 0x7fffffff;\n"                                              \
  "  or.b64 bits, bits, word;\n"                                                        \
  "  setp.lt.u64 p, done, size;\n"                                                      \
  "  @p bra WORD;\n"                                                                    \
  "  add.u64 from, from, step;\n"                                                       \
  "  add.u64 place, place, 1;\n"                                                        \
  "  setp.ne.u64 p, bits, 0;\n"                                                         \
  "  setp.lt.and.u64 p, place, order, p;\n"                                             \
  "  @p bra ELEMENT;\n"                                                                 \
  "  setp.ne.u64 p, bits, 0;\n"                                                         \
  "  selp.u64 place, 0, place, p;\n"                                                    \
  "  ld.param.u64 address, [p_info];\n"                                                 \
  "  mad.lo.u64 address, index, 4, address;\n"                                          \
  "  st.u32 [address], place;\n"                                                        \
  "}\n"

// clang-format on

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_MATRIX_PTX_H_
