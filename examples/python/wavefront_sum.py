#!/usr/bin/env python3
"""Compiles a kernel with hiprtc and runs it, through ctypes alone.

Run it after: eval "$(PREFIX/rocm/bin/hipconfig --env)"
"""

import sys
from ctypes import (
    CDLL,
    Array,
    addressof,
    byref,
    c_char,
    c_char_p,
    c_int,
    c_size_t,
    c_void_p,
    create_string_buffer,
    sizeof,
)

SOURCE = b"""
extern "C" __global__ void sum(int* total) {
  int value = threadIdx.x + 1;
  for (int step = warpSize / 2; step > 0; step /= 2) value += __shfl_down(value, step);
  if (threadIdx.x == 0) *total = value;
}
"""
LANES = 64  # A wavefront of gfx90a.
DEVICE_TO_HOST = 2
NO_GPU = 77

hip = CDLL("libamdhip64.so.7")
hiprtc = CDLL("libhiprtc.so.7")
hip.hipGetErrorName.restype = c_char_p


def check(status: int) -> None:
    if status != 0:
        sys.exit(hip.hipGetErrorName(status).decode())


def compile_kernel(source: bytes) -> Array[c_char]:
    program = c_void_p()
    size = c_size_t()
    options = (c_char_p * 1)(b"--offload-arch=gfx90a")
    hiprtc.hiprtcCreateProgram(byref(program), source, b"sum.hip", 0, None, None)
    if hiprtc.hiprtcCompileProgram(program, len(options), options) != 0:
        hiprtc.hiprtcGetProgramLogSize(program, byref(size))
        log = create_string_buffer(size.value)
        hiprtc.hiprtcGetProgramLog(program, log)
        sys.exit(log.value.decode(errors="replace"))
    hiprtc.hiprtcGetCodeSize(program, byref(size))
    code = create_string_buffer(size.value)
    hiprtc.hiprtcGetCode(program, code)
    hiprtc.hiprtcDestroyProgram(byref(program))
    return code


def main() -> int:
    code = compile_kernel(SOURCE)
    if hip.hipGetDeviceCount(byref(c_int())) != 0:
        print("there is no GPU")
        return NO_GPU

    module, kernel, device_total = c_void_p(), c_void_p(), c_void_p()
    total = c_int()
    size = c_size_t(sizeof(total))
    check(hip.hipModuleLoadData(byref(module), code))
    check(hip.hipModuleGetFunction(byref(kernel), module, b"sum"))
    check(hip.hipMalloc(byref(device_total), size))
    arguments = (c_void_p * 1)(addressof(device_total))
    grid, block = (1, 1, 1), (LANES, 1, 1)
    check(hip.hipModuleLaunchKernel(kernel, *grid, *block, 0, None, arguments, None))
    check(hip.hipMemcpy(byref(total), device_total, size, DEVICE_TO_HOST))
    print(f"1 + 2 + ... + {LANES} = {total.value}")
    return 0 if total.value == LANES * (LANES + 1) // 2 else 1


if __name__ == "__main__":
    sys.exit(main())
