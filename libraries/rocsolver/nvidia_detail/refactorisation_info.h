// What a sparse refactorisation keeps from its analysis, and how it moves values by index.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_INFO_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_INFO_H_

#include <hipthru_detail/ptx_kernel.h>
#include <rocsolver/nvidia_detail/call.h>

// AMD has not deprecated what stands on cuSPARSE's incomplete factorisations.
#ifndef DISABLE_CUSPARSE_DEPRECATED
#define DISABLE_CUSPARSE_DEPRECATED
#endif
#include <cusparse.h>

typedef enum rocsolver_rfinfo_mode_ HIPTHRU_ANY_INT_ {
  rocsolver_rfinfo_mode_lu = 271,
  rocsolver_rfinfo_mode_cholesky
} rocsolver_rfinfo_mode;

typedef struct rocsolver_rfinfo_ {
  rocsolver_rfinfo_mode mode;
  int analysed_mode;  // 0 before an analysis.
  int n, matrix_nonzeros, factor_nonzeros;
  int* sources;       // On the device: for each entry of the factors, its place in A, or -1.
  int* inverse_of_q;  // On the device.
  struct hipthru_detail_block* blocks;
  cusparseHandle_t sparse;
  cusparseMatDescr_t general;
  csrilu02Info_t lu;
  csric02Info_t cholesky;
}* rocsolver_rfinfo;

HIPTHRU_DENSE_API_ rocblas_status rocsolver_destroy_rfinfo(rocsolver_rfinfo rfinfo) {
  if (!rfinfo) return rocblas_status_invalid_pointer;
  if (rfinfo->cholesky) cusparseDestroyCsric02Info(rfinfo->cholesky);
  if (rfinfo->lu) cusparseDestroyCsrilu02Info(rfinfo->lu);
  if (rfinfo->general) cusparseDestroyMatDescr(rfinfo->general);
  if (rfinfo->sparse) cusparseDestroy(rfinfo->sparse);
  hipthru_detail_free_blocks(&rfinfo->blocks);
  free(rfinfo);
  return rocblas_status_success;
}

HIPTHRU_DENSE_API_ rocblas_status rocsolver_create_rfinfo(rocsolver_rfinfo* rfinfo,
                                                          rocblas_handle handle) {
  if (!handle) return rocblas_status_invalid_handle;
  if (!rfinfo) return rocblas_status_invalid_pointer;
  rocsolver_rfinfo info = (rocsolver_rfinfo)calloc(1, sizeof *info);
  if (!info) return rocblas_status_memory_error;
  info->mode = rocsolver_rfinfo_mode_lu;
  if (cusparseCreate(&info->sparse) || cusparseCreateMatDescr(&info->general) ||
      cusparseCreateCsrilu02Info(&info->lu) || cusparseCreateCsric02Info(&info->cholesky)) {
    rocsolver_destroy_rfinfo(info);
    return rocblas_status_internal_error;
  }
  *rfinfo = info;
  return rocblas_status_success;
}

HIPTHRU_DENSE_API_ rocblas_status rocsolver_set_rfinfo_mode(rocsolver_rfinfo rfinfo,
                                                            rocsolver_rfinfo_mode mode) {
  if (!rfinfo) return rocblas_status_invalid_pointer;
  if (mode != rocsolver_rfinfo_mode_lu && mode != rocsolver_rfinfo_mode_cholesky)
    return rocblas_status_invalid_value;
  rfinfo->mode = mode;
  return rocblas_status_success;
}

HIPTHRU_DENSE_API_ rocblas_status rocsolver_get_rfinfo_mode(rocsolver_rfinfo rfinfo,
                                                            rocsolver_rfinfo_mode* mode) {
  if (!rfinfo || !mode) return rocblas_status_invalid_pointer;
  *mode = rfinfo->mode;
  return rocblas_status_success;
}

HIPTHRU_SINGLE_ CUkernel hipthru_detail_gather_kernel;

// to[i] becomes from[places[i]], or 0 where that place is negative.
static inline void hipthru_detail_solver_gather(hipthru_detail_solver* call, int count,
                                                const void* from, const int* places, void* to) {
  // clang-format off
  const char* const ptx =
      HIPTHRU_PTX_ENTRY_ "(.param .u64 p_total, .param .u64 p_from, .param .u64 p_places,\n"
      "    .param .u64 p_to, .param .u64 p_size) {\n"
      HIPTHRU_MATRIX_PTX_INDEX_
      "  .reg .u64 address, place, size, bits;\n"
      "  .reg .pred wide, present_and_wide;\n"
      "  ld.param.u64 size, [p_size];\n"
      "  setp.eq.u64 wide, size, 8;\n"
      "  ld.param.u64 address, [p_places];\n"
      "  mad.lo.u64 address, index, 4, address;\n"
      "  ld.s32 place, [address];\n"
      "  ld.param.u64 address, [p_from];\n"
      "  mad.lo.u64 address, place, size, address;\n"
      "  mov.u64 bits, 0;\n"
      "  setp.ge.and.s64 present_and_wide, place, 0, wide;\n"
      "  setp.ge.and.s64 p, place, 0, !wide;\n"
      "  @present_and_wide ld.u64 bits, [address];\n"
      "  @p ld.u32 bits, [address];\n"
      "  ld.param.u64 address, [p_to];\n"
      "  mad.lo.u64 address, index, size, address;\n"
      "  @wide st.u64 [address], bits;\n"
      "  @!wide st.u32 [address], bits;\n"
      "}\n";
  // clang-format on
  int64_t total = count, size = hipthru_detail_element_size(call->type);
  void* arguments[] = {&total, &from, &places, &to, &size};
  if (call->work.error != cudaSuccess) return;
  call->work.error = (cudaError_t)hipthru_detail_launch_ptx(
      &hipthru_detail_gather_kernel, ptx, (size_t)count, call->work.stream, arguments);
}

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_INFO_H_
