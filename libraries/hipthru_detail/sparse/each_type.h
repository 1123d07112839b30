// Includes the header that HIPTHRU_TYPED_HEADER_ names once for each element type, which is how C
// gets templates. This file has no guard, and nor has that one. In it:
//
//   HIPTHRU_PICK_(s, d, c, z)  is the argument for float, double, or one of their complex types.
//   HIPTHRU_T_                 is the element type, which the includer defines with HIPTHRU_PICK_.
//   HIPTHRU_DATA_TYPE_         is its cudaDataType.
//   HIPTHRU_CUSPARSE_(name)    is cuSPARSE's function for it, such as cusparseDname.
//   HIPTHRU_CUDA_ARRAY_(p)     is a pointer to elements, as that function takes it.

#define HIPTHRU_DATA_TYPE_ HIPTHRU_PICK_(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F)
#define HIPTHRU_CUSPARSE_(name) \
  HIPTHRU_PICK_(cusparseS##name, cusparseD##name, cusparseC##name, cusparseZ##name)
#define HIPTHRU_CUDA_ARRAY_(p) ((HIPTHRU_PICK_(float, double, cuComplex, cuDoubleComplex)*)(p))

#define HIPTHRU_PICK_(s, d, c, z) s
#include HIPTHRU_TYPED_HEADER_
#undef HIPTHRU_PICK_
#define HIPTHRU_PICK_(s, d, c, z) d
#include HIPTHRU_TYPED_HEADER_
#undef HIPTHRU_PICK_
#define HIPTHRU_PICK_(s, d, c, z) c
#include HIPTHRU_TYPED_HEADER_
#undef HIPTHRU_PICK_
#define HIPTHRU_PICK_(s, d, c, z) z
#include HIPTHRU_TYPED_HEADER_
#undef HIPTHRU_PICK_

#undef HIPTHRU_DATA_TYPE_
#undef HIPTHRU_CUSPARSE_
#undef HIPTHRU_CUDA_ARRAY_
#undef HIPTHRU_T_
#undef HIPTHRU_TYPED_HEADER_
