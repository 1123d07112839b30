// Runs a cuFFT plan on data that cuFFT may not be able to reach where it lies.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_FFT_EXECUTE_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_FFT_EXECUTE_H_

#include <hipthru_detail/fft/array.h>

#include <cufftXt.h>

// The input or the output of a transform.
struct hipthru_detail_fft_side {
  struct hipthru_detail_fft_array given;
  int repacked;  // cuFFT's plan is for a packed, interleaved copy.
};

// cuFFT wants even real data aligned like a complex number.
static inline int hipthru_detail_fft_needs_copy(const struct hipthru_detail_fft_side* side) {
  return side->repacked || ((uintptr_t)side->given.data & (2 * side->given.scalar_size - 1)) != 0;
}

static inline struct hipthru_detail_fft_array hipthru_detail_fft_as_planned(
    const struct hipthru_detail_fft_side* side) {
  struct hipthru_detail_fft_array array = side->given;
  array.imaginary = NULL;
  if (side->repacked) hipthru_detail_pack_fft_array(&array, array.lengths[0]);
  return array;
}

// `stream` is the plan's. Copies go in slots 0 and 1 of `memory`.
static inline cufftResult hipthru_detail_execute_fft(int plan, int direction,
                                                     const struct hipthru_detail_fft_side* in,
                                                     const struct hipthru_detail_fft_side* out,
                                                     double scale, cudaStream_t stream,
                                                     struct hipthru_detail_block** memory) {
  struct hipthru_detail_fft_array from = hipthru_detail_fft_as_planned(in),
                                  to = hipthru_detail_fft_as_planned(out);
  const int in_place = from.data == to.data && !in->repacked && !out->repacked;
  const int copies_in = hipthru_detail_fft_needs_copy(in),
            copies_out = hipthru_detail_fft_needs_copy(out);
  if (copies_in) {
    const size_t extent = hipthru_detail_fft_extent(&from),
                 other = in_place ? hipthru_detail_fft_extent(&to) : 0;
    from.data =
        (char*)hipthru_detail_stream_block(memory, stream, 0, extent > other ? extent : other);
    if (!from.data) return CUFFT_ALLOC_FAILED;
    if (hipthru_detail_copy_fft_array(&from, &in->given, 1, stream) != hipSuccess)
      return CUFFT_EXEC_FAILED;
  }
  if (copies_out) {
    to.data = in_place ? from.data
                       : (char*)hipthru_detail_stream_block(memory, stream, 1,
                                                            hipthru_detail_fft_extent(&to));
    if (!to.data) return CUFFT_ALLOC_FAILED;
  }
  const cufftResult result = cufftXtExec(plan, from.data, to.data, direction);
  if (result != CUFFT_SUCCESS || (!copies_out && scale == 1)) return result;
  return hipthru_detail_copy_fft_array(&out->given, &to, scale, stream) == hipSuccess
             ? CUFFT_SUCCESS
             : CUFFT_EXEC_FAILED;
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_FFT_EXECUTE_H_
