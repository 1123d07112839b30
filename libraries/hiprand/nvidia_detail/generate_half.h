// Half-precision output, which cuRAND lacks: floats, rounded. It is C++, as the type is.

#ifndef HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATE_HALF_H_
#define HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATE_HALF_H_

#include <hip/hip_fp16.h>
#include <hiprand/nvidia_detail/generate.h>
#include <hipthru_detail/ptx_kernel.h>

// No result is below `least`, so that a uniform number is never rounded to 0.
static inline hiprandStatus_t hipthru_detail_draw_halves(hiprandGenerator_t generator,
                                                         hipthru_detail_draw draw, __half* output,
                                                         size_t count, float least) {
  static CUkernel kernel;
  static const char kRound[] = HIPTHRU_PTX_ENTRY_ R"((
      .param .u64 from, .param .u64 to, .param .u64 count, .param .f32 least) {
    .reg .u32 block, size, thread; .reg .u64 i, wide; .reg .f32 number, bound; .reg .b16 rounded;
    .reg .pred beyond;
    mov.u32 block, %ctaid.x; mov.u32 size, %ntid.x; mov.u32 thread, %tid.x;
    cvt.u64.u32 i, thread; mad.wide.u32 i, block, size, i;
    ld.param.u64 wide, [count]; setp.ge.u64 beyond, i, wide; @beyond ret;
    ld.param.u64 wide, [from]; mad.lo.u64 wide, i, 4, wide; ld.f32 number, [wide];
    ld.param.f32 bound, [least]; max.f32 number, number, bound; cvt.rn.f16.f32 rounded, number;
    ld.param.u64 wide, [to]; mad.lo.u64 wide, i, 2, wide; st.b16 [wide], rounded;
    ret;
  })";
  hipthru_detail_generator_record* record = hipthru_detail_record_of(generator);
  if (!record) return generator ? HIPRAND_STATUS_TYPE_ERROR : HIPRAND_STATUS_NOT_INITIALIZED;
  if (count == 0) return HIPRAND_STATUS_SUCCESS;
  void* scratch = nullptr;
  const size_t drawn = hipthru_detail_is_quasi(record) ? count : count + count % 2;
  hiprandStatus_t status = hipthru_detail_draw_scratch(generator, record, draw, drawn, &scratch);
  if (record->on_host) {
    const float* numbers = static_cast<const float*>(scratch);
    for (size_t i = 0; i < count && status == HIPRAND_STATUS_SUCCESS; ++i)
      output[i] = __float2half(numbers[i] < least ? least : numbers[i]);
    free(scratch);
  } else if (status == HIPRAND_STATUS_SUCCESS) {
    void* arguments[] = {&scratch, &output, &count, &least};
    if (hipthru_detail_launch_ptx(&kernel, kRound, count, record->stream, arguments) != hipSuccess)
      status = HIPRAND_STATUS_LAUNCH_FAILURE;
  }
  return status;
}

static inline hiprandStatus_t hiprandGenerateUniformHalf(hiprandGenerator_t generator,
                                                         __half* output, size_t count) {
  const hipthru_detail_draw draw = {hipthru_detail_uniform, sizeof(float), 0, 0};
  return hipthru_detail_draw_halves(generator, draw, output, count, 1.0F / 65536);
}

static inline hiprandStatus_t hiprandGenerateNormalHalf(hiprandGenerator_t generator,
                                                        __half* output, size_t count, __half mean,
                                                        __half stddev) {
  const hipthru_detail_draw draw = {hipthru_detail_normal, sizeof(float), __half2float(mean),
                                    __half2float(stddev)};
  return hipthru_detail_draw_halves(generator, draw, output, count, -__builtin_inff());
}

static inline hiprandStatus_t hiprandGenerateLogNormalHalf(hiprandGenerator_t generator,
                                                           __half* output, size_t count,
                                                           __half mean, __half stddev) {
  const hipthru_detail_draw draw = {hipthru_detail_log_normal, sizeof(float), __half2float(mean),
                                    __half2float(stddev)};
  return hipthru_detail_draw_halves(generator, draw, output, count, 0);
}

#endif  // HIPTHRU_LIBRARIES_HIPRAND_NVIDIA_DETAIL_GENERATE_HALF_H_
