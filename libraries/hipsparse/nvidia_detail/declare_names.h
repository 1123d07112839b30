// Includes cusparse.h, and declares each name of hipSPARSE's that is cuSPARSE's, by the steps that
// real_names.h explains. On the ROCm-compatible prefix, the handles that are void* on AMD are so
// too.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_DECLARE_NAMES_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_DECLARE_NAMES_H_

#include <hipsparse/nvidia_detail/names.h>

#define HIPTHRU_ON_NAME_ HIPTHRU_SAVE_NAME_
HIPTHRU_HIPSPARSE_NAMES_
HIPTHRU_HIPSPARSE_HANDLES_(HIPTHRU_HIPSPARSE_HANDLE_)
#undef HIPTHRU_ON_NAME_

#include <hipsparse/nvidia_detail/generic_renames.h>
#include <hipsparse/nvidia_detail/handle_renames.h>
#include <hipsparse/nvidia_detail/legacy_renames.h>
#include <hipsparse/nvidia_detail/type_renames.h>
// These include cusparse.h, and come here so that they too see its names unchanged.
#include <hipthru_detail/sparse/compression.h>
#include <hipthru_detail/sparse/hybrid.h>
#include <hipthru_detail/sparse/pivot.h>
#include <hipthru_detail/sparse/sparse_product.h>
#include <hipthru_detail/sparse/vector.h>

#if HIPTHRU_ROCM_PREFIX_
#define HIPTHRU_VOID_HANDLE_(name, Pointee) \
  HIPTHRU_DECLARE_VOID_HANDLE_(hipsparse##name, cusparse##name, Pointee, )
HIPTHRU_HIPSPARSE_HANDLES_(HIPTHRU_VOID_HANDLE_)
#undef HIPTHRU_VOID_HANDLE_
#endif

#define HIPTHRU_ON_NAME_ HIPTHRU_DECLARE_NAME_
HIPTHRU_HIPSPARSE_NAMES_
#if !HIPTHRU_ROCM_PREFIX_
HIPTHRU_HIPSPARSE_HANDLES_(HIPTHRU_HIPSPARSE_HANDLE_)
#endif
#undef HIPTHRU_ON_NAME_

#undef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_TYPE_RENAMES_H_
#include <hipsparse/nvidia_detail/type_renames.h>

#if !HIPTHRU_ROCM_PREFIX_
#undef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_RENAMES_H_
#undef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_HANDLE_RENAMES_H_
#undef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_LEGACY_RENAMES_H_
#include <hipsparse/nvidia_detail/generic_renames.h>
#include <hipsparse/nvidia_detail/handle_renames.h>
#include <hipsparse/nvidia_detail/legacy_renames.h>
#elif !defined(__cplusplus)
// C converts a void* to any handle, but not a void** to the address of one.
#define hipsparseCreate(handle) hipsparseCreate((void*)(handle))
#define hipsparseCreateMatDescr(descr) hipsparseCreateMatDescr((void*)(descr))
#define hipsparseCreateColorInfo(info) hipsparseCreateColorInfo((void*)(info))
#define hipsparseCreateSpVec(descr, ...) hipsparseCreateSpVec((void*)(descr), __VA_ARGS__)
#define hipsparseCreateDnVec(descr, ...) hipsparseCreateDnVec((void*)(descr), __VA_ARGS__)
#define hipsparseCreateDnMat(descr, ...) hipsparseCreateDnMat((void*)(descr), __VA_ARGS__)
#define hipsparseCreateConstSpVec(descr, ...) hipsparseCreateConstSpVec((void*)(descr), __VA_ARGS__)
#define hipsparseCreateConstDnVec(descr, ...) hipsparseCreateConstDnVec((void*)(descr), __VA_ARGS__)
#define hipsparseCreateConstDnMat(descr, ...) hipsparseCreateConstDnMat((void*)(descr), __VA_ARGS__)
#endif

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_DECLARE_NAMES_H_
