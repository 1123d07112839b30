// The workspaces of hipSOLVER's functions, and the macros that those functions are written with.
//
// A program may give no workspace, where cuSOLVER needs one. In the plain forms, `lwork` counts
// bytes up to ROCm 6 but elements from ROCm 7, with programs written for each. So their sizes are
// reported in bytes, which is enough either way. The Dn forms count elements. A call that is given
// too little uses memory that the handle keeps.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_WORKSPACE_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_WORKSPACE_H_

#include <hipsolver/nvidia_detail/types.h>

// The plain forms report a larger workspace as 0, lest a program multiply it by the size of an
// element.
#define HIPTHRU_SOLVER_LARGEST_REPORT_ ((size_t)64 << 20)

// `lwork` is in units of `unit` bytes.
static inline hipthru_detail_solver hipthru_detail_hipsolver_start(hipsolverHandle_t handle,
                                                                   int type, void* work,
                                                                   int64_t lwork, size_t unit) {
  cudaStream_t stream = NULL;
  const int status = handle ? cusolverDnGetStream((cusolverDnHandle_t)handle, &stream)
                            : HIPSOLVER_STATUS_NOT_INITIALIZED;
  hipthru_detail_solver call =
      hipthru_detail_solver_start((cusolverDnHandle_t)handle, handle, stream, type);
  call.workspace = work;
  call.bytes = (size_t)lwork * unit;
  hipthru_detail_solver_note(
      &call, status == 0 && lwork < 0 ? (int)HIPSOLVER_STATUS_INVALID_VALUE : status);
  return call;
}

static inline hipsolverStatus_t hipthru_detail_hipsolver_end(const hipthru_detail_solver* call) {
  const int status = hipthru_detail_solver_status(call);
  return status >= hipthru_detail_bad_size ? HIPSOLVER_STATUS_INVALID_VALUE
                                           : (hipsolverStatus_t)status;
}

// What differs between the plain and the Dn forms.
#define HIPTHRU_SOLVER_UNIT_hipsolver(T) 1
#define HIPTHRU_SOLVER_UNIT_hipsolverDn(T) sizeof(T)
#define HIPTHRU_SOLVER_PLAIN_hipsolver(...) __VA_ARGS__
#define HIPTHRU_SOLVER_PLAIN_hipsolverDn(...)
#define HIPTHRU_SOLVER_DN_hipsolver(...)
#define HIPTHRU_SOLVER_DN_hipsolverDn(...) __VA_ARGS__

// Defines a size query. The bracketed parameters follow the handle, and the statement works on
// `&call`. It reports up to `largest` bytes, in units of `unit`.
#define HIPTHRU_SOLVER_QUERY_IN_(name, type, Size, unit, largest, parameters, ...)          \
  HIPTHRU_DENSE_API_ hipsolverStatus_t name##_bufferSize(hipsolverHandle_t handle,          \
                                                         HIPTHRU_SOLVER_LIST_ parameters) { \
    hipthru_detail_solver call =                                                            \
        hipthru_detail_hipsolver_start(handle, type, NULL, lwork ? 0 : -1, 1);              \
    hipthru_detail_solver_set_mode(&call, hipthru_detail_solver_measures);                  \
    __VA_ARGS__;                                                                            \
    if (lwork && call.status == 0)                                                          \
      *lwork = (Size)(call.bytes > (largest) ? 0 : call.bytes / (unit));                    \
    return hipthru_detail_hipsolver_end(&call);                                             \
  }
#define HIPTHRU_SOLVER_QUERY_(form, name, T, type, ...)                                \
  HIPTHRU_SOLVER_QUERY_IN_(name, type, int, HIPTHRU_SOLVER_UNIT_##form(T),             \
                           HIPTHRU_SOLVER_PLAIN_##form(HIPTHRU_SOLVER_LARGEST_REPORT_) \
                               HIPTHRU_SOLVER_DN_##form(sizeof(T) * INT32_MAX),        \
                           __VA_ARGS__)

// Defines a routine likewise. `workspace` is the last three arguments of the start, in brackets.
#define HIPTHRU_SOLVER_ROUTINE_IN_(name, type, workspace, parameters, ...)            \
  HIPTHRU_DENSE_API_ hipsolverStatus_t name(hipsolverHandle_t handle,                 \
                                            HIPTHRU_SOLVER_LIST_ parameters) {        \
    hipthru_detail_solver call =                                                      \
        hipthru_detail_hipsolver_start(handle, type, HIPTHRU_SOLVER_LIST_ workspace); \
    __VA_ARGS__;                                                                      \
    return hipthru_detail_hipsolver_end(&call);                                       \
  }
#define HIPTHRU_SOLVER_ROUTINE_(form, name, T, type, ...) \
  HIPTHRU_SOLVER_ROUTINE_IN_(name, type, (work, lwork, HIPTHRU_SOLVER_UNIT_##form(T)), __VA_ARGS__)

// Defines both, where the routine's parameters are the query's up to the workspace. `parameters` is
// a macro, which takes the qualifiers of outputs and of inputs, and the element and real types.
// `more` is what follows lwork or devInfo. The statement may use `devInfo`.
#define HIPTHRU_SOLVER_BOTH_(form, ...) \
  HIPTHRU_SOLVER_PAIR_(HIPTHRU_SOLVER_DN_##form(const), form, __VA_ARGS__)
#define HIPTHRU_SOLVER_CONST_BOTH_(...) HIPTHRU_SOLVER_PAIR_(const, __VA_ARGS__)
#define HIPTHRU_SOLVER_PAIR_(Const, form, name, T, R, type, parameters, more, ...)              \
  HIPTHRU_SOLVER_QUERY_(form, name, T, type,                                                    \
                        (parameters(Const, Const, T, R), int* lwork HIPTHRU_SOLVER_LIST_ more), \
                        int* devInfo = NULL;                                                    \
                        __VA_ARGS__)                                                            \
  HIPTHRU_SOLVER_ROUTINE_(form, name, T, type,                                                  \
                          (parameters(, HIPTHRU_SOLVER_DN_##form(const), T, R), T * work,       \
                           int lwork, int* devInfo HIPTHRU_SOLVER_LIST_ more),                  \
                          __VA_ARGS__)

// Expands define(form, name, T, R, type, ...) for each element type, in the plain and the Dn form.
#define HIPTHRU_SOLVER_FAMILY_(define, real, complex, ...)                                        \
  HIPTHRU_SOLVER_TYPES_(hipsolver, define, S##real, D##real, C##complex, Z##complex, __VA_ARGS__) \
  HIPTHRU_SOLVER_TYPES_(hipsolverDn, define, S##real, D##real, C##complex, Z##complex, __VA_ARGS__)
#define HIPTHRU_SOLVER_TYPES_(form, define, s, d, c, z, ...)                \
  define(form, form##s, float, float, CUDA_R_32F, __VA_ARGS__)              \
      define(form, form##d, double, double, CUDA_R_64F, __VA_ARGS__)        \
          define(form, form##c, hipComplex, float, CUDA_C_32F, __VA_ARGS__) \
              define(form, form##z, hipDoubleComplex, double, CUDA_C_64F, __VA_ARGS__)

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_WORKSPACE_H_
