// The architecture that hipcc and hiprtc compile for when they are left to choose. Each is a
// compute capability, such as 90 for sm_90.

#ifndef HIPTHRU_LIB_NEAREST_GPU_H_
#define HIPTHRU_LIB_NEAREST_GPU_H_

namespace hipthru::detail {

// Turing: the oldest that CUDA 13 compiles for. The driver compiles its PTX for any later GPU.
inline constexpr int kPortableGpu = 75;

// The newest of `supported` whose PTX runs on `gpu`, or 0 if the compiler has dropped that GPU.
template <typename List>
int NearestGpu(int gpu, const List& supported) {
  int nearest = 0;
  for (const int candidate : supported) {
    if (candidate <= gpu && candidate > nearest) nearest = candidate;
  }
  return nearest;
}

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIB_NEAREST_GPU_H_
