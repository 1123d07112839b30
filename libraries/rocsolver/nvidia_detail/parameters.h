// The macros that rocSOLVER's functions are written with.
//
// As in blas_parameters.h, a signature calls F(kind, ...) for each parameter, with the keys T and R
// for the element type and its real type. A routine's core serves every type and all three forms.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_PARAMETERS_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_PARAMETERS_H_

#include <hipblas-common/nvidia_detail/blas_parameters.h>
#include <rocsolver/nvidia_detail/call.h>

// clang-format off
#define HIPTHRU_ROCSOLVER_DECLARE_PLAIN_(kind, ...) \
  HIPTHRU_ROCSOLVER_DECLARE_##kind(PLAIN_, __VA_ARGS__)
#define HIPTHRU_ROCSOLVER_DECLARE_ARRAY_(kind, ...) \
  HIPTHRU_ROCSOLVER_DECLARE_##kind(ARRAY_, __VA_ARGS__)
#define HIPTHRU_ROCSOLVER_DECLARE_STRIDED_(kind, ...) \
  HIPTHRU_ROCSOLVER_DECLARE_##kind(STRIDED_, __VA_ARGS__)
#define HIPTHRU_ROCSOLVER_FORWARD_PLAIN_(kind, ...) \
  HIPTHRU_ROCSOLVER_FORWARD_##kind(PLAIN_, __VA_ARGS__)
#define HIPTHRU_ROCSOLVER_FORWARD_ARRAY_(kind, ...) \
  HIPTHRU_ROCSOLVER_FORWARD_##kind(ARRAY_, __VA_ARGS__)
#define HIPTHRU_ROCSOLVER_FORWARD_STRIDED_(kind, ...) \
  HIPTHRU_ROCSOLVER_FORWARD_##kind(STRIDED_, __VA_ARGS__)
#define HIPTHRU_ROCSOLVER_ACCEPT_(kind, ...) HIPTHRU_ROCSOLVER_ACCEPT_##kind(__VA_ARGS__)
#define HIPTHRU_ROCSOLVER_FETCH_(kind, ...) HIPTHRU_ROCSOLVER_FETCH_##kind(__VA_ARGS__)

// ENUM_(key, name).
#define HIPTHRU_ROCSOLVER_DECLARE_ENUM_(form, key, name) , hipthru_detail_roc_##key name
#define HIPTHRU_ROCSOLVER_FORWARD_ENUM_(form, key, name) , hipthru_detail_cuda_value_of_##key(name)
#define HIPTHRU_ROCSOLVER_ACCEPT_ENUM_(key, name) , int name
#define HIPTHRU_ROCSOLVER_FETCH_ENUM_(...)

// NUMBER_(key, name).
#define HIPTHRU_ROCSOLVER_DECLARE_NUMBER_ HIPTHRU_ROCSOLVER_DECLARE_ENUM_
#define HIPTHRU_ROCSOLVER_FORWARD_NUMBER_(form, key, name) , name
#define HIPTHRU_ROCSOLVER_ACCEPT_NUMBER_(key, name) , hipthru_detail_roc_##key name
#define HIPTHRU_ROCSOLVER_FETCH_NUMBER_(...)

// MATRIX_(key, name, ld), which the batched form takes as an array of pointers.
#define HIPTHRU_ROCSOLVER_DECLARE_MATRIX_(form, key, name, ld) \
  , hipthru_detail_roc_##key HIPTHRU_ROCSOLVER_POINTER_##form(name), rocblas_int ld \
  HIPTHRU_BLAS_IF_STRIDED_##form(, rocblas_stride stride_##name)
#define HIPTHRU_ROCSOLVER_FORWARD_MATRIX_(form, key, name, ld) \
  , HIPTHRU_ROCSOLVER_BATCH_##form(name, CUDA_##key), ld
#define HIPTHRU_ROCSOLVER_ACCEPT_MATRIX_(key, name, ld) , hipthru_detail_batch name, int ld
#define HIPTHRU_ROCSOLVER_FETCH_MATRIX_(key, name, ld) \
  hipthru_detail_fetch(&call->work, &name, batch_count, arrays++);
