# shellcheck shell=bash
# The formatters and linters. Their versions are pinned, since each release judges a little otherwise.

need_linters() {
  need_bazel
  need_pinned_llvm
  conda_install script-linters shellcheck ruff mypy
  LINTERS=$CACHE/llvm/bin SCRIPT_LINTERS=$CACHE/script-linters/bin
}

# files PATTERN...: our files that match, ended by NULs.
files() {
  git ls-files -z --cached --others --exclude-standard -- "$@" ':!third_party/*/include/*'
}

cxx_files() { files '*.h' '*.hpp' '*.c' '*.cc' '*.cpp' '*.cu' '*.hip'; }

bazel_files() { files '*.bazel' '*.bzl' WORKSPACE; }

format() {
  need_linters
  cxx_files | xargs -0 "$LINTERS/clang-format" -i
  bazel_files | xargs -0 "$CACHE/bazel/bin/buildifier" --lint=fix
  files '*.py' | xargs -0 "$SCRIPT_LINTERS/ruff" format --no-cache --quiet
}

# Sets CLANG_FLAGS. conda's clang would otherwise look only in a system root of its own.
set_clang_flags() {
  local toolkit
  toolkit=$(nvcc_setting INCLUDES)
  CLANG_FLAGS=(--no-default-config --sysroot=/ --gcc-toolchain=/usr "--target=$(g++ -dumpmachine)"
    -std=c++17 -I. -Ilib -Iinterop -Ilibraries -isystem third_party/nlohmann_json/include
    -isystem "$toolkit" -isystem "$toolkit/cccl" ${GTEST_ROOT:+-idirafter "$GTEST_ROOT/include"}
    -D__NV_NO_VECTOR_DEPRECATION_DIAG -DHIPTHRU_TEST_{PREFIX,SOURCES,HIP_INFO}'=""')
}

# tidy PATTERN... -- FLAG...: headers are checked through the sources that include them.
tidy() {
  local patterns=()
  while [[ $1 != -- ]]; do
    patterns+=("$1")
    shift
  done
  shift
  files "${patterns[@]}" |
    xargs -0 -P "$(nproc)" -I{} "$LINTERS/clang-tidy" --quiet {} -- "${CLANG_FLAGS[@]}" "$@"
}

# Most of a test's time would go on GoogleTest, and on hip/, which all the other sources check.
tidy_host_tests() {
  mkdir -p build
  echo '#include <gmock/gmock.h>' >build/gmock.h
  "$LINTERS/clang" "${CLANG_FLAGS[@]}" -fpch-instantiate-templates -x c++-header build/gmock.h -o build/gmock.pch &&
    tidy 'tests/*.cc' -- -include-pch build/gmock.pch --system-header-prefix=hip/
}

# Each as one translation unit, as the builds compile it.
tidy_plugins() {
  local name
  mkdir -p build/lint
  for name in frontend lockstep; do
    files "tools/$name/*.cc" | xargs -0 printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' >"build/lint/$name.cc"
    printf '%s\0' "build/lint/$name.cc"
  done | xargs -0 -P 2 -I{} "$LINTERS/clang-tidy" --quiet {} -- "${CLANG_FLAGS[@]}" -isystem "$CACHE/llvm/include"
}

# The host's pass of each HIP source. Those for the ROCm-compatible prefix get its marker and prelude.
tidy_hip() {
  local status=0 for_rocm=('*_rocm_*.hip' '*_lockstep_*.hip' 'tests/tools/lockstep/*.hip')
  local cuda=(-x cuda --cuda-host-only "--cuda-path=$(nvcc_setting _HERE_)/.." -Wno-unknown-cuda-version)
  tidy '*.hip' '*.cu' '*.cpp' "${for_rocm[@]/#/:!}" -- "${cuda[@]}" -include hip/hip_runtime.h || status=1
  install -D /dev/null build/lint/hip/nvidia_detail/rocm_prefix.h
  tidy "${for_rocm[@]}" -- "${cuda[@]}" -nogpuinc -Ibuild/lint -Ihip/nvidia_detail/amd/toolkit \
    -D__HIP__ -D__HIPCC__ -D__HIP_PLATFORM_AMD__ -D{HIPTHRU_WAVEFRONT_SIZE_,__AMDGCN_WAVEFRONT_SIZE{,__}}=64 \
    '-DHIPTHRU_GFX_TARGET_="gfx90a"' -include hip/nvidia_detail/amd/prelude.h || status=1
  return "$status"
}

# Prints the functions that no test calls, other than the tests that try them all alike. A name in
# a comment is no call.
untested_functions() {
  comm -23 \
    <(grep -oP '\b[FO]\(\K\w*hip\w+' hip/nvidia_detail/runtime/function_list.h | sort -u) \
    <(files 'tests/*.'{h,c,cc,cpp,cu,hip} ':!*_arguments*' ':!*/machine_code_test.cc' |
      xargs -0 grep -ohzP '(?s)(?://[^\n]*|/\*.*?\*/)(*SKIP)(*FAIL)|\b(?:__)?hip[A-Z]\w+' |
      tr '\0' '\n' | sort -u)
}

lint_python() {
  files '*.py' | xargs -0 "$SCRIPT_LINTERS/ruff" format --no-cache --quiet --check &&
    files '*.py' | xargs -0 "$SCRIPT_LINTERS/ruff" check --no-cache --quiet &&
    files '*.py' | xargs -0 "$SCRIPT_LINTERS/mypy" --strict --cache-dir=/dev/null --no-error-summary
}

lint() {
  need_compiler
  need_toolkit
  need_test_libraries
  need_linters
  local status=0
  cxx_files | xargs -0 "$LINTERS/clang-format" --dry-run --Werror || status=1
  bazel_files | xargs -0 "$CACHE/bazel/bin/buildifier" --mode=check --lint=warn || status=1
  "$SCRIPT_LINTERS/shellcheck" --external-sources --check-sourced tools/dev tools/embed.sh \
    lib/amdhip64/cuda_runtime_names.sh tests/support/left_out.sh .ci/run || status=1
  lint_python || status=1
  if untested_functions | grep .; then
    say "no test calls the functions above"
    status=1
  fi
  set_clang_flags
  tidy '*.cc' ':!tests/' ':!tools/frontend/' ':!tools/lockstep/' -- || status=1
  tidy_plugins || status=1
  tidy_host_tests || status=1
  tidy '*.c' -- -std=c11 || status=1
  tidy_hip || status=1
  ((status == 0)) || die "the linters found faults; 'tools/dev format' mends those of format"
  say "the linters found nothing"
}
