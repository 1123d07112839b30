// The parts of a sparse refactorisation that work on the host: joining and splitting the factors,
// and finding where each entry of the matrix lands in them.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPARSE_PATTERNS_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPARSE_PATTERNS_H_

#include <rocsolver/nvidia_detail/refactorisation_info.h>

// A square CSR matrix, counted from 0, with sorted rows.
typedef struct {
  int nonzeros;
  int* starts;
  int* columns;
  char* values;
} hipthru_detail_csr;

static inline hipthru_detail_csr hipthru_detail_csr_of(int nonzeros, int* starts, int* columns,
                                                       void* values) {
  const hipthru_detail_csr matrix = {nonzeros, starts, columns, (char*)values};
  return matrix;
}

static inline int hipthru_detail_csr_is_given(hipthru_detail_csr matrix) {
  return matrix.starts && (matrix.nonzeros == 0 || (matrix.columns && matrix.values));
}

// Makes room on the host for three matrices of up to `nonzeros` entries each.
static inline int hipthru_detail_csr_room(hipthru_detail_solver* call, int n, int64_t nonzeros,
                                          hipthru_detail_csr host[3]) {
  const size_t entries = (size_t)nonzeros + (size_t)n + 1;
  char* memory = (char*)hipthru_detail_borrow_host(&call->work, 3 * entries * 16);
  for (int i = 0; memory && i < 3; ++i, memory += entries * 16) {
    host[i] = hipthru_detail_csr_of(0, (int*)(memory + entries * 8), (int*)(memory + entries * 12),
                                    memory);
    host[i].starts[0] = 0;
  }
  return memory != NULL;
}

static inline void hipthru_detail_csr_transfer(hipthru_detail_solver* call, int n,
                                               hipthru_detail_csr from, hipthru_detail_csr to) {
  const size_t count = (size_t)from.nonzeros;
  hipthru_detail_transfer(&call->work, to.starts, from.starts, sizeof(int) * n + sizeof(int));
  hipthru_detail_transfer(&call->work, to.columns, from.columns, sizeof(int) * count);
  hipthru_detail_transfer(&call->work, to.values, from.values,
                          (size_t)hipthru_detail_element_size(call->type) * count);
}

// Brings a matrix to the host, and says whether it is well formed.
static inline int hipthru_detail_csr_fetch(hipthru_detail_solver* call, int n,
                                           hipthru_detail_csr from, hipthru_detail_csr to) {
  hipthru_detail_csr_transfer(call, n, from, to);
  if (call->work.error != cudaSuccess) return 0;
  int good = to.starts[0] == 0 && to.starts[n] <= from.nonzeros;
  for (int row = 0; good && row < n; ++row) good = to.starts[row] <= to.starts[row + 1];
  for (int at = 0; good && at < to.starts[n]; ++at) good = (unsigned)to.columns[at] < (unsigned)n;
  if (!good) hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
  return good;
}

// Adds to the end of `row` of `to` the entries of that row of `from` whose columns are in [low,
// high).
static inline void hipthru_detail_csr_append(size_t size, int row, hipthru_detail_csr from, int low,
                                             int high, hipthru_detail_csr* to) {
  for (int at = from.starts[row]; at < from.starts[row + 1]; ++at) {
    if (from.columns[at] < low || from.columns[at] >= high) continue;
    to->columns[to->nonzeros] = from.columns[at];
    __builtin_memcpy(to->values + size * to->nonzeros++, from.values + size * at, size);
  }
  to->starts[row + 1] = to->nonzeros;
}

// T = (L - I) + U.
static inline void hipthru_detail_sumlu(hipthru_detail_solver* call, int n,
                                        hipthru_detail_csr lower, hipthru_detail_csr upper,
                                        hipthru_detail_csr factors) {
  const size_t size = (size_t)hipthru_detail_element_size(call->type);
  hipthru_detail_csr host[3];
  if (!hipthru_detail_csr_room(call, n, (int64_t)lower.nonzeros + upper.nonzeros, host) ||
      !hipthru_detail_csr_fetch(call, n, lower, host[0]) ||
      !hipthru_detail_csr_fetch(call, n, upper, host[1])) {
    return;
  }
  for (int row = 0; row < n; ++row) {
    hipthru_detail_csr_append(size, row, host[0], 0, row, &host[2]);
    hipthru_detail_csr_append(size, row, host[1], row, n, &host[2]);
  }
  if (host[2].nonzeros > factors.nonzeros)
    hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  hipthru_detail_csr_transfer(call, n, host[2], factors);
}

