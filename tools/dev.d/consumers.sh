# shellcheck shell=bash
# Builds the projects of tests/consumers/ outside the checkout, against the tarball unpacked and
# then moved to a path with a space. Adds to the counters of test.sh.

CONSUMERS=(tarball deb cmake_host cmake_hipcc cmake_hip_language cmake_cuda_language
  cmake_find_module cmake_fetch_content make_rocm_path make_library make_hipconfig pkg_config bazel
  rocm_without_llvm rocm_make rocm_cmake rocm_cmake_cxx rocm_fortran rocm_python rocm_own_tests)

# The status of a program that finds no GPU, and of a case that lacks a tool.
SKIPPED=77

source tools/dev.d/consumer_cases.sh

# Ends a case.
skip() {
  echo "$*"
  exit "$SKIPPED"
}

needs() {
  local tool
  for tool; do has "$tool" || skip "there is no $tool"; done
}

# Passes for a right result or, unless a GPU is required, for a program that starts and finds none.
check_program() {
  local status=0
  "$@" || status=$?
  if ((status == SKIPPED)) && [[ ! -v HIPTHRU_REQUIRE_GPU ]]; then
    touch "$scratch/no-gpu"
  else
    ((status == 0))
  fi
}

prepare_consumers() {
  # A GPU server may have no way to install it.
  if can_use_conda; then need_llvm; fi
  configure_demo
  say "building and packing hipthru"
  cmake --build build/demo --parallel "$(nproc)" >/dev/null
  cpack --config build/demo/CPackConfig.cmake -B "$scratch/packages" >/dev/null
  mkdir "$scratch/unpacked"
  tar -xf "$scratch"/packages/*.tar.gz -C "$scratch/unpacked" --strip-components=1
  mv "$scratch/unpacked" "$prefix"
  cp -R tests/consumers "$scratch/projects"
}

run_consumer() {
  local log=$scratch/$1.log status
  mkdir "$scratch/$1"
  # Not in a condition, where errexit would be off for the whole case.
  set +e
  (
    set -e
    cd "$scratch/$1"
    "consumer_$1"
  ) >"$log" 2>&1
  status=$?
  set -e
  if ((status == 0)); then
    passed=$((passed + 1))
    say "$1: passed"
  elif ((status == SKIPPED)); then
    skipped=$((skipped + 1))
    say "$1: skipped, as $(tail -n 1 "$log")"
  else
    failed=$((failed + 1))
    cat "$log" >&2
    say "$1: FAILED"
  fi
}

# check_consumers [NAME]...: must not be called in a condition, or before || or &&.
check_consumers() {
  local name checkout=$PWD prefix
  for name; do
    [[ " ${CONSUMERS[*]} " == *" $name "* ]] || die "'$name' is not one of: ${CONSUMERS[*]}"
  done
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  prefix="$scratch/moved prefix"
  prepare_consumers
  (($# > 0)) || set -- "${CONSUMERS[@]}"
  for name; do run_consumer "$name"; done
  if [[ -e $scratch/no-gpu ]]; then
    skipped=$((skipped + 1))
    say "the programs' results: skipped, as each one started and found no GPU"
  fi
}

run_consumers() {
  check_consumers "$@"
  report_counts
}
