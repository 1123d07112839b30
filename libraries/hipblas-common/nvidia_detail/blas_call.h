// One call of hipBLAS or rocBLAS: its arguments checked as AMD checks them, and then its status.
//
// AMD reports a bad enum first and a bad size next. It then succeeds if there is nothing to do, and
// only after that looks at pointers. An input may be null where its scalar is zero.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_CALL_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_CALL_H_

#include <hipblas-common/nvidia_detail/cublas.h>
#include <hipblas-common/nvidia_detail/matrices.h>

// A status is an int: one of cuBLAS's, or one of these, which only rocBLAS tells apart.
enum { hipthru_detail_bad_size = 100, hipthru_detail_bad_pointer, hipthru_detail_only_asked };

// What the arguments have shown so far.
enum {
  hipthru_detail_saw_bad_value = 1,
  hipthru_detail_saw_bad_size = 2,
  hipthru_detail_saw_unknown_type = 4,
  hipthru_detail_saw_empty = 8,
  hipthru_detail_saw_no_depth = 16,  // A product's inner dimension is 0.
  hipthru_detail_saw_level_1 = 32,   // A negative size is then empty, and no error.
  hipthru_detail_saw_null_output = 64,
  hipthru_detail_saw_null_input = 128  // Shifted left by the number of scalars before the input.
};

typedef struct {
  cublasHandle_t handle;
  int status;
  int saw;
  int arrays;
  int scalar_count;
  const void* scalars[2];
  int scalar_types[2];
  cuDoubleComplex aligned[2];  // cuBLAS reads host scalars with CUDA's stricter alignment.
  int null_count;
  hipthru_detail_batch* null_inputs[2];
  int64_t longest, widest;  // The largest size, and the largest leading dimension or increment.
  hipthru_detail_batch result;
  hipthru_detail_work work;
} hipthru_detail_blas;

static inline void hipthru_detail_blas_start(hipthru_detail_blas* call, cublasHandle_t handle) {
  call->handle = handle;
  call->status = handle ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED;
  call->saw = call->arrays = call->scalar_count = call->null_count = 0;
  call->scalars[0] = call->scalars[1] = NULL;  // Or gcc warns, as it loses track of their count.
  call->longest = call->widest = 0;
  call->result.type = -1;
  call->work.handle = NULL;
  call->work.error = cudaSuccess;
}

// Few calls need the stream, so it is asked for only here.
static inline hipthru_detail_work* hipthru_detail_blas_work(hipthru_detail_blas* call) {
  if (!call->work.handle) {
    cudaStream_t stream = NULL;
    cublasGetStream_v2(call->handle, &stream);
    call->work = hipthru_detail_start_work(call->handle, stream);
  }
  return &call->work;
}

static inline int hipthru_detail_blas_on_host(cublasHandle_t handle) {
  cublasPointerMode_t mode = CUBLAS_POINTER_MODE_HOST;
  if (handle) cublasGetPointerMode_v2(handle, &mode);
  return mode == CUBLAS_POINTER_MODE_HOST;
}

static inline void hipthru_detail_blas_note(hipthru_detail_blas* call, int holds, int what) {
  if (holds) call->saw |= what;
}

// Notes `what` if the size is not positive, and a bad size if it is below `least`.
static inline void hipthru_detail_blas_size(hipthru_detail_blas* call, int64_t size, int64_t least,
                                            int what) {
  if (size <= 0) call->saw |= size < least ? (int)hipthru_detail_saw_bad_size : what;
  if (size > call->longest) call->longest = size;
}

static inline void hipthru_detail_blas_step(hipthru_detail_blas* call, int64_t step, int is_bad) {
  if (is_bad) call->saw |= hipthru_detail_saw_bad_size;
  if (step > call->widest || step < -call->widest) call->widest = step > 0 ? step : -step;
}

