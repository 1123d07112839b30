// The kinds of parameter that blas_signatures.h is written in, and what each becomes.
//
// A signature is a macro that calls F(kind, ...) for each parameter. F is one of these roles:
//
//   DECLARE   the parameters of a public function, in the plain, batched or strided form
//   FORWARD   the arguments that the public function gives to the routine's core
//   ACCEPT    the parameters of the core, which hipBLAS and rocBLAS and all three forms share
//   CHECK     the core's checks
//   FETCH     the copying of arrays of pointers to the host
//   PASS      the arguments to cuBLAS: for one item of the batch, or for its own batched forms
//
// A type is named by a key, such as R_32F or fill. The library that is being defined says what the
// key means to it, in HIPTHRU_BLAS_API_TYPE_ and HIPTHRU_BLAS_API_VALUE_. HIPTHRU_BLAS_INT_ is int,
// or int64_t for the _64 forms.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_PARAMETERS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_PARAMETERS_H_

#include <hipblas-common/nvidia_detail/blas_call.h>

typedef float hipthru_detail_cuda_R_32F;
typedef double hipthru_detail_cuda_R_64F;
typedef cuComplex hipthru_detail_cuda_C_32F;
typedef cuDoubleComplex hipthru_detail_cuda_C_64F;
typedef void hipthru_detail_cuda_R_16F;
typedef void hipthru_detail_cuda_R_16BF;
typedef int hipthru_detail_cuda_R_32I;
typedef int64_t hipthru_detail_cuda_R_64I;
typedef void hipthru_detail_cuda_ANY_TYPE;
typedef cublasOperation_t hipthru_detail_cuda_operation;
typedef cublasFillMode_t hipthru_detail_cuda_fill;
typedef cublasDiagType_t hipthru_detail_cuda_diagonal;
typedef cublasSideMode_t hipthru_detail_cuda_side;
typedef cudaDataType_t hipthru_detail_cuda_datatype;
typedef cublasComputeType_t hipthru_detail_cuda_compute;
typedef cublasGemmAlgo_t hipthru_detail_cuda_algorithm;

// The roles. DECLARE, FORWARD and PASS depend on the form.
#define HIPTHRU_BLAS_DECLARE_PLAIN_(kind, ...) HIPTHRU_BLAS_DECLARE_##kind(PLAIN_, __VA_ARGS__)
#define HIPTHRU_BLAS_DECLARE_ARRAY_(kind, ...) HIPTHRU_BLAS_DECLARE_##kind(ARRAY_, __VA_ARGS__)
#define HIPTHRU_BLAS_DECLARE_STRIDED_(kind, ...) HIPTHRU_BLAS_DECLARE_##kind(STRIDED_, __VA_ARGS__)
#define HIPTHRU_BLAS_FORWARD_PLAIN_(kind, ...) HIPTHRU_BLAS_FORWARD_##kind(PLAIN_, __VA_ARGS__)
#define HIPTHRU_BLAS_FORWARD_ARRAY_(kind, ...) HIPTHRU_BLAS_FORWARD_##kind(ARRAY_, __VA_ARGS__)
#define HIPTHRU_BLAS_FORWARD_STRIDED_(kind, ...) HIPTHRU_BLAS_FORWARD_##kind(STRIDED_, __VA_ARGS__)
#define HIPTHRU_BLAS_ACCEPT_(kind, ...) HIPTHRU_BLAS_ACCEPT_##kind(__VA_ARGS__)
#define HIPTHRU_BLAS_CHECK_(kind, ...) HIPTHRU_BLAS_CHECK_##kind(__VA_ARGS__)
#define HIPTHRU_BLAS_FETCH_(kind, ...) HIPTHRU_BLAS_FETCH_##kind(__VA_ARGS__)
#define HIPTHRU_BLAS_PASS_PLAIN_(kind, ...) HIPTHRU_BLAS_PASS_##kind(PLAIN_, __VA_ARGS__)
#define HIPTHRU_BLAS_PASS_ARRAY_(kind, ...) HIPTHRU_BLAS_PASS_##kind(ARRAY_, __VA_ARGS__)
#define HIPTHRU_BLAS_PASS_STRIDED_(kind, ...) HIPTHRU_BLAS_PASS_##kind(STRIDED_, __VA_ARGS__)

