# shellcheck shell=bash
# Runs the benchmarks, and prints and draws their figures. CMake builds them, since GPU machines
# seldom have Bazel.

run_benchmarks() {
  need_compiler
  need_toolkit
  need_cmake
  need_google_libraries
  need_llvm
  local build=build/benchmarks program status=0
  cmake -B "$build" ${GTEST_ROOT:+"-DCMAKE_PREFIX_PATH=$GTEST_ROOT"} --log-level=WARNING >/dev/null
  say "building the benchmarks"
  cmake --build "$build" --target benchmarks --parallel "$(nproc)" >/dev/null
  rm -f "$build"/*.results.json
  for program in "$build"/benchmarks/*_benchmark; do
    "$program" "--benchmark_out=$build/${program##*/}.results.json" "$@" >&2 || status=1
  done
  # A program that the options leave nothing to run writes an empty file.
  find "$build" -maxdepth 1 -name '*.results.json' -empty -delete
  "$build/bin/benchmark_report" "$build/chart.svg" "CUDA $(toolkit_version)" "$build"/*.results.json || status=1
  say "the chart is $build/chart.svg"
  return "$status"
}
