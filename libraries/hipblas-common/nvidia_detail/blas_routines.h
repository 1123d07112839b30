// clang-format off
// Every BLAS routine that hipBLAS and rocBLAS share, as X(how, signature, T, R, cuda, hip, roc).
//
// A row stands for six functions in each library: the plain, batched and strided forms, and their
// _64 twins. blas_cores.h explains `how`. HIPTHRU_BLAS_INDEX_ is the key of the form's integer type.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_ROUTINES_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_ROUTINES_H_

#define HIPTHRU_BLAS_LEVEL_1_(X) \
  X(EACH_, HIPTHRU_BLAS_SCAL_, R_32F, R_32F, cublasSscal_v2, hipblasSscal, rocblas_sscal) \
  X(EACH_, HIPTHRU_BLAS_SCAL_, R_64F, R_64F, cublasDscal_v2, hipblasDscal, rocblas_dscal) \
  X(EACH_, HIPTHRU_BLAS_SCAL_, C_32F, C_32F, cublasCscal_v2, hipblasCscal, rocblas_cscal) \
  X(EACH_, HIPTHRU_BLAS_SCAL_, C_64F, C_64F, cublasZscal_v2, hipblasZscal, rocblas_zscal) \
  X(EACH_, HIPTHRU_BLAS_SCAL_, C_32F, R_32F, cublasCsscal_v2, hipblasCsscal, rocblas_csscal) \
  X(EACH_, HIPTHRU_BLAS_SCAL_, C_64F, R_64F, cublasZdscal_v2, hipblasZdscal, rocblas_zdscal) \
  X(EACH_, HIPTHRU_BLAS_COPY_, R_32F, R_32F, cublasScopy_v2, hipblasScopy, rocblas_scopy) \
  X(EACH_, HIPTHRU_BLAS_COPY_, R_64F, R_64F, cublasDcopy_v2, hipblasDcopy, rocblas_dcopy) \
  X(EACH_, HIPTHRU_BLAS_COPY_, C_32F, C_32F, cublasCcopy_v2, hipblasCcopy, rocblas_ccopy) \
  X(EACH_, HIPTHRU_BLAS_COPY_, C_64F, C_64F, cublasZcopy_v2, hipblasZcopy, rocblas_zcopy) \
  X(EACH_, HIPTHRU_BLAS_SWAP_, R_32F, R_32F, cublasSswap_v2, hipblasSswap, rocblas_sswap) \
  X(EACH_, HIPTHRU_BLAS_SWAP_, R_64F, R_64F, cublasDswap_v2, hipblasDswap, rocblas_dswap) \
  X(EACH_, HIPTHRU_BLAS_SWAP_, C_32F, C_32F, cublasCswap_v2, hipblasCswap, rocblas_cswap) \
  X(EACH_, HIPTHRU_BLAS_SWAP_, C_64F, C_64F, cublasZswap_v2, hipblasZswap, rocblas_zswap) \
  X(EACH_, HIPTHRU_BLAS_AXPY_, R_32F, R_32F, cublasSaxpy_v2, hipblasSaxpy, rocblas_saxpy) \
  X(EACH_, HIPTHRU_BLAS_AXPY_, R_64F, R_64F, cublasDaxpy_v2, hipblasDaxpy, rocblas_daxpy) \
  X(EACH_, HIPTHRU_BLAS_AXPY_, C_32F, C_32F, cublasCaxpy_v2, hipblasCaxpy, rocblas_caxpy) \
  X(EACH_, HIPTHRU_BLAS_AXPY_, C_64F, C_64F, cublasZaxpy_v2, hipblasZaxpy, rocblas_zaxpy) \
  X(EACH_, HIPTHRU_BLAS_AXPY_, R_16F, R_16F, hipthru_detail_haxpy, hipblasHaxpy, rocblas_haxpy) \
  X(EACH_, HIPTHRU_BLAS_DOT_, R_32F, R_32F, cublasSdot_v2, hipblasSdot, rocblas_sdot) \
  X(EACH_, HIPTHRU_BLAS_DOT_, R_64F, R_64F, cublasDdot_v2, hipblasDdot, rocblas_ddot) \
  X(EACH_, HIPTHRU_BLAS_DOT_, C_32F, C_32F, cublasCdotu_v2, hipblasCdotu, rocblas_cdotu) \
  X(EACH_, HIPTHRU_BLAS_DOT_, C_64F, C_64F, cublasZdotu_v2, hipblasZdotu, rocblas_zdotu) \
  X(EACH_, HIPTHRU_BLAS_DOT_, C_32F, C_32F, cublasCdotc_v2, hipblasCdotc, rocblas_cdotc) \
  X(EACH_, HIPTHRU_BLAS_DOT_, C_64F, C_64F, cublasZdotc_v2, hipblasZdotc, rocblas_zdotc) \
  X(EACH_, HIPTHRU_BLAS_DOT_, R_16F, R_16F, hipthru_detail_hdot, hipblasHdot, rocblas_hdot) \
  X(EACH_, HIPTHRU_BLAS_DOT_, R_16BF, R_16BF, hipthru_detail_bfdot, hipblasBfdot, rocblas_bfdot) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_32F, R_32F, cublasSasum_v2, hipblasSasum, rocblas_sasum) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_64F, R_64F, cublasDasum_v2, hipblasDasum, rocblas_dasum) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_32F, R_32F, cublasScasum_v2, hipblasScasum, rocblas_scasum) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_64F, R_64F, cublasDzasum_v2, hipblasDzasum, rocblas_dzasum) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_32F, R_32F, cublasSnrm2_v2, hipblasSnrm2, rocblas_snrm2) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_64F, R_64F, cublasDnrm2_v2, hipblasDnrm2, rocblas_dnrm2) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_32F, R_32F, cublasScnrm2_v2, hipblasScnrm2, rocblas_scnrm2) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_64F, R_64F, cublasDznrm2_v2, hipblasDznrm2, rocblas_dznrm2) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_32F, HIPTHRU_BLAS_INDEX_, cublasIsamax_v2, hipblasIsamax, rocblas_isamax) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_64F, HIPTHRU_BLAS_INDEX_, cublasIdamax_v2, hipblasIdamax, rocblas_idamax) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_32F, HIPTHRU_BLAS_INDEX_, cublasIcamax_v2, hipblasIcamax, rocblas_icamax) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_64F, HIPTHRU_BLAS_INDEX_, cublasIzamax_v2, hipblasIzamax, rocblas_izamax) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_32F, HIPTHRU_BLAS_INDEX_, cublasIsamin_v2, hipblasIsamin, rocblas_isamin) \
  X(EACH_, HIPTHRU_BLAS_NORM_, R_64F, HIPTHRU_BLAS_INDEX_, cublasIdamin_v2, hipblasIdamin, rocblas_idamin) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_32F, HIPTHRU_BLAS_INDEX_, cublasIcamin_v2, hipblasIcamin, rocblas_icamin) \
  X(EACH_, HIPTHRU_BLAS_NORM_, C_64F, HIPTHRU_BLAS_INDEX_, cublasIzamin_v2, hipblasIzamin, rocblas_izamin) \
  X(EACH_, HIPTHRU_BLAS_ROT_, R_32F, R_32F, cublasSrot_v2, hipblasSrot, rocblas_srot) \
  X(EACH_, HIPTHRU_BLAS_ROT_, R_64F, R_64F, cublasDrot_v2, hipblasDrot, rocblas_drot) \
  X(EACH_, HIPTHRU_BLAS_ROT_, C_32F, R_32F, cublasCrot_v2, hipblasCrot, rocblas_crot) \
  X(EACH_, HIPTHRU_BLAS_ROT_, C_64F, R_64F, cublasZrot_v2, hipblasZrot, rocblas_zrot) \
  X(EACH_, HIPTHRU_BLAS_REAL_ROT_, C_32F, R_32F, cublasCsrot_v2, hipblasCsrot, rocblas_csrot) \
  X(EACH_, HIPTHRU_BLAS_REAL_ROT_, C_64F, R_64F, cublasZdrot_v2, hipblasZdrot, rocblas_zdrot) \
  X(EACH_, HIPTHRU_BLAS_ROTM_, R_32F, R_32F, cublasSrotm_v2, hipblasSrotm, rocblas_srotm) \
  X(EACH_, HIPTHRU_BLAS_ROTM_, R_64F, R_64F, cublasDrotm_v2, hipblasDrotm, rocblas_drotm) \
  X(UNSIZED_, HIPTHRU_BLAS_ROTG_, R_32F, R_32F, cublasSrotg_v2, hipblasSrotg, rocblas_srotg) \
  X(UNSIZED_, HIPTHRU_BLAS_ROTG_, R_64F, R_64F, cublasDrotg_v2, hipblasDrotg, rocblas_drotg) \
  X(UNSIZED_, HIPTHRU_BLAS_ROTG_, C_32F, R_32F, cublasCrotg_v2, hipblasCrotg, rocblas_crotg) \
  X(UNSIZED_, HIPTHRU_BLAS_ROTG_, C_64F, R_64F, cublasZrotg_v2, hipblasZrotg, rocblas_zrotg) \
  X(UNSIZED_, HIPTHRU_BLAS_ROTMG_, R_32F, R_32F, cublasSrotmg_v2, hipblasSrotmg, rocblas_srotmg) \
  X(UNSIZED_, HIPTHRU_BLAS_ROTMG_, R_64F, R_64F, cublasDrotmg_v2, hipblasDrotmg, rocblas_drotmg)