#define HIPTHRU_BLAS_NOTE_(holds, what) \
  hipthru_detail_blas_note(&call, holds, hipthru_detail_saw_##what);

// clang-format off

// ENUM_(key, name). The core has cuBLAS's number for it, or one that is out of range.
#define HIPTHRU_BLAS_DECLARE_ENUM_(form, key, name) , HIPTHRU_BLAS_API_TYPE_(key) name
#define HIPTHRU_BLAS_FORWARD_ENUM_(form, key, name) , HIPTHRU_BLAS_API_VALUE_(key, name)
#define HIPTHRU_BLAS_ACCEPT_ENUM_(key, name) , int name
#define HIPTHRU_BLAS_CHECK_ENUM_(key, name) HIPTHRU_BLAS_CHECK_##key(name)
#define HIPTHRU_BLAS_FETCH_ENUM_(...)
#define HIPTHRU_BLAS_PASS_ENUM_(form, key, name) , (hipthru_detail_cuda_##key)name
#define HIPTHRU_BLAS_CHECK_operation(name) HIPTHRU_BLAS_NOTE_((unsigned)name > 2, bad_value)
#define HIPTHRU_BLAS_CHECK_fill(name) HIPTHRU_BLAS_NOTE_((unsigned)name > 1, bad_value)
#define HIPTHRU_BLAS_CHECK_diagonal HIPTHRU_BLAS_CHECK_fill
#define HIPTHRU_BLAS_CHECK_side HIPTHRU_BLAS_CHECK_fill
#define HIPTHRU_BLAS_CHECK_datatype(name) HIPTHRU_BLAS_NOTE_(name < 0, unknown_type)
#define HIPTHRU_BLAS_CHECK_compute HIPTHRU_BLAS_CHECK_datatype
#define HIPTHRU_BLAS_CHECK_algorithm(name)

// INT_(name, rule). The rules follow.
#define HIPTHRU_BLAS_DECLARE_INT_(form, name, rule) , HIPTHRU_BLAS_INT_ name
#define HIPTHRU_BLAS_FORWARD_INT_(form, name, rule) , name
#define HIPTHRU_BLAS_ACCEPT_INT_(name, rule) , HIPTHRU_BLAS_INT_ name
#define HIPTHRU_BLAS_CHECK_INT_(name, rule) HIPTHRU_BLAS_RULE_##rule(name)
#define HIPTHRU_BLAS_FETCH_INT_(...)
#define HIPTHRU_BLAS_PASS_INT_(form, name, rule) , name
#define HIPTHRU_BLAS_RULE_ANY_(name) hipthru_detail_blas_step(&call, name, 0);
#define HIPTHRU_BLAS_RULE_NONZERO_(name) hipthru_detail_blas_step(&call, name, name == 0);
#define HIPTHRU_BLAS_RULE_BAND_(name) hipthru_detail_blas_size(&call, name, 0, 0);
#define HIPTHRU_BLAS_RULE_EXTENT_(name) \
  hipthru_detail_blas_size(&call, name, 0, hipthru_detail_saw_empty);
#define HIPTHRU_BLAS_RULE_DEPTH_(name) \
  hipthru_detail_blas_size(&call, name, 0, hipthru_detail_saw_no_depth);
#define HIPTHRU_BLAS_RULE_LENGTH_(name) \
  call.saw |= hipthru_detail_saw_level_1; hipthru_detail_blas_size(&call, name, INT64_MIN, \
      hipthru_detail_saw_empty);

// LD_(name, least). AMD takes 0 for a matrix with no rows, and cuBLAS does not.
#define HIPTHRU_BLAS_DECLARE_LD_ HIPTHRU_BLAS_DECLARE_INT_
#define HIPTHRU_BLAS_FORWARD_LD_ HIPTHRU_BLAS_FORWARD_INT_
#define HIPTHRU_BLAS_ACCEPT_LD_ HIPTHRU_BLAS_ACCEPT_INT_
#define HIPTHRU_BLAS_CHECK_LD_(name, least) hipthru_detail_blas_step(&call, name, name < (least));
#define HIPTHRU_BLAS_FETCH_LD_(...)
#define HIPTHRU_BLAS_PASS_LD_(form, name, least) , name > 0 ? name : 1

// SCALAR_(key, type, name). `type` is a cudaDataType_t, in the core's terms.
#define HIPTHRU_BLAS_DECLARE_SCALAR_(form, key, type, name) \
  , const HIPTHRU_BLAS_API_TYPE_(key)* name
#define HIPTHRU_BLAS_FORWARD_SCALAR_(form, key, type, name) , name
#define HIPTHRU_BLAS_ACCEPT_SCALAR_(key, type, name) , const void* name
#define HIPTHRU_BLAS_CHECK_SCALAR_(key, type, name) \
  name = hipthru_detail_blas_scalar(&call, name, type);
#define HIPTHRU_BLAS_FETCH_SCALAR_(...)
#define HIPTHRU_BLAS_PASS_SCALAR_(form, key, type, name) , (const hipthru_detail_cuda_##key*)name

// DATA_(use, key, type, name), a vector or a matrix. `use` is IN_, OUT_ or SPARE_.
#define HIPTHRU_BLAS_DECLARE_DATA_(form, use, key, type, name) \
  , HIPTHRU_BLAS_CONST_##use HIPTHRU_BLAS_POINTER_##form(key, name)
#define HIPTHRU_BLAS_FORWARD_DATA_(form, use, key, type, name) , HIPTHRU_BLAS_BATCH_##form(name)
#define HIPTHRU_BLAS_ACCEPT_DATA_(use, key, type, name) , hipthru_detail_batch name
#define HIPTHRU_BLAS_CHECK_DATA_(use, key, value, name) \
  name.type = value; HIPTHRU_BLAS_NOTE_NULL_##use(name)
#define HIPTHRU_BLAS_FETCH_DATA_(use, key, type, name) \
  hipthru_detail_blas_fetch(&call, &name, batch_count);
#define HIPTHRU_BLAS_PASS_DATA_(form, use, key, type, name) \
  , HIPTHRU_BLAS_ADDRESS_##form(HIPTHRU_BLAS_CONST_##use hipthru_detail_cuda_##key, name)
#define HIPTHRU_BLAS_CONST_IN_ const
#define HIPTHRU_BLAS_CONST_OUT_
#define HIPTHRU_BLAS_CONST_SPARE_ const
#define HIPTHRU_BLAS_NOTE_NULL_SPARE_(name) (void)name;
#define HIPTHRU_BLAS_NOTE_NULL_IN_(name) hipthru_detail_blas_input(&call, &name);
#define HIPTHRU_BLAS_NOTE_NULL_OUT_(name) HIPTHRU_BLAS_NOTE_(!name.data, null_output)
#define HIPTHRU_BLAS_POINTER_PLAIN_(key, name) HIPTHRU_BLAS_API_TYPE_(key)* name
#define HIPTHRU_BLAS_POINTER_ARRAY_(key, name) HIPTHRU_BLAS_API_TYPE_(key)* const name[]
#define HIPTHRU_BLAS_POINTER_STRIDED_ HIPTHRU_BLAS_POINTER_PLAIN_
#define HIPTHRU_BLAS_BATCH_PLAIN_(name) hipthru_detail_strided(name, 0, 0)
#define HIPTHRU_BLAS_BATCH_ARRAY_(name) hipthru_detail_array(name, 0)
#define HIPTHRU_BLAS_BATCH_STRIDED_(name) hipthru_detail_strided(name, 0, stride_##name)
#define HIPTHRU_BLAS_ADDRESS_PLAIN_(T, name) (T*)hipthru_detail_item(&name, item)
#define HIPTHRU_BLAS_ADDRESS_ARRAY_(T, name) (T* const*)name.data
#define HIPTHRU_BLAS_ADDRESS_STRIDED_(T, name) (T*)name.data

// BYTES_ is DATA_ for the _ex forms, which take even an array of pointers as a void*.
#define HIPTHRU_BLAS_DECLARE_BYTES_(form, use, key, type, name) \
  , HIPTHRU_BLAS_CONST_##use void* name
#define HIPTHRU_BLAS_FORWARD_BYTES_ HIPTHRU_BLAS_FORWARD_DATA_
#define HIPTHRU_BLAS_ACCEPT_BYTES_ HIPTHRU_BLAS_ACCEPT_DATA_
#define HIPTHRU_BLAS_CHECK_BYTES_ HIPTHRU_BLAS_CHECK_DATA_
#define HIPTHRU_BLAS_FETCH_BYTES_ HIPTHRU_BLAS_FETCH_DATA_
#define HIPTHRU_BLAS_PASS_BYTES_ HIPTHRU_BLAS_PASS_DATA_

// STRIDE_(name), where the strided form has the stride of that operand.
#define HIPTHRU_BLAS_DECLARE_STRIDE_(form, name) \
  HIPTHRU_BLAS_IF_STRIDED_##form(, HIPTHRU_BLAS_STRIDE_TYPE_ stride_##name)
#define HIPTHRU_BLAS_FORWARD_STRIDE_(...)
#define HIPTHRU_BLAS_ACCEPT_STRIDE_(...)
#define HIPTHRU_BLAS_CHECK_STRIDE_(...)
#define HIPTHRU_BLAS_FETCH_STRIDE_(...)
#define HIPTHRU_BLAS_PASS_STRIDE_(form, name) HIPTHRU_BLAS_IF_STRIDED_##form(, name.stride)
#define HIPTHRU_BLAS_IF_STRIDED_PLAIN_(...)
#define HIPTHRU_BLAS_IF_STRIDED_ARRAY_(...)
#define HIPTHRU_BLAS_IF_STRIDED_STRIDED_(...) __VA_ARGS__

// COUNT_(), where the two batched forms have the number of items.
#define HIPTHRU_BLAS_DECLARE_COUNT_(form, nothing) \
  HIPTHRU_BLAS_IF_BATCHED_##form(, HIPTHRU_BLAS_INT_ batch_count)
#define HIPTHRU_BLAS_FORWARD_COUNT_(form, nothing) , HIPTHRU_BLAS_ITEMS_##form
#define HIPTHRU_BLAS_ACCEPT_COUNT_(...) , HIPTHRU_BLAS_INT_ batch_count
#define HIPTHRU_BLAS_CHECK_COUNT_(...)
#define HIPTHRU_BLAS_FETCH_COUNT_(...)
#define HIPTHRU_BLAS_PASS_COUNT_(form, nothing) HIPTHRU_BLAS_IF_BATCHED_##form(, batch_count)
#define HIPTHRU_BLAS_IF_BATCHED_PLAIN_(...)
#define HIPTHRU_BLAS_IF_BATCHED_ARRAY_(...) __VA_ARGS__
#define HIPTHRU_BLAS_IF_BATCHED_STRIDED_(...) __VA_ARGS__
#define HIPTHRU_BLAS_ITEMS_PLAIN_ 1
#define HIPTHRU_BLAS_ITEMS_ARRAY_ batch_count
#define HIPTHRU_BLAS_ITEMS_STRIDED_ batch_count

// RESULT_(key, type): one number for each item, side by side.
#define HIPTHRU_BLAS_DECLARE_RESULT_(form, key, type) , HIPTHRU_BLAS_API_TYPE_(key)* result
#define HIPTHRU_BLAS_FORWARD_RESULT_(form, key, type) , result
#define HIPTHRU_BLAS_ACCEPT_RESULT_(key, type) , void* result
#define HIPTHRU_BLAS_CHECK_RESULT_(key, type) call.result = hipthru_detail_strided(result, type, 1);
#define HIPTHRU_BLAS_FETCH_RESULT_(...)
#define HIPTHRU_BLAS_PASS_RESULT_(form, key, type) \
  , (hipthru_detail_cuda_##key*)hipthru_detail_item(&call.result, item)

// VALUE_(T, name) reaches the core as it is, and goes no further.
#define HIPTHRU_BLAS_DECLARE_VALUE_(form, T, name) , T name
#define HIPTHRU_BLAS_FORWARD_VALUE_(form, T, name) , name
#define HIPTHRU_BLAS_ACCEPT_VALUE_(T, name) , T name
#define HIPTHRU_BLAS_CHECK_VALUE_(T, name) (void)name;

// REFUSE_(condition, what) is no parameter, but a check that involves several.
#define HIPTHRU_BLAS_DECLARE_REFUSE_(...)
#define HIPTHRU_BLAS_FORWARD_REFUSE_(...)
#define HIPTHRU_BLAS_ACCEPT_REFUSE_(...)
#define HIPTHRU_BLAS_CHECK_REFUSE_ HIPTHRU_BLAS_NOTE_
#define HIPTHRU_BLAS_FETCH_REFUSE_(...)
#define HIPTHRU_BLAS_PASS_REFUSE_(...)

// clang-format on

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_PARAMETERS_H_
