// Sharing buffers and images with OpenGL. It needs no OpenGL header, and may come before or after
// any.

#ifndef HIPTHRU_HIP_HIP_GL_INTEROP_H_
#define HIPTHRU_HIP_HIP_GL_INTEROP_H_

#include <hip/hip_runtime_api.h>
#include <hip/nvidia_detail/interop/gl.h>

#endif  // HIPTHRU_HIP_HIP_GL_INTEROP_H_