static inline void hipthru_detail_splitlu(hipthru_detail_solver* call, int n,
                                          hipthru_detail_csr factors, hipthru_detail_csr lower,
                                          hipthru_detail_csr upper) {
  const size_t size = (size_t)hipthru_detail_element_size(call->type);
  const float narrow_one = 1;
  const double wide_one = 1;
  hipthru_detail_csr host[3];
  if (!hipthru_detail_csr_room(call, n, factors.nonzeros, host) ||
      !hipthru_detail_csr_fetch(call, n, factors, host[0]))
    return;
  for (int row = 0; row < n; ++row) {
    hipthru_detail_csr_append(size, row, host[0], 0, row, &host[1]);
    host[1].columns[host[1].nonzeros] = row;
    __builtin_memcpy(host[1].values + size * host[1].nonzeros++,
                     size == 8 ? (const void*)&wide_one : (const void*)&narrow_one, size);
    host[1].starts[row + 1] = host[1].nonzeros;
    hipthru_detail_csr_append(size, row, host[0], row, n, &host[2]);
  }
  hipthru_detail_csr_transfer(call, n, host[1], lower);
  hipthru_detail_csr_transfer(call, n, host[2], upper);
}

// Fetches a permutation into `buffer`, and inverts it. Says whether it is one.
static inline int hipthru_detail_invert_permutation(hipthru_detail_solver* call, int n,
                                                    const int* order, int* buffer, int* inverse) {
  hipthru_detail_transfer(&call->work, buffer, order, sizeof(int) * n);
  __builtin_memset(inverse, 0xff, sizeof(int) * n);
  for (int i = 0; i < n && call->work.error == cudaSuccess; ++i) {
    if ((unsigned)buffer[i] < (unsigned)n && inverse[buffer[i]] < 0) {
      inverse[buffer[i]] = i;
    } else {
      hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
    }
  }
  return call->work.error == cudaSuccess;
}

static inline int hipthru_detail_compare_ints(const void* a, const void* b) {
  return *(const int*)a - *(const int*)b;
}

// Fills the sources of `info`, for T = P M Q. A Cholesky factor comes from M's lower triangle. An
// entry for which T has no place is left out, as on AMD.
static inline void hipthru_detail_find_sources(hipthru_detail_solver* call, int n,
                                               hipthru_detail_csr matrix,
                                               hipthru_detail_csr factors, const int* row_order,
                                               const int* column_order, rocsolver_rfinfo info) {
  const int is_symmetric = info->mode == rocsolver_rfinfo_mode_cholesky;
  hipthru_detail_csr host[3];
  if (!hipthru_detail_csr_room(
          call, n, matrix.nonzeros > factors.nonzeros ? matrix.nonzeros : factors.nonzeros, host))
    return;
  int *new_row = host[2].starts, *new_column = host[2].columns, *sources = (int*)host[2].values;
  if (!hipthru_detail_csr_fetch(call, n, matrix, host[0]) ||
      !hipthru_detail_csr_fetch(call, n, factors, host[1]) ||
      !hipthru_detail_invert_permutation(call, n, is_symmetric ? column_order : row_order, sources,
                                         new_row) ||
      !hipthru_detail_invert_permutation(call, n, column_order, sources, new_column)) {
    return;
  }
  __builtin_memset(sources, 0xff, sizeof(int) * factors.nonzeros);
  for (int old_row = 0; old_row < n; ++old_row) {
    for (int at = host[0].starts[old_row]; at < host[0].starts[old_row + 1]; ++at) {
      const int first = new_row[old_row], second = new_column[host[0].columns[at]];
      const int mirrored = is_symmetric && second > first;
      const int row = mirrored ? second : first, column = mirrored ? first : second;
      const int* place =
          (const int*)bsearch(&column, host[1].columns + host[1].starts[row],
                              (size_t)(host[1].starts[row + 1] - host[1].starts[row]),
                              sizeof column, hipthru_detail_compare_ints);
      if (place && !(is_symmetric && host[0].columns[at] > old_row))
        sources[place - host[1].columns] = at;
    }
  }
  info->sources = (int*)hipthru_detail_kept_block(&info->blocks, 0, sizeof(int) * factors.nonzeros);
  info->inverse_of_q = (int*)hipthru_detail_kept_block(&info->blocks, 1, sizeof(int) * n);
  if (!info->sources || !info->inverse_of_q)
    hipthru_detail_solver_note(call, CUSOLVER_STATUS_ALLOC_FAILED);
  hipthru_detail_transfer(&call->work, info->sources, sources, sizeof(int) * factors.nonzeros);
  hipthru_detail_transfer(&call->work, info->inverse_of_q, new_column, sizeof(int) * n);
}

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPARSE_PATTERNS_H_