#define HIPTHRU_BLAS_LEVEL_2_(X) \
  X(NATIVE_, HIPTHRU_BLAS_GEMV_, R_32F, R_32F, (cublasSgemv_v2, cublasSgemvBatched, cublasSgemvStridedBatched), hipblasSgemv, rocblas_sgemv) \
  X(NATIVE_, HIPTHRU_BLAS_GEMV_, R_64F, R_64F, (cublasDgemv_v2, cublasDgemvBatched, cublasDgemvStridedBatched), hipblasDgemv, rocblas_dgemv) \
  X(NATIVE_, HIPTHRU_BLAS_GEMV_, C_32F, C_32F, (cublasCgemv_v2, cublasCgemvBatched, cublasCgemvStridedBatched), hipblasCgemv, rocblas_cgemv) \
  X(NATIVE_, HIPTHRU_BLAS_GEMV_, C_64F, C_64F, (cublasZgemv_v2, cublasZgemvBatched, cublasZgemvStridedBatched), hipblasZgemv, rocblas_zgemv) \
  X(EACH_, HIPTHRU_BLAS_GBMV_, R_32F, R_32F, cublasSgbmv_v2, hipblasSgbmv, rocblas_sgbmv) \
  X(EACH_, HIPTHRU_BLAS_GBMV_, R_64F, R_64F, cublasDgbmv_v2, hipblasDgbmv, rocblas_dgbmv) \
  X(EACH_, HIPTHRU_BLAS_GBMV_, C_32F, C_32F, cublasCgbmv_v2, hipblasCgbmv, rocblas_cgbmv) \
  X(EACH_, HIPTHRU_BLAS_GBMV_, C_64F, C_64F, cublasZgbmv_v2, hipblasZgbmv, rocblas_zgbmv) \
  X(EACH_, HIPTHRU_BLAS_SYMV_, R_32F, R_32F, cublasSsymv_v2, hipblasSsymv, rocblas_ssymv) \
  X(EACH_, HIPTHRU_BLAS_SYMV_, R_64F, R_64F, cublasDsymv_v2, hipblasDsymv, rocblas_dsymv) \
  X(EACH_, HIPTHRU_BLAS_SYMV_, C_32F, C_32F, cublasCsymv_v2, hipblasCsymv, rocblas_csymv) \
  X(EACH_, HIPTHRU_BLAS_SYMV_, C_64F, C_64F, cublasZsymv_v2, hipblasZsymv, rocblas_zsymv) \
  X(EACH_, HIPTHRU_BLAS_SYMV_, C_32F, C_32F, cublasChemv_v2, hipblasChemv, rocblas_chemv) \
  X(EACH_, HIPTHRU_BLAS_SYMV_, C_64F, C_64F, cublasZhemv_v2, hipblasZhemv, rocblas_zhemv) \
  X(EACH_, HIPTHRU_BLAS_SPMV_, R_32F, R_32F, cublasSspmv_v2, hipblasSspmv, rocblas_sspmv) \
  X(EACH_, HIPTHRU_BLAS_SPMV_, R_64F, R_64F, cublasDspmv_v2, hipblasDspmv, rocblas_dspmv) \
  X(EACH_, HIPTHRU_BLAS_SPMV_, C_32F, C_32F, cublasChpmv_v2, hipblasChpmv, rocblas_chpmv) \
  X(EACH_, HIPTHRU_BLAS_SPMV_, C_64F, C_64F, cublasZhpmv_v2, hipblasZhpmv, rocblas_zhpmv) \
  X(EACH_, HIPTHRU_BLAS_SBMV_, R_32F, R_32F, cublasSsbmv_v2, hipblasSsbmv, rocblas_ssbmv) \
  X(EACH_, HIPTHRU_BLAS_SBMV_, R_64F, R_64F, cublasDsbmv_v2, hipblasDsbmv, rocblas_dsbmv) \
  X(EACH_, HIPTHRU_BLAS_SBMV_, C_32F, C_32F, cublasChbmv_v2, hipblasChbmv, rocblas_chbmv) \
  X(EACH_, HIPTHRU_BLAS_SBMV_, C_64F, C_64F, cublasZhbmv_v2, hipblasZhbmv, rocblas_zhbmv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, R_32F, R_32F, cublasStrmv_v2, hipblasStrmv, rocblas_strmv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, R_64F, R_64F, cublasDtrmv_v2, hipblasDtrmv, rocblas_dtrmv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, C_32F, C_32F, cublasCtrmv_v2, hipblasCtrmv, rocblas_ctrmv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, C_64F, C_64F, cublasZtrmv_v2, hipblasZtrmv, rocblas_ztrmv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, R_32F, R_32F, cublasStrsv_v2, hipblasStrsv, rocblas_strsv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, R_64F, R_64F, cublasDtrsv_v2, hipblasDtrsv, rocblas_dtrsv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, C_32F, C_32F, cublasCtrsv_v2, hipblasCtrsv, rocblas_ctrsv) \
  X(EACH_, HIPTHRU_BLAS_TRMV_, C_64F, C_64F, cublasZtrsv_v2, hipblasZtrsv, rocblas_ztrsv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, R_32F, R_32F, cublasStpmv_v2, hipblasStpmv, rocblas_stpmv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, R_64F, R_64F, cublasDtpmv_v2, hipblasDtpmv, rocblas_dtpmv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, C_32F, C_32F, cublasCtpmv_v2, hipblasCtpmv, rocblas_ctpmv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, C_64F, C_64F, cublasZtpmv_v2, hipblasZtpmv, rocblas_ztpmv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, R_32F, R_32F, cublasStpsv_v2, hipblasStpsv, rocblas_stpsv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, R_64F, R_64F, cublasDtpsv_v2, hipblasDtpsv, rocblas_dtpsv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, C_32F, C_32F, cublasCtpsv_v2, hipblasCtpsv, rocblas_ctpsv) \
  X(EACH_, HIPTHRU_BLAS_TPMV_, C_64F, C_64F, cublasZtpsv_v2, hipblasZtpsv, rocblas_ztpsv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, R_32F, R_32F, cublasStbmv_v2, hipblasStbmv, rocblas_stbmv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, R_64F, R_64F, cublasDtbmv_v2, hipblasDtbmv, rocblas_dtbmv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, C_32F, C_32F, cublasCtbmv_v2, hipblasCtbmv, rocblas_ctbmv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, C_64F, C_64F, cublasZtbmv_v2, hipblasZtbmv, rocblas_ztbmv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, R_32F, R_32F, cublasStbsv_v2, hipblasStbsv, rocblas_stbsv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, R_64F, R_64F, cublasDtbsv_v2, hipblasDtbsv, rocblas_dtbsv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, C_32F, C_32F, cublasCtbsv_v2, hipblasCtbsv, rocblas_ctbsv) \
  X(EACH_, HIPTHRU_BLAS_TBMV_, C_64F, C_64F, cublasZtbsv_v2, hipblasZtbsv, rocblas_ztbsv) \
  X(EACH_, HIPTHRU_BLAS_GER_, R_32F, R_32F, cublasSger_v2, hipblasSger, rocblas_sger) \
  X(EACH_, HIPTHRU_BLAS_GER_, R_64F, R_64F, cublasDger_v2, hipblasDger, rocblas_dger) \
  X(EACH_, HIPTHRU_BLAS_GER_, C_32F, C_32F, cublasCgeru_v2, hipblasCgeru, rocblas_cgeru) \
  X(EACH_, HIPTHRU_BLAS_GER_, C_64F, C_64F, cublasZgeru_v2, hipblasZgeru, rocblas_zgeru) \
  X(EACH_, HIPTHRU_BLAS_GER_, C_32F, C_32F, cublasCgerc_v2, hipblasCgerc, rocblas_cgerc) \
  X(EACH_, HIPTHRU_BLAS_GER_, C_64F, C_64F, cublasZgerc_v2, hipblasZgerc, rocblas_zgerc) \
  X(EACH_, HIPTHRU_BLAS_SYR_, R_32F, R_32F, cublasSsyr_v2, hipblasSsyr, rocblas_ssyr) \
  X(EACH_, HIPTHRU_BLAS_SYR_, R_64F, R_64F, cublasDsyr_v2, hipblasDsyr, rocblas_dsyr) \
  X(EACH_, HIPTHRU_BLAS_SYR_, C_32F, C_32F, cublasCsyr_v2, hipblasCsyr, rocblas_csyr) \
  X(EACH_, HIPTHRU_BLAS_SYR_, C_64F, C_64F, cublasZsyr_v2, hipblasZsyr, rocblas_zsyr) \
  X(EACH_, HIPTHRU_BLAS_SYR_, C_32F, R_32F, cublasCher_v2, hipblasCher, rocblas_cher) \
  X(EACH_, HIPTHRU_BLAS_SYR_, C_64F, R_64F, cublasZher_v2, hipblasZher, rocblas_zher) \
  X(EACH_, HIPTHRU_BLAS_SPR_, R_32F, R_32F, cublasSspr_v2, hipblasSspr, rocblas_sspr) \
  X(EACH_, HIPTHRU_BLAS_SPR_, R_64F, R_64F, cublasDspr_v2, hipblasDspr, rocblas_dspr) \
  X(EACH_, HIPTHRU_BLAS_SPR_, C_32F, C_32F, hipthru_detail_cspr, hipblasCspr, rocblas_cspr) \
  X(EACH_, HIPTHRU_BLAS_SPR_, C_64F, C_64F, hipthru_detail_zspr, hipblasZspr, rocblas_zspr) \
  X(EACH_, HIPTHRU_BLAS_SPR_, C_32F, R_32F, cublasChpr_v2, hipblasChpr, rocblas_chpr) \
  X(EACH_, HIPTHRU_BLAS_SPR_, C_64F, R_64F, cublasZhpr_v2, hipblasZhpr, rocblas_zhpr) \
  X(EACH_, HIPTHRU_BLAS_SYR2_, R_32F, R_32F, cublasSsyr2_v2, hipblasSsyr2, rocblas_ssyr2) \
  X(EACH_, HIPTHRU_BLAS_SYR2_, R_64F, R_64F, cublasDsyr2_v2, hipblasDsyr2, rocblas_dsyr2) \
  X(EACH_, HIPTHRU_BLAS_SYR2_, C_32F, C_32F, cublasCsyr2_v2, hipblasCsyr2, rocblas_csyr2) \
  X(EACH_, HIPTHRU_BLAS_SYR2_, C_64F, C_64F, cublasZsyr2_v2, hipblasZsyr2, rocblas_zsyr2) \
  X(EACH_, HIPTHRU_BLAS_SYR2_, C_32F, C_32F, cublasCher2_v2, hipblasCher2, rocblas_cher2) \
  X(EACH_, HIPTHRU_BLAS_SYR2_, C_64F, C_64F, cublasZher2_v2, hipblasZher2, rocblas_zher2) \
  X(EACH_, HIPTHRU_BLAS_SPR2_, R_32F, R_32F, cublasSspr2_v2, hipblasSspr2, rocblas_sspr2) \
  X(EACH_, HIPTHRU_BLAS_SPR2_, R_64F, R_64F, cublasDspr2_v2, hipblasDspr2, rocblas_dspr2) \
  X(EACH_, HIPTHRU_BLAS_SPR2_, C_32F, C_32F, cublasChpr2_v2, hipblasChpr2, rocblas_chpr2) \
  X(EACH_, HIPTHRU_BLAS_SPR2_, C_64F, C_64F, cublasZhpr2_v2, hipblasZhpr2, rocblas_zhpr2)