#define HIPTHRU_ROCSOLVER_POINTER_PLAIN_(name) * name
#define HIPTHRU_ROCSOLVER_POINTER_ARRAY_(name) * const name[]
#define HIPTHRU_ROCSOLVER_POINTER_STRIDED_(name) * name
#define HIPTHRU_ROCSOLVER_BATCH_PLAIN_(name, type) hipthru_detail_single(name, type)
#define HIPTHRU_ROCSOLVER_BATCH_ARRAY_(name, type) hipthru_detail_array(name, type)
#define HIPTHRU_ROCSOLVER_BATCH_STRIDED_(name, type) \
  hipthru_detail_strided(name, type, stride_##name)

// LIST_(key, name, ...), which both batched forms take with a stride. A leading dimension may
// follow
// the name, as ", int ld" and then as ", ld", each in brackets.
#define HIPTHRU_ROCSOLVER_DECLARE_LIST_(form, key, name, parameter, argument) \
  , hipthru_detail_roc_##key* name HIPTHRU_SOLVER_LIST_ parameter HIPTHRU_BLAS_IF_BATCHED_##form(, \
      rocblas_stride stride_##name)
#define HIPTHRU_ROCSOLVER_FORWARD_LIST_(form, key, name, parameter, argument) \
  , hipthru_detail_strided(name, CUDA_##key, 0 HIPTHRU_BLAS_IF_BATCHED_##form(+ stride_##name)) \
  HIPTHRU_SOLVER_LIST_ argument
#define HIPTHRU_ROCSOLVER_ACCEPT_LIST_(key, name, parameter, argument) \
  , hipthru_detail_batch name HIPTHRU_SOLVER_LIST_ parameter
#define HIPTHRU_ROCSOLVER_FETCH_LIST_(...)

// CONST_LIST_ is a LIST_ that is only read.
#define HIPTHRU_ROCSOLVER_DECLARE_CONST_LIST_(form, key, name, ...) \
  , const hipthru_detail_roc_##key* name HIPTHRU_BLAS_IF_BATCHED_##form(, \
      rocblas_stride stride_##name)
#define HIPTHRU_ROCSOLVER_FORWARD_CONST_LIST_ HIPTHRU_ROCSOLVER_FORWARD_LIST_
#define HIPTHRU_ROCSOLVER_ACCEPT_CONST_LIST_ HIPTHRU_ROCSOLVER_ACCEPT_LIST_
#define HIPTHRU_ROCSOLVER_FETCH_CONST_LIST_(...)

// EACH_(key, name): one number for each item, side by side.
#define HIPTHRU_ROCSOLVER_DECLARE_EACH_(form, key, name) , hipthru_detail_roc_##key* name
#define HIPTHRU_ROCSOLVER_FORWARD_EACH_(form, key, name) \
  , hipthru_detail_strided(name, CUDA_##key, 1)
#define HIPTHRU_ROCSOLVER_ACCEPT_EACH_(key, name) , hipthru_detail_batch name
#define HIPTHRU_ROCSOLVER_FETCH_EACH_(...)

// Shorter spellings, for the signatures.
#define HIPTHRU_ROC_INT_(F, name) F(NUMBER_, R_32I, name)
#define HIPTHRU_ROC_SHAPE_(F) HIPTHRU_ROC_INT_(F, m) HIPTHRU_ROC_INT_(F, n)
#define HIPTHRU_ROC_A_(F, T) F(MATRIX_, T, A, lda)
#define HIPTHRU_ROC_SQUARE_(F, T) HIPTHRU_ROC_INT_(F, n) HIPTHRU_ROC_A_(F, T)
#define HIPTHRU_ROC_TRIANGLE_(F, T) F(ENUM_, fill, uplo) HIPTHRU_ROC_SQUARE_(F, T)
#define HIPTHRU_ROC_LIST_(F, T, name) F(LIST_, T, name, (), ())
#define HIPTHRU_ROC_BLOCK_(F, T, name, ld) F(LIST_, T, name, (, int ld), (, ld))
#define HIPTHRU_ROC_INFO_(F) F(EACH_, R_32I, info)

// In a core's statement: the operand of the item at hand, and its info.
#define HIPTHRU_ROC_AT_(name) hipthru_detail_item(&name, item)
#define HIPTHRU_ROC_INFO_AT_ (int*)hipthru_detail_item(&info, item)

// Defines a routine's core. The statement does one item with `call`. It is run once only to check,
// and `has_outputs` then tests the pointers that it does not. `whole_batch` may do the batch at
// once, and says if it did.
#define HIPTHRU_ROCSOLVER_CORE_(name, signature, has_outputs, whole_batch, ...) \
  static inline rocblas_status hipthru_detail_rocsolver_##name( \
      rocblas_handle handle, int type signature(HIPTHRU_ROCSOLVER_ACCEPT_, ANY_TYPE, R_64F), \
      int batch_count) { \
    hipthru_detail_solver solver = hipthru_detail_rocsolver_start(handle, type), *call = &solver; \
    int64_t item = 0; \
    int arrays = 0; \
    __VA_ARGS__; \
    if (hipthru_detail_rocsolver_proceed(call, has_outputs, batch_count) && \
        (call->is_empty || !(whole_batch))) { \
      signature(HIPTHRU_ROCSOLVER_FETCH_, , ); \
      for (; item < batch_count && hipthru_detail_solver_status(call) == 0; ++item, \
          call->work.loans = 0) \
        __VA_ARGS__; \
    } \
    return hipthru_detail_rocsolver_end(call); \
  }

#define HIPTHRU_ROCSOLVER_FORM_(name, form, core, signature, T, R) \
  HIPTHRU_DENSE_API_ rocblas_status name(rocblas_handle handle signature(HIPTHRU_ROCSOLVER_DECLARE_##form, T, R) \
                                    HIPTHRU_BLAS_IF_BATCHED_##form(, rocblas_int batch_count)) { \
    return hipthru_detail_rocsolver_##core(handle, CUDA_##T signature(HIPTHRU_ROCSOLVER_FORWARD_##form, T, R), \
                                           HIPTHRU_BLAS_ITEMS_##form); \
  }
#define HIPTHRU_ROCSOLVER_ONE_(name, ...) HIPTHRU_ROCSOLVER_FORM_(name, PLAIN_, __VA_ARGS__)
#define HIPTHRU_ROCSOLVER_THREE_(name, ...)                    \
  HIPTHRU_ROCSOLVER_FORM_(name, PLAIN_, __VA_ARGS__)           \
  HIPTHRU_ROCSOLVER_FORM_(name##_batched, ARRAY_, __VA_ARGS__) \
  HIPTHRU_ROCSOLVER_FORM_(name##_strided_batched, STRIDED_, __VA_ARGS__)

// The public functions of a core, for the four types. `forms` is ONE_ or THREE_.
#define HIPTHRU_ROCSOLVER_NAMES_(forms, real, complex, core, signature)                \
  HIPTHRU_ROCSOLVER_##forms(rocsolver_s##real, core, signature, R_32F, R_32F)          \
  HIPTHRU_ROCSOLVER_##forms(rocsolver_d##real, core, signature, R_64F, R_64F)          \
  HIPTHRU_ROCSOLVER_##forms(rocsolver_c##complex, core, signature, C_32F, R_32F)       \
  HIPTHRU_ROCSOLVER_##forms(rocsolver_z##complex, core, signature, C_64F, R_64F)

// A core that is named after its real routine, and its public functions.
#define HIPTHRU_ROCSOLVER_(forms, real, complex, signature, ...) \
  HIPTHRU_ROCSOLVER_CORE_(real, signature, __VA_ARGS__)          \
  HIPTHRU_ROCSOLVER_NAMES_(forms, real, complex, real, signature)
// clang-format on

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_PARAMETERS_H_
