// Registering OpenGL's buffers and images, and finding the devices behind a context.
//
// CUDA's own header for this includes <GL/gl.h>, which may not be installed and which loaders such
// as GLEW refuse to follow. So CUDA's three functions are declared here, under private names that
// cannot clash with that header if a program includes it too.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_GL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_GL_H_

#include <hip/nvidia_detail/interop/graphics_resource.h>

// Every OpenGL header has the same two lines. C99 alone objects to a repeated typedef.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
typedef unsigned int GLuint;
typedef unsigned int GLenum;
#pragma GCC diagnostic pop

// CUDA's numbers.
typedef enum hipGLDeviceList HIPTHRU_ANY_INT_ {
  hipGLDeviceListAll = 1,
  hipGLDeviceListCurrentFrame = 2,
  hipGLDeviceListNextFrame = 3
} hipGLDeviceList;

cudaError_t hipthru_detail_gl_get_devices(unsigned int* count, int* devices, unsigned int capacity,
                                          unsigned int list) __asm__("cudaGLGetDevices");
cudaError_t hipthru_detail_gl_register_buffer(
    cudaGraphicsResource_t* resource, GLuint buffer,
    unsigned int flags) __asm__("cudaGraphicsGLRegisterBuffer");
cudaError_t hipthru_detail_gl_register_image(
    cudaGraphicsResource_t* resource, GLuint image, GLenum target,
    unsigned int flags) __asm__("cudaGraphicsGLRegisterImage");

// Whether `flags` names at most one kind of access, and nothing else.
static inline int hipthru_detail_is_gl_access(unsigned int flags) {
  return flags == hipGraphicsRegisterFlagsNone || flags == hipGraphicsRegisterFlagsReadOnly ||
         flags == hipGraphicsRegisterFlagsWriteDiscard;
}

static inline int hipthru_detail_are_gl_image_flags(unsigned int flags) {
  const unsigned int uses =
      hipGraphicsRegisterFlagsSurfaceLoadStore | hipGraphicsRegisterFlagsTextureGather;
  return hipthru_detail_is_gl_access(flags & ~uses);
}

// HIP calls a name that OpenGL does not know an invalid value. CUDA has two codes for it.
static inline hipError_t hipthru_detail_gl_registered(cudaError_t error) {
  HIPTHRU_REQUIRE_(error != cudaErrorInvalidResourceHandle, hipErrorInvalidValue);
  return (hipError_t)error;
}

static inline hipError_t hipGLGetDevices(unsigned int* count, int* devices, unsigned int capacity,
                                         hipGLDeviceList list) {
  HIPTHRU_REQUIRE_(count && devices && capacity > 0, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(list >= hipGLDeviceListAll && list <= hipGLDeviceListNextFrame,
                   hipErrorInvalidValue);
  return (hipError_t)hipthru_detail_gl_get_devices(count, devices, capacity, (unsigned int)list);
}

static inline hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource** resource, GLuint buffer,
                                                     unsigned int flags) {
  HIPTHRU_REQUIRE_(resource && hipthru_detail_is_gl_access(flags), hipErrorInvalidValue);
  return hipthru_detail_gl_registered(hipthru_detail_gl_register_buffer(resource, buffer, flags));
}

static inline hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource** resource, GLuint image,
                                                    GLenum target, unsigned int flags) {
  HIPTHRU_REQUIRE_(resource && hipthru_detail_are_gl_image_flags(flags), hipErrorInvalidValue);
  return hipthru_detail_gl_registered(
      hipthru_detail_gl_register_image(resource, image, target, flags));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_GL_H_