#define HIPTHRU_BLAS_PRODUCTS_(X) \
  X(NATIVE_, HIPTHRU_BLAS_GEMM_, R_32F, R_32F, (cublasSgemm_v2, cublasSgemmBatched, cublasSgemmStridedBatched), hipblasSgemm, rocblas_sgemm) \
  X(NATIVE_, HIPTHRU_BLAS_GEMM_, R_64F, R_64F, (cublasDgemm_v2, cublasDgemmBatched, cublasDgemmStridedBatched), hipblasDgemm, rocblas_dgemm) \
  X(NATIVE_, HIPTHRU_BLAS_GEMM_, C_32F, C_32F, (cublasCgemm_v2, cublasCgemmBatched, cublasCgemmStridedBatched), hipblasCgemm, rocblas_cgemm) \
  X(NATIVE_, HIPTHRU_BLAS_GEMM_, C_64F, C_64F, (cublasZgemm_v2, cublasZgemmBatched, cublasZgemmStridedBatched), hipblasZgemm, rocblas_zgemm) \
  X(NATIVE_, HIPTHRU_BLAS_GEMM_, R_16F, R_16F, (hipthru_detail_hgemm, hipthru_detail_hgemm_array, hipthru_detail_hgemm_strided), hipblasHgemm, rocblas_hgemm)

