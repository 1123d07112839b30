// HIP's host API. It is valid C99 and C++11, and needs no CUDA compiler.

#ifndef HIPTHRU_HIP_HIP_RUNTIME_API_H_
#define HIPTHRU_HIP_HIP_RUNTIME_API_H_

#include <hip/hip_version.h>
#include <hip/nvidia_detail/common_api.h>

#ifndef HIPTHRU_COMMON_API_ONLY_
#include <hip/nvidia_detail/array.h>
#include <hip/nvidia_detail/array_copy.h>
#include <hip/nvidia_detail/batch.h>
#include <hip/nvidia_detail/device_choice.h>
#include <hip/nvidia_detail/device_config.h>
#include <hip/nvidia_detail/device_properties_r0000.h>
#include <hip/nvidia_detail/driver_context.h>
#include <hip/nvidia_detail/external_memory.h>
#include <hip/nvidia_detail/external_semaphore.h>
#include <hip/nvidia_detail/function.h>
#include <hip/nvidia_detail/graph.h>
#include <hip/nvidia_detail/graph_any_node.h>
#include <hip/nvidia_detail/graph_batch_node.h>
#include <hip/nvidia_detail/graph_driver_node.h>
#include <hip/nvidia_detail/graph_exec.h>
#include <hip/nvidia_detail/graph_symbol_node.h>
#include <hip/nvidia_detail/graphics_resource.h>
#include <hip/nvidia_detail/host_function.h>
#include <hip/nvidia_detail/ipc.h>
#include <hip/nvidia_detail/launch_ext.h>
#include <hip/nvidia_detail/launch_legacy.h>
#include <hip/nvidia_detail/launch_multi_device.h>
#include <hip/nvidia_detail/library.h>
#include <hip/nvidia_detail/malloc_async.h>
#include <hip/nvidia_detail/malloc_ext.h>
#include <hip/nvidia_detail/memcpy_descriptor.h>
#include <hip/nvidia_detail/memory_pool.h>
#include <hip/nvidia_detail/mipmapped_array.h>
#include <hip/nvidia_detail/module.h>
#include <hip/nvidia_detail/module_texture.h>
#include <hip/nvidia_detail/occupancy.h>
#include <hip/nvidia_detail/peer.h>
#include <hip/nvidia_detail/per_thread.h>
#include <hip/nvidia_detail/per_thread_blocking.h>
#include <hip/nvidia_detail/physical_memory.h>
#include <hip/nvidia_detail/pointer_attribute.h>
#include <hip/nvidia_detail/profiler.h>
#include <hip/nvidia_detail/stream_attribute.h>
#include <hip/nvidia_detail/stream_capture.h>
#include <hip/nvidia_detail/stream_cu_mask.h>
#include <hip/nvidia_detail/stream_value.h>
#include <hip/nvidia_detail/surface_object.h>
#include <hip/nvidia_detail/tex_ref_getters.h>
#include <hip/nvidia_detail/tex_ref_setters.h>
#include <hip/nvidia_detail/texture_bind.h>
#include <hip/nvidia_detail/texture_object.h>
#include <hip/nvidia_detail/tracing.h>
#include <hip/nvidia_detail/user_object.h>
#include <hip/nvidia_detail/virtual_memory.h>

// Last, since it names every function.
#include <hip/nvidia_detail/proc_address.h>
#endif

#endif  // HIPTHRU_HIP_HIP_RUNTIME_API_H_

// The rest is outside the guard, since hipcc includes this header before a program's first line.

// `texture` is too common a name to take from a file that never asks for HIP.
#if !defined(HIPTHRU_IN_PRELUDE_) && !defined(HIPTHRU_COMMON_API_ONLY_)
#include <hip/nvidia_detail/texture_bind_overloads.h>
#include <hip/nvidia_detail/texture_fetch.h>
#include <hip/nvidia_detail/texture_template.h>
#endif

// By now nvcc has chosen the default stream, and going on would quietly give the other one.
#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && !defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#error \
    "HIP_API_PER_THREAD_DEFAULT_STREAM came too late: pass it to hipcc with -D, or pass --default-stream per-thread to nvcc"
#endif