static inline void hipthru_detail_blas_input(hipthru_detail_blas* call,
                                             hipthru_detail_batch* input) {
  if (input->data) return;
  call->saw |= hipthru_detail_saw_null_input << call->scalar_count;
  if (call->scalar_count == 1) call->null_inputs[call->null_count++] = input;
}

// Gives the scalar as cuBLAS needs it.
static inline const void* hipthru_detail_blas_scalar(hipthru_detail_blas* call, const void* scalar,
                                                     int type) {
  const int place = call->scalar_count++;
  const int unused = !scalar && place == 0 && (call->saw & hipthru_detail_saw_no_depth);
  const int misaligned =
      hipthru_detail_is_complex(type) && ((uintptr_t)scalar & (type == CUDA_C_64F ? 15 : 7)) != 0;
  if (HIPTHRU_UNLIKELY_(unused || misaligned) && hipthru_detail_blas_on_host(call->handle)) {
    __builtin_memset(&call->aligned[place], 0, sizeof call->aligned[place]);
    if (scalar) __builtin_memcpy(&call->aligned[place], scalar, type == CUDA_C_64F ? 16 : 8);
    scalar = &call->aligned[place];
  }
  call->scalars[place] = scalar;
  call->scalar_types[place] = type;
  return scalar;
}

// Reads a scalar in either pointer mode. On the device, that waits for the stream.
static inline cuDoubleComplex hipthru_detail_blas_read(hipthru_detail_blas* call,
                                                       const void* scalar, int type) {
  union {
    double doubles[2];
    float floats[2];
    int32_t integer;
    uint16_t narrow;
  } bits = {{0, 0}};
  const size_t size = (size_t)hipthru_detail_element_size(type);
  if (hipthru_detail_blas_on_host(call->handle)) {
    __builtin_memcpy(&bits, scalar, size);
  } else {
    hipthru_detail_transfer(hipthru_detail_blas_work(call), &bits, scalar, size);
  }
  switch (hipthru_detail_real_size(type)) {
    case 8: return make_cuDoubleComplex(bits.doubles[0], bits.doubles[1]);
    case 2: return make_cuDoubleComplex(hipthru_detail_widen(bits.narrow, type), 0);
    default:
      return type == CUDA_R_32I ? make_cuDoubleComplex(bits.integer, 0)
                                : make_cuDoubleComplex(bits.floats[0], bits.floats[1]);
  }
}

static inline int hipthru_detail_blas_scalar_is(hipthru_detail_blas* call, int place, int value) {
  if (place >= call->scalar_count) return 0;
  const cuDoubleComplex scalar =
      hipthru_detail_blas_read(call, call->scalars[place], call->scalar_types[place]);
  return scalar.x == value && scalar.y == 0;
}

// Whether the operands that are null are all unused.
HIPTHRU_COLD_ static int hipthru_detail_blas_nulls_are_unused(hipthru_detail_blas* call) {
  const int no_product =
      (call->saw & hipthru_detail_saw_no_depth) || hipthru_detail_blas_scalar_is(call, 0, 0);
  if (call->saw & hipthru_detail_saw_null_output) {
    return no_product && (call->scalar_count == 1 || hipthru_detail_blas_scalar_is(call, 1, 1));
  }
  return !(call->saw & hipthru_detail_saw_null_input) &&
         (!(call->saw & hipthru_detail_saw_null_input << 1) || no_product) &&
         (!(call->saw & hipthru_detail_saw_null_input << 2) ||
          hipthru_detail_blas_scalar_is(call, 1, 0));
}