#define HIPTHRU_BLAS_LEVEL_3_(X) \
  X(EACH_, HIPTHRU_BLAS_SYMM_, R_32F, R_32F, cublasSsymm_v2, hipblasSsymm, rocblas_ssymm) \
  X(EACH_, HIPTHRU_BLAS_SYMM_, R_64F, R_64F, cublasDsymm_v2, hipblasDsymm, rocblas_dsymm) \
  X(EACH_, HIPTHRU_BLAS_SYMM_, C_32F, C_32F, cublasCsymm_v2, hipblasCsymm, rocblas_csymm) \
  X(EACH_, HIPTHRU_BLAS_SYMM_, C_64F, C_64F, cublasZsymm_v2, hipblasZsymm, rocblas_zsymm) \
  X(EACH_, HIPTHRU_BLAS_SYMM_, C_32F, C_32F, cublasChemm_v2, hipblasChemm, rocblas_chemm) \
  X(EACH_, HIPTHRU_BLAS_SYMM_, C_64F, C_64F, cublasZhemm_v2, hipblasZhemm, rocblas_zhemm) \
  X(EACH_, HIPTHRU_BLAS_SYRK_, R_32F, R_32F, cublasSsyrk_v2, hipblasSsyrk, rocblas_ssyrk) \
  X(EACH_, HIPTHRU_BLAS_SYRK_, R_64F, R_64F, cublasDsyrk_v2, hipblasDsyrk, rocblas_dsyrk) \
  X(EACH_, HIPTHRU_BLAS_SYRK_, C_32F, C_32F, cublasCsyrk_v2, hipblasCsyrk, rocblas_csyrk) \
  X(EACH_, HIPTHRU_BLAS_SYRK_, C_64F, C_64F, cublasZsyrk_v2, hipblasZsyrk, rocblas_zsyrk) \
  X(EACH_, HIPTHRU_BLAS_SYRK_, C_32F, R_32F, cublasCherk_v2, hipblasCherk, rocblas_cherk) \
  X(EACH_, HIPTHRU_BLAS_SYRK_, C_64F, R_64F, cublasZherk_v2, hipblasZherk, rocblas_zherk) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, R_32F, R_32F, cublasSsyr2k_v2, hipblasSsyr2k, rocblas_ssyr2k) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, R_64F, R_64F, cublasDsyr2k_v2, hipblasDsyr2k, rocblas_dsyr2k) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_32F, C_32F, cublasCsyr2k_v2, hipblasCsyr2k, rocblas_csyr2k) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_64F, C_64F, cublasZsyr2k_v2, hipblasZsyr2k, rocblas_zsyr2k) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_32F, R_32F, cublasCher2k_v2, hipblasCher2k, rocblas_cher2k) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_64F, R_64F, cublasZher2k_v2, hipblasZher2k, rocblas_zher2k) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, R_32F, R_32F, cublasSsyrkx, hipblasSsyrkx, rocblas_ssyrkx) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, R_64F, R_64F, cublasDsyrkx, hipblasDsyrkx, rocblas_dsyrkx) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_32F, C_32F, cublasCsyrkx, hipblasCsyrkx, rocblas_csyrkx) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_64F, C_64F, cublasZsyrkx, hipblasZsyrkx, rocblas_zsyrkx) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_32F, R_32F, cublasCherkx, hipblasCherkx, rocblas_cherkx) \
  X(EACH_, HIPTHRU_BLAS_SYR2K_, C_64F, R_64F, cublasZherkx, hipblasZherkx, rocblas_zherkx) \
  X(EACH_, HIPTHRU_BLAS_TRMM_, R_32F, R_32F, cublasStrmm_v2, hipblasStrmm, rocblas_strmm) \
  X(EACH_, HIPTHRU_BLAS_TRMM_, R_64F, R_64F, cublasDtrmm_v2, hipblasDtrmm, rocblas_dtrmm) \
  X(EACH_, HIPTHRU_BLAS_TRMM_, C_32F, C_32F, cublasCtrmm_v2, hipblasCtrmm, rocblas_ctrmm) \
  X(EACH_, HIPTHRU_BLAS_TRMM_, C_64F, C_64F, cublasZtrmm_v2, hipblasZtrmm, rocblas_ztrmm) \
  X(TRSM_, HIPTHRU_BLAS_TRSM_, R_32F, R_32F, (cublasStrsm_v2, cublasStrsmBatched), hipblasStrsm, rocblas_strsm) \
  X(TRSM_, HIPTHRU_BLAS_TRSM_, R_64F, R_64F, (cublasDtrsm_v2, cublasDtrsmBatched), hipblasDtrsm, rocblas_dtrsm) \
  X(TRSM_, HIPTHRU_BLAS_TRSM_, C_32F, C_32F, (cublasCtrsm_v2, cublasCtrsmBatched), hipblasCtrsm, rocblas_ctrsm) \
  X(TRSM_, HIPTHRU_BLAS_TRSM_, C_64F, C_64F, (cublasZtrsm_v2, cublasZtrsmBatched), hipblasZtrsm, rocblas_ztrsm) \
  X(EACH_, HIPTHRU_BLAS_DGMM_, R_32F, R_32F, cublasSdgmm, hipblasSdgmm, rocblas_sdgmm) \
  X(EACH_, HIPTHRU_BLAS_DGMM_, R_64F, R_64F, cublasDdgmm, hipblasDdgmm, rocblas_ddgmm) \
  X(EACH_, HIPTHRU_BLAS_DGMM_, C_32F, C_32F, cublasCdgmm, hipblasCdgmm, rocblas_cdgmm) \
  X(EACH_, HIPTHRU_BLAS_DGMM_, C_64F, C_64F, cublasZdgmm, hipblasZdgmm, rocblas_zdgmm) \
  X(EACH_, HIPTHRU_BLAS_GEAM_, R_32F, R_32F, cublasSgeam, hipblasSgeam, rocblas_sgeam) \
  X(EACH_, HIPTHRU_BLAS_GEAM_, R_64F, R_64F, cublasDgeam, hipblasDgeam, rocblas_dgeam) \
  X(EACH_, HIPTHRU_BLAS_GEAM_, C_32F, C_32F, cublasCgeam, hipblasCgeam, rocblas_cgeam) \
  X(EACH_, HIPTHRU_BLAS_GEAM_, C_64F, C_64F, cublasZgeam, hipblasZgeam, rocblas_zgeam)

