// hipSPARSE's own calls for one element type. each_type.h includes this file for each of the four,
// and explains its macros.

// The CSR matrix among a call's parameters.
#define HIPTHRU_A_(rows, columns, nnz)                                                        \
  hipthru_detail_hipsparse_csr(descr, rows, columns, nnz, HIPTHRU_DATA_TYPE_, values, starts, \
                               indices)

#include <hipsparse/nvidia_detail/buffer_size.h>
#include <hipsparse/nvidia_detail/typed_lenient.h>
#include <hipsparse/nvidia_detail/typed_removed.h>
#include <hipsparse/nvidia_detail/typed_removed_sparse_results.h>

#undef HIPTHRU_A_