// cuBLAS reads some inputs even when alpha is 0, so it gets zeros for those that are null. A packed
// matrix has no leading dimension.
HIPTHRU_COLD_ static void hipthru_detail_blas_supply_zeros(hipthru_detail_blas* call,
                                                           int64_t count) {
  hipthru_detail_work* work = hipthru_detail_blas_work(call);
  const int type = call->null_inputs[0]->type;
  const int64_t step = (call->saw & hipthru_detail_saw_level_1) || call->widest > call->longest
                           ? call->widest
                           : call->longest;
  const size_t bytes = (size_t)((step + 1) * call->longest * hipthru_detail_element_size(type));
  hipthru_detail_batch zeros = hipthru_detail_single(hipthru_detail_borrow(work, bytes), type);
  hipthru_detail_clear(work, zeros.data, bytes);
  if (call->null_inputs[0]->is_array)
    zeros = hipthru_detail_array(hipthru_detail_pointers(work, zeros, 0, count), type);
  for (int i = 0; i < call->null_count; ++i) *call->null_inputs[i] = zeros;
}

// A reduction of nothing is 0.
HIPTHRU_COLD_ static void hipthru_detail_blas_clear_result(hipthru_detail_blas* call,
                                                           int64_t count) {
  const size_t bytes = (size_t)(count * hipthru_detail_element_size(call->result.type));
  if (hipthru_detail_blas_on_host(call->handle)) {
    __builtin_memset(call->result.data, 0, bytes);
  } else {
    hipthru_detail_clear(hipthru_detail_blas_work(call), call->result.data, bytes);
  }
}

// After every argument has been noted, says whether cuBLAS has anything to do.
static inline int hipthru_detail_blas_has_work(hipthru_detail_blas* call, int64_t count) {
  const int saw = call->saw;
  const int has_result = call->result.type >= 0;
  const int lacks_result = has_result && !call->result.data;
  int status = call->status;
  if (status != CUBLAS_STATUS_SUCCESS) return 0;
  if (saw & hipthru_detail_saw_bad_value) {
    status = CUBLAS_STATUS_INVALID_VALUE;
  } else if ((saw & hipthru_detail_saw_bad_size) ||
             (count < 0 && !(saw & hipthru_detail_saw_level_1))) {
    status = hipthru_detail_bad_size;
  } else if (hipthru_detail_in_size_query(call->handle)) {
    status = hipthru_detail_only_asked;
  } else if (count <= 0) {
    return 0;
  } else if ((saw & hipthru_detail_saw_empty) && !lacks_result) {
    if (has_result) hipthru_detail_blas_clear_result(call, count);
    return 0;
  } else if (saw & hipthru_detail_saw_unknown_type) {
    status = CUBLAS_STATUS_NOT_SUPPORTED;
  } else if (lacks_result || (call->scalar_count > 0 && !call->scalars[0]) ||
             (call->scalar_count > 1 && !call->scalars[1]) ||
             (saw >= hipthru_detail_saw_null_output &&
              !hipthru_detail_blas_nulls_are_unused(call))) {
    status = hipthru_detail_bad_pointer;
  }
  call->status = status;
  if (status != CUBLAS_STATUS_SUCCESS || (saw & hipthru_detail_saw_null_output)) return 0;
  if (call->null_count > 0 && !(saw & hipthru_detail_saw_no_depth))
    hipthru_detail_blas_supply_zeros(call, count);
  return call->work.error == cudaSuccess;
}

static inline void hipthru_detail_blas_fetch(hipthru_detail_blas* call, hipthru_detail_batch* batch,
                                             int64_t count) {
  if (!batch->is_array) return;
  hipthru_detail_fetch(hipthru_detail_blas_work(call), batch, count, call->arrays++);
}

static inline int hipthru_detail_blas_status_of(cudaError_t error) {
  switch (error) {
    case cudaSuccess: return CUBLAS_STATUS_SUCCESS;
    case cudaErrorMemoryAllocation: return CUBLAS_STATUS_ALLOC_FAILED;
    case cudaErrorNotSupported: return CUBLAS_STATUS_NOT_SUPPORTED;
    default: return CUBLAS_STATUS_EXECUTION_FAILED;
  }
}

// 0 while all is well.
static inline int hipthru_detail_blas_status(const hipthru_detail_blas* call) {
  return call->work.error != cudaSuccess ? hipthru_detail_blas_status_of(call->work.error)
                                         : call->status;
}

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_CALL_H_
