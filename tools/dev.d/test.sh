# shellcheck shell=bash
# Runs the tests under Bazel.

passed=0 failed=0 skipped=0

# The programs that could only skip their cases. Another toolkit would do no more than compile them,
# which is kept for tests/libraries/, since CUB and Thrust change with every toolkit.
idle_tests=()

need_bazel_build() {
  need_compiler
  need_toolkit
  need_bazel
  need_test_libraries
  need_llvm
}

# Adds up the test cases in a GoogleTest report. A program that crashed or did not build has no
# report of that kind, and counts as one failure.
count_cases() {
  if [[ ! -f $1 ]] || ! grep -q '<testcase .* result=' "$1"; then
    failed=$((failed + 1))
    return
  fi
  local counts
  read -ra counts < <(awk '
    /<testcase / { outcome[++cases] = /result="completed"/ ? "passed" : "skipped" }
    /<failure / { outcome[cases] = "failed" }
    END { for (i in outcome) n[outcome[i]]++; print n["passed"] + 0, n["failed"] + 0, n["skipped"] + 0 }
  ' "$1")
  passed=$((passed + counts[0])) failed=$((failed + counts[1])) skipped=$((skipped + counts[2]))
}

# choose_tests QUERY: sets `chosen` to those of its tests that this toolkit can build, and
# `tag_filters` to the options that keep Bazel off the rest, which are counted as skipped.
choose_tests() {
  local wanted="tests($1)" labels lacking=() tag
  say "testing with CUDA $(toolkit_version) at $CUDA_PATH"
  chosen=() tag_filters=()
  if ! has_companions; then
    say "skipping the companion libraries: this toolkit lacks a header in libraries/manifest.tsv"
    lacking+=(companion)
  fi
  if ! has_llvm; then
    say "skipping the ROCm-compatible prefix: there is no LLVM 22 at HIPTHRU_LLVM_PATH"
    lacking+=(llvm)
  fi
  if ((${#lacking[@]} > 0)); then
    local left_out filter=""
    left_out="attr(tags, '$(IFS='|' && echo "${lacking[*]}")', $wanted)"
    skipped=$((skipped + $(bazel query "$left_out" | wc -l)))
    for tag in "${lacking[@]}"; do filter+=${filter:+,}-$tag; done
    tag_filters=("--build_tag_filters=$filter" "--test_tag_filters=$filter")
    wanted+=" except $left_out"
  fi
  labels=$(bazel query "$wanted")
  [[ -z $labels ]] || mapfile -t chosen <<<"$labels"
}

# run_chosen TARGET...: builds the targets, and counts the chosen tests' cases. Sets `undecided` to
# those tests of which no case passed or failed.
run_chosen() {
  local logs test failed_before=$failed status=0
  logs=$(bazel info bazel-testlogs)
  # No earlier report may stand in for a test that no longer builds.
  rm -rf "$logs"
  bazel test "${tag_filters[@]}" --keep_going --test_summary=terse -- "$@" || status=$?
  undecided=()
  for test in "${chosen[@]}"; do
    local path=${test#//} decided=$((passed + failed))
    count_cases "$logs/${path/://}/test.xml"
    if ((passed + failed == decided)); then undecided+=("$test"); fi
  done
  # Whatever else went wrong, such as an example that does not build.
  if ((status != 0 && failed == failed_before)); then failed=$((failed + 1)); fi
}

# test_first_toolkit TARGET...
test_first_toolkit() {
  local test
  choose_tests "set($*)"
  run_chosen "$@"
  for test in "${undecided[@]}"; do
    [[ $test == //tests:libraries/* ]] || idle_tests+=("$test")
  done
}

# test_other_toolkit TARGET...: builds only the tests that can tell something new.
test_other_toolkit() {
  choose_tests "tests(set($*)) except attr(tags, one_toolkit, set($*)) except set(${idle_tests[*]})"
  skipped=$((skipped + ${#idle_tests[@]}))
  if ((${#chosen[@]} > 0)); then run_chosen "${chosen[@]}"; fi
}

# The one flag by which Bazel's users choose the ROCm-compatible prefix.
check_route_flag() {
  if ! has_llvm; then
    skipped=$((skipped + 1))
  elif bazel build --//:route=rocm //examples:saxpy &&
    grep -q 'clang version' bazel-bin/examples/saxpy; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
  fi
}

report_counts() {
  echo "$passed passed, $failed failed, $skipped skipped"
  ((failed == 0))
}

run_tests() {
  local others=() targets=(//tests/... //examples/...) version
  need_bazel_build
  if [[ ${1:-} == --everything ]]; then check_consumers; fi
  if [[ ${1:-} == --all-toolkits || ${1:-} == --everything ]]; then
    shift
    targets=(//...)
    for version in "${SUPPORTED_TOOLKITS[@]}"; do
      [[ $version == "$(toolkit_version)" ]] || others+=("$version")
    done
  fi
  if (($# > 0)); then targets=("$@"); fi
  test_first_toolkit "${targets[@]}"
  if ((${#others[@]} > 0)); then check_route_flag; fi
  for version in "${others[@]}"; do
    use_conda_toolkit "$version"
    test_other_toolkit "${targets[@]}"
  done
  report_counts
}