// These have no _64 forms.
#define HIPTHRU_BLAS_NARROW_(X) \
  X(EACH_, HIPTHRU_BLAS_TRTRI_, R_32F, R_32F, hipthru_detail_strtri, hipblasStrtri, rocblas_strtri) \
  X(EACH_, HIPTHRU_BLAS_TRTRI_, R_64F, R_64F, hipthru_detail_dtrtri, hipblasDtrtri, rocblas_dtrtri) \
  X(EACH_, HIPTHRU_BLAS_TRTRI_, C_32F, C_32F, hipthru_detail_ctrtri, hipblasCtrtri, rocblas_ctrtri) \
  X(EACH_, HIPTHRU_BLAS_TRTRI_, C_64F, C_64F, hipthru_detail_ztrtri, hipblasZtrtri, rocblas_ztrtri)

// Their names end in Ex and _ex.
#define HIPTHRU_BLAS_EX_(X) \
  X(EACH_, HIPTHRU_BLAS_SCAL_EX_, ANY_TYPE, ANY_TYPE, hipthru_detail_scal_ex, hipblasScal, rocblas_scal) \
  X(EACH_, HIPTHRU_BLAS_AXPY_EX_, ANY_TYPE, ANY_TYPE, hipthru_detail_axpy_ex, hipblasAxpy, rocblas_axpy) \
  X(EACH_, HIPTHRU_BLAS_DOT_EX_, ANY_TYPE, ANY_TYPE, hipthru_detail_dot_ex, hipblasDot, rocblas_dot) \
  X(EACH_, HIPTHRU_BLAS_DOT_EX_, ANY_TYPE, ANY_TYPE, hipthru_detail_dotc_ex, hipblasDotc, rocblas_dotc) \
  X(EACH_, HIPTHRU_BLAS_NRM2_EX_, ANY_TYPE, ANY_TYPE, cublasNrm2Ex, hipblasNrm2, rocblas_nrm2) \
  X(EACH_, HIPTHRU_BLAS_ROT_EX_, ANY_TYPE, ANY_TYPE, cublasRotEx, hipblasRot, rocblas_rot)

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_ROUTINES_H_
