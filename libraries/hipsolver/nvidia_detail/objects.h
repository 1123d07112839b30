// hipSOLVER's handle and its objects of options, in the plain and the Dn spelling.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_OBJECTS_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_OBJECTS_H_

#include <hipsolver/nvidia_detail/types.h>

#define HIPTHRU_SOLVER_CREATE_(name, T, Cuda, cuda)            \
  HIPTHRU_DENSE_API_ hipsolverStatus_t name(T* object) {       \
    Cuda created = NULL;                                       \
    if (!object) return HIPSOLVER_STATUS_INVALID_VALUE;        \
    const hipsolverStatus_t status = cuda(&created);           \
    if (status == HIPSOLVER_STATUS_SUCCESS) *object = created; \
    return status;                                             \
  }

// A function of a handle or an object, whose other parameter is `value`.
#define HIPTHRU_SOLVER_OPTION_(name, T, Cuda, cuda, Value)           \
  HIPTHRU_DENSE_API_ hipsolverStatus_t name(T object, Value value) { \
    return cuda((Cuda)object, value);                                \
  }

#define HIPTHRU_SOLVER_JACOBI_RESULT_(name, T, Cuda, cuda, Value)                             \
  HIPTHRU_DENSE_API_ hipsolverStatus_t name(hipsolverHandle_t handle, T info, Value* value) { \
    return cuda((cusolverDnHandle_t)handle, (Cuda)info, value);                               \
  }

// clang-format off
#define HIPTHRU_SOLVER_JACOBI_(prefix, Method, method) \
  HIPTHRU_SOLVER_CREATE_(prefix##Create##Method##Info, hipsolver##Method##Info_t, method##Info_t, \
                         cusolverDnCreate##Method##Info) \
  HIPTHRU_DENSE_API_ hipsolverStatus_t prefix##Destroy##Method##Info(hipsolver##Method##Info_t info) { \
    return cusolverDnDestroy##Method##Info((method##Info_t)info); \
  } \
  HIPTHRU_SOLVER_OF_JACOBI_(HIPTHRU_SOLVER_OPTION_, prefix, Method, method, SetMaxSweeps, int) \
  HIPTHRU_SOLVER_OF_JACOBI_(HIPTHRU_SOLVER_OPTION_, prefix, Method, method, SetSortEig, int) \
  HIPTHRU_SOLVER_OF_JACOBI_(HIPTHRU_SOLVER_OPTION_, prefix, Method, method, SetTolerance, double) \
  HIPTHRU_SOLVER_OF_JACOBI_(HIPTHRU_SOLVER_JACOBI_RESULT_, prefix, Method, method, GetResidual, \
      double) \
  HIPTHRU_SOLVER_OF_JACOBI_(HIPTHRU_SOLVER_JACOBI_RESULT_, prefix, Method, method, GetSweeps, int)
#define HIPTHRU_SOLVER_OF_JACOBI_(define, prefix, Method, method, what, Value) \
  define(prefix##X##method##what, hipsolver##Method##Info_t, method##Info_t, \
      cusolverDnX##method##what, Value)

#define HIPTHRU_SOLVER_OF_HANDLE_(prefix, what, Value) \
  HIPTHRU_SOLVER_OPTION_(prefix##what, hipsolverHandle_t, cusolverDnHandle_t, cusolverDn##what, \
      Value)
#define HIPTHRU_SOLVER_OBJECTS_(prefix) \
  HIPTHRU_SOLVER_CREATE_(prefix##Create, hipsolverHandle_t, cusolverDnHandle_t, cusolverDnCreate) \
  HIPTHRU_DENSE_API_ hipsolverStatus_t prefix##Destroy(hipsolverHandle_t handle) { \
    hipthru_detail_forget_handle(handle); \
    return cusolverDnDestroy((cusolverDnHandle_t)handle); \
  } \
  HIPTHRU_SOLVER_OF_HANDLE_(prefix, SetStream, cudaStream_t) \
  HIPTHRU_SOLVER_OF_HANDLE_(prefix, GetStream, cudaStream_t*) \
  HIPTHRU_SOLVER_OF_HANDLE_(prefix, SetDeterministicMode, hipsolverDeterministicMode_t) \
  HIPTHRU_SOLVER_OF_HANDLE_(prefix, GetDeterministicMode, hipsolverDeterministicMode_t*) \
  HIPTHRU_SOLVER_JACOBI_(prefix, Gesvdj, gesvdj) \
  HIPTHRU_SOLVER_JACOBI_(prefix, Syevj, syevj)

HIPTHRU_SOLVER_OBJECTS_(hipsolver)
HIPTHRU_SOLVER_OBJECTS_(hipsolverDn)
HIPTHRU_SOLVER_CREATE_(hipsolverDnCreateParams, hipsolverDnParams_t, cusolverDnParams_t,
    cusolverDnCreateParams)
// clang-format on

HIPTHRU_DENSE_API_ hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t params) {
  return cusolverDnDestroyParams((cusolverDnParams_t)params);
}

HIPTHRU_DENSE_API_ hipsolverStatus_t hipsolverDnSetAdvOptions(hipsolverDnParams_t params,
                                                              hipsolverDnFunction_t function,
                                                              hipsolverAlgMode_t algorithm) {
  return cusolverDnSetAdvOptions((cusolverDnParams_t)params, function, algorithm);
}

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_OBJECTS_H_
