// rocSPARSE's routines for one element type. each_type.h includes this file for each of the four,
// and explains its macros.

#define HIPTHRU_REAL_T_ HIPTHRU_PICK_(float, double, float, double)

#include <rocsparse/nvidia_detail/typed_banded.h>
#include <rocsparse/nvidia_detail/typed_block_conversions.h>
#include <rocsparse/nvidia_detail/typed_conversions.h>
#include <rocsparse/nvidia_detail/typed_factorisations.h>
#include <rocsparse/nvidia_detail/typed_oblong_blocks.h>
#include <rocsparse/nvidia_detail/typed_products.h>
#include <rocsparse/nvidia_detail/typed_solves.h>
#include <rocsparse/nvidia_detail/typed_sparse_results.h>
#include <rocsparse/nvidia_detail/typed_vectors.h>
#if HIPTHRU_PICK_(1, 1, 0, 0)
#include <rocsparse/nvidia_detail/typed_prune.h>
#endif

#undef HIPTHRU_REAL_T_
