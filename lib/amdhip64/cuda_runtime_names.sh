#!/bin/sh
# usage: cuda_runtime_names.sh NM LIBCUDART OUTPUT
# Writes a C++ source that defines each function of the CUDA runtime, as a placeholder.
#
# On AMD, -lamdhip64 is all that an object with kernels needs. Ours call the CUDA runtime, and the
# linker will not take a symbol from a library's dependency. So libamdhip64 is an ELF filter for
# libcudart: the linker sees these names in it, and the loader binds each to libcudart's own.

set -eu
symbols=$("$1" --dynamic --defined-only "$2")
printf '%s\n' "$symbols" | awk '$2 == "T" && $3 ~ /^_*cuda/ {
  sub(/@.*/, "", $3)
  print "extern \"C\" __attribute__((visibility(\"default\"))) void " $3 "() { __builtin_trap(); }"
}' >"$3"
