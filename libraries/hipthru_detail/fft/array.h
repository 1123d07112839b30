// Where the numbers of a batch of transforms lie, and a kernel that moves them from one such layout
// to another. This gives cuFFT what only AMD takes: planar data, any strides, pointers that are
// aligned only to their scalars, and a scale factor.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_FFT_ARRAY_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_FFT_ARRAY_H_

#include <hipthru_detail/ptx_kernel.h>

// Three axes, the fastest first, and then the batch. An axis that is not used has length 1.
#define HIPTHRU_FFT_AXES_ 4

struct hipthru_detail_fft_array {
  size_t lengths[HIPTHRU_FFT_AXES_];
  size_t strides[HIPTHRU_FFT_AXES_];  // In elements.
  size_t scalar_size;
  size_t parts;  // 1 for real numbers, 2 for complex ones.
  char* data;
  char* imaginary;  // Null, unless the imaginary parts have an array of their own.
};

// Gives the strides of an array whose only gaps pad each row to `row` elements.
static inline void hipthru_detail_pack_fft_array(struct hipthru_detail_fft_array* array,
                                                 size_t row) {
  array->strides[0] = 1;
  for (int i = 1; i < HIPTHRU_FFT_AXES_; ++i)
    array->strides[i] = array->strides[i - 1] * (i == 1 ? row : array->lengths[i - 1]);
}

// A packed array with no data yet. `lengths` are the transform's, and a Hermitian array stores half
// of each row.
static inline struct hipthru_detail_fft_array hipthru_detail_make_fft_array(const size_t* lengths,
                                                                            size_t scalar_size,
                                                                            int is_real,
                                                                            int is_hermitian) {
  struct hipthru_detail_fft_array array = {
      {is_hermitian ? lengths[0] / 2 + 1 : lengths[0], lengths[1], lengths[2], lengths[3]},
      {0},
      scalar_size,
      is_real ? 1U : 2U,
      NULL,
      NULL};
  hipthru_detail_pack_fft_array(&array, array.lengths[0]);
  return array;
}

// The elements that a row takes by default. In place, a real row has room for its spectrum.
static inline size_t hipthru_detail_fft_row(const struct hipthru_detail_fft_array* array,
                                            int in_place) {
  return in_place && array->parts == 1 ? 2 * (array->lengths[0] / 2 + 1) : array->lengths[0];
}

// The bytes from the first element of an interleaved array to the end of its last.
static inline size_t hipthru_detail_fft_extent(const struct hipthru_detail_fft_array* array) {
  size_t last = 0;
  for (int i = 0; i < HIPTHRU_FFT_AXES_; ++i) last += (array->lengths[i] - 1) * array->strides[i];
  return (last + 1) * array->parts * array->scalar_size;
}

// A thread for each scalar. `axes` has five triples: a length, and the byte strides of the source
// and of the target. The first is that of a number's parts.
static inline const char* hipthru_detail_fft_copy_ptx(void) {
  return HIPTHRU_PTX_ENTRY_
      "(.param .u64 from, .param .u64 to, .param .align 8 .b8 axes[120], .param .u32 size,\n"
      " .param .f64 scale) {\n"
      "  .reg .pred %p;\n"
      "  .reg .u32 %a, %b;\n"
      "  .reg .u64 %from, %to, %rest, %next, %index, %axis, %end, %n;\n"
      "  .reg .f16 %half; .reg .f32 %float, %factor; .reg .f64 %double, %scale;\n"
      "  mov.u32 %a, %tid.x; cvt.u64.u32 %rest, %a;\n"
      "  mov.u32 %a, %ctaid.x; mov.u32 %b, %ntid.x; mad.wide.u32 %rest, %a, %b, %rest;\n"
      "  ld.param.u64 %from, [from]; ld.param.u64 %to, [to];\n"
      "  mov.u64 %axis, axes; add.u64 %end, %axis, 120;\n"
      "next_axis:\n"
      "  ld.param.u64 %n, [%axis]; div.u64 %next, %rest, %n;\n"
      "  mul.lo.u64 %index, %next, %n; sub.u64 %index, %rest, %index; mov.u64 %rest, %next;\n"
      "  ld.param.u64 %n, [%axis+8]; mad.lo.u64 %from, %index, %n, %from;\n"
      "  ld.param.u64 %n, [%axis+16]; mad.lo.u64 %to, %index, %n, %to;\n"
      "  add.u64 %axis, %axis, 24; setp.lt.u64 %p, %axis, %end; @%p bra next_axis;\n"
      "  setp.ne.u64 %p, %rest, 0; @%p ret;\n"
      "  ld.param.f64 %scale, [scale]; cvt.rn.f32.f64 %factor, %scale; ld.param.u32 %a, [size];\n"
      "  setp.eq.u32 %p, %a, 8; @%p bra copy_double;\n"
      "  setp.eq.u32 %p, %a, 4; @%p bra copy_float;\n"
      "  ld.b16 %half, [%from]; cvt.f32.f16 %float, %half; mul.f32 %float, %float, %factor;\n"
      "  cvt.rn.f16.f32 %half, %float; st.b16 [%to], %half; ret;\n"
      "copy_float:\n"
      "  ld.f32 %float, [%from]; mul.f32 %float, %float, %factor; st.f32 [%to], %float; ret;\n"
      "copy_double:\n"
      "  ld.f64 %double, [%from]; mul.f64 %double, %double, %scale; st.f64 [%to], %double;\n"
      "}\n";
}

static inline uint64_t hipthru_detail_fft_byte_stride(const struct hipthru_detail_fft_array* array,
                                                      int axis) {
  if (axis < 0)
    return array->imaginary ? (uintptr_t)array->imaginary - (uintptr_t)array->data
                            : array->scalar_size;
  return array->strides[axis] * array->scalar_size * (array->imaginary ? 1 : array->parts);
}

// to = scale * from. They have the same lengths, and are one array or do not overlap.
static inline hipError_t hipthru_detail_copy_fft_array(const struct hipthru_detail_fft_array* to,
                                                       const struct hipthru_detail_fft_array* from,
                                                       double scale, cudaStream_t stream) {
  static CUkernel kernel;
  uint64_t axes[1 + HIPTHRU_FFT_AXES_][3];
  unsigned int size = (unsigned int)to->scalar_size;
  size_t scalars = 1;
  for (int axis = -1; axis < HIPTHRU_FFT_AXES_; ++axis) {
    axes[axis + 1][0] = axis < 0 ? to->parts : to->lengths[axis];
    axes[axis + 1][1] = hipthru_detail_fft_byte_stride(from, axis);
    axes[axis + 1][2] = hipthru_detail_fft_byte_stride(to, axis);
    scalars *= axes[axis + 1][0];
  }
  void* arguments[] = {(void*)&from->data, (void*)&to->data, axes, &size, &scale};
  return hipthru_detail_launch_ptx(&kernel, hipthru_detail_fft_copy_ptx(), scalars, stream,
                                   arguments);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_FFT_ARRAY_H_
