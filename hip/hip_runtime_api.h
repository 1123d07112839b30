// HIP's host API. It is valid C99 and C++11, and needs no CUDA compiler.

#ifndef HIPTHRU_HIP_HIP_RUNTIME_API_H_
#define HIPTHRU_HIP_HIP_RUNTIME_API_H_

#include <hip/hip_version.h>
#include <hip/nvidia_detail/base/data_type.h>
#include <hip/nvidia_detail/graph/graph.h>
#include <hip/nvidia_detail/graph/graph_any_node.h>
#include <hip/nvidia_detail/graph/graph_batch_node.h>
#include <hip/nvidia_detail/graph/graph_driver_node.h>
#include <hip/nvidia_detail/graph/graph_exec.h>
#include <hip/nvidia_detail/graph/graph_symbol_node.h>
#include <hip/nvidia_detail/graph/stream_capture.h>
#include <hip/nvidia_detail/graph/user_object.h>
#include <hip/nvidia_detail/interop/external_memory.h>
#include <hip/nvidia_detail/interop/external_semaphore.h>
#include <hip/nvidia_detail/interop/graphics_resource.h>
#include <hip/nvidia_detail/memory/batch.h>
#include <hip/nvidia_detail/memory/host_memory.h>
#include <hip/nvidia_detail/memory/malloc.h>
#include <hip/nvidia_detail/memory/malloc_async.h>
#include <hip/nvidia_detail/memory/malloc_ext.h>
#include <hip/nvidia_detail/memory/managed_memory.h>
#include <hip/nvidia_detail/memory/memcpy.h>
#include <hip/nvidia_detail/memory/memcpy_descriptor.h>
#include <hip/nvidia_detail/memory/memory_pool.h>
#include <hip/nvidia_detail/memory/memset.h>
#include <hip/nvidia_detail/memory/physical_memory.h>
#include <hip/nvidia_detail/memory/pointer_attribute.h>
#include <hip/nvidia_detail/memory/symbol.h>
#include <hip/nvidia_detail/memory/virtual_memory.h>
#include <hip/nvidia_detail/runtime/device.h>
#include <hip/nvidia_detail/runtime/device_attribute.h>
#include <hip/nvidia_detail/runtime/device_choice.h>
#include <hip/nvidia_detail/runtime/device_config.h>
#include <hip/nvidia_detail/runtime/device_properties.h>
#include <hip/nvidia_detail/runtime/device_properties_r0000.h>
#include <hip/nvidia_detail/runtime/driver_context.h>
#include <hip/nvidia_detail/runtime/error.h>
#include <hip/nvidia_detail/runtime/event.h>
#include <hip/nvidia_detail/runtime/function.h>
#include <hip/nvidia_detail/runtime/host_function.h>
#include <hip/nvidia_detail/runtime/ipc.h>
#include <hip/nvidia_detail/runtime/launch.h>
#include <hip/nvidia_detail/runtime/launch_ext.h>
#include <hip/nvidia_detail/runtime/launch_hook.h>
#include <hip/nvidia_detail/runtime/launch_legacy.h>
#include <hip/nvidia_detail/runtime/launch_multi_device.h>
#include <hip/nvidia_detail/runtime/library.h>
#include <hip/nvidia_detail/runtime/module.h>
#include <hip/nvidia_detail/runtime/occupancy.h>
#include <hip/nvidia_detail/runtime/peer.h>
#include <hip/nvidia_detail/runtime/per_thread.h>
#include <hip/nvidia_detail/runtime/per_thread_blocking.h>
#include <hip/nvidia_detail/runtime/profiler.h>
#include <hip/nvidia_detail/runtime/stream.h>
#include <hip/nvidia_detail/runtime/stream_attribute.h>
#include <hip/nvidia_detail/runtime/stream_cu_mask.h>
#include <hip/nvidia_detail/runtime/stream_value.h>
#include <hip/nvidia_detail/runtime/tracing.h>
#include <hip/nvidia_detail/texture/array.h>
#include <hip/nvidia_detail/texture/array_copy.h>
#include <hip/nvidia_detail/texture/mipmapped_array.h>
#include <hip/nvidia_detail/texture/module_texture.h>
#include <hip/nvidia_detail/texture/surface_object.h>
#include <hip/nvidia_detail/texture/tex_ref_getters.h>
#include <hip/nvidia_detail/texture/tex_ref_setters.h>
#include <hip/nvidia_detail/texture/texture_bind.h>
#include <hip/nvidia_detail/texture/texture_object.h>

// Last, since it names every function.
#include <hip/nvidia_detail/runtime/proc_address.h>

#endif  // HIPTHRU_HIP_HIP_RUNTIME_API_H_

// The rest is outside the guard, since hipcc includes this header before a program's first line.

// `texture` is too common a name to take from a file that never asks for HIP.
#ifndef HIPTHRU_IN_PRELUDE_
#include <hip/nvidia_detail/texture/texture_bind_overloads.h>
#include <hip/nvidia_detail/texture/texture_fetch.h>
#include <hip/nvidia_detail/texture/texture_template.h>
#endif

// By now nvcc has chosen the default stream, and going on would quietly give the other one.
#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && !defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#error \
    "HIP_API_PER_THREAD_DEFAULT_STREAM came too late: pass it to hipcc with -D, or pass --default-stream per-thread to nvcc"
#endif
