# shellcheck shell=bash
# One function for each way into a build. consumers.sh runs each in an empty folder, with errexit on.

build_demo_with() {
  "$1/bin/hipcc" "$checkout/examples/saxpy.hip" -o saxpy
  check_program ./saxpy
}

# Fails if a file or a link under the folder names the checkout, or the toolkit that built it.
check_relocatable() {
  local paths=(-e "$checkout/" -e "$(realpath "$checkout")/") toolkit
  toolkit=$(realpath "$(nvcc_setting _HERE_)/..")
  # Those of Debian and of NVIDIA, to which any prefix may refer.
  [[ $toolkit == /usr/lib/* || $toolkit == /usr/local/cuda ]] || paths+=(-e "$toolkit/")
  if grep -rlF --exclude-dir=doc "${paths[@]}" "$1"; then die "those files name one of: ${paths[*]}"; fi
  if find "$1" -lname '/*' -o -xtype l | grep .; then die "those links lead out of the prefix"; fi
}

consumer_tarball() {
  check_relocatable "$prefix"
  build_demo_with "$prefix"
}

consumer_deb() {
  needs dpkg
  local package=("$scratch"/packages/*.deb)
  if dpkg-deb --field "${package[0]}" Depends Recommends | grep -iE 'roc|hip|amd'; then
    die "the package depends on ROCm"
  fi
  mkdir -p root/var/lib/dpkg
  # dpkg insists on ldconfig being on PATH, though this package runs nothing.
  PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD/root" --log="$PWD/log" --force-not-root \
    --force-depends --install "${package[0]}"
  [[ $(cd root && echo * opt/*) == "opt var opt/hipthru" ]] || die "it has files outside /opt/hipthru"
  check_relocatable root/opt/hipthru
  build_demo_with root/opt/hipthru
}

# cmake_project NAME [OPTION]...
cmake_project() {
  cmake -S "$scratch/projects/$1" -B . "${@:2}"
  cmake --build . --parallel "$(nproc)"
  check_program ./app
}

consumer_cmake_host() {
  cmake_project cmake_host "-DCMAKE_PREFIX_PATH=$prefix"
  ./libraries
}

consumer_cmake_hipcc() {
  PATH=$prefix/bin:$PATH cmake_project cmake_hipcc -DCMAKE_CXX_COMPILER=hipcc
}

can_use_conda() { has micromamba || has mamba || has conda; }

# Puts CMake 3.28 or later on PATH, and Ninja.
needs_recent_cmake() {
  printf 'cmake version 3.28\n%s\n' "$(cmake --version | sed 1q)" | sort -V --check=quiet && has ninja && return
  can_use_conda || skip "there is no CMake 3.28 with Ninja"
  conda_install cmake-3.28 cmake=3.28 ninja
  PATH=$CACHE/cmake-3.28/bin:$PATH
}

consumer_cmake_hip_language() {
  needs_recent_cmake
  PATH=$prefix/bin:$CUDA_PATH/bin:$PATH cmake_project cmake_hip_language
}

consumer_cmake_cuda_language() {
  CUDACXX=$CUDA_PATH/bin/nvcc cmake_project cmake_cuda_language "-DHIP_PATH=$prefix"
}

consumer_cmake_find_module() { cmake_project cmake_find_module "-DHIP_PATH=$prefix"; }

consumer_cmake_fetch_content() {
  needs git
  # A repository of the working tree, which may have changes, or no history at all.
  git init --quiet --bare --initial-branch=main hipthru.git
  local git=(git "--git-dir=$PWD/hipthru.git" "--work-tree=$checkout")
  "${git[@]}" add --all
  "${git[@]}" -c user.name=dev -c user.email=dev commit --quiet --no-gpg-sign --message=Snapshot
  cmake_project cmake_fetch_content "-DHIPTHRU_URL=file://$PWD/hipthru.git"
}

# make_target NAME [VARIABLE]...: in a shell that is set up, but for those variables.
make_target() {
  eval "$("$prefix/bin/hipconfig" --env)"
  unset "${@:2}"
  make -f "$scratch/projects/make/Makefile" "VPATH=$scratch/projects/src" "$1"
  check_program ./app
}

consumer_make_rocm_path() { make_target rocm_path; }

consumer_make_hipconfig() { make_target hipconfig CPATH; }

consumer_make_library() {
  [[ -f $(nvcc_setting INCLUDES)/curand.h ]] || skip "the toolkit has no cuRAND"
  make_target library
}

consumer_pkg_config() {
  needs pkg-config
  if [[ $(nvcc_setting _HERE_) -ef /usr/local/cuda/bin ]]; then
    make_target pkg_config CPATH LIBRARY_PATH LD_LIBRARY_PATH
  else
    make_target pkg_config
  fi
}

consumer_bazel() {
  can_use_conda || skip "there is no Bazel"
  [[ -d /usr/share/bazel/rules/cc && -d /usr/share/bazel/tools/skylib ]] ||
    debian_install bazel-rules-cc bazel-skylib
  cd "$checkout"
  need_bazel
  cd "$scratch/projects"
  ln -s "$checkout" "hip thru"
  mkdir -p rules_python/python
  touch rules_python/WORKSPACE rules_python/python/BUILD
  printf '%s\n' 'py_binary = native.py_binary' 'py_test = native.py_test' >rules_python/python/defs.bzl
  cd bazel
  bazel "--output_base=$scratch/bazel" build //... \
    "--override_repository=rules_python=$scratch/projects/rules_python"
  local program
  for program in test on_hip_library on_libhipthru; do check_program "bazel-bin/$program"; done
}

# The rest are for the ROCm-compatible prefix.
use_rocm_prefix() {
  [[ -f $prefix/lib/hipthru/lockstep.so ]] || skip "there is no LLVM 22"
  prefix=$prefix/rocm
  eval "$("$prefix/bin/hipconfig" --env)"
}

consumer_rocm_without_llvm() {
  cp -R "$prefix" bare
  rm -f bare/lib/hipthru/*.so
  if bare/rocm/bin/hipcc "$checkout/examples/saxpy.hip" 2>message; then die "it built with no plug-in"; fi
  [[ $(wc -l <message) == 1 ]]
  grep 'install .*clang-22' message
}

consumer_rocm_make() {
  use_rocm_prefix
  make_target rocm_path
}

consumer_rocm_cmake() {
  use_rocm_prefix
  cmake_project cmake_rocm
}

# With Ninja and C++20, this CMake would scan each source for modules.
consumer_rocm_cmake_cxx() {
  needs_recent_cmake
  use_rocm_prefix
  cmake_project cmake_hipcc -GNinja -DCMAKE_CXX_COMPILER=amdclang++ -DCMAKE_CXX_STANDARD=20
}

# With the kernel from each route's hipcc. The library itself needs no LLVM.
consumer_rocm_fortran() {
  has gfortran || { has apt-get && can_use_conda && debian_install gfortran; } || skip "there is no gfortran"
  local hipcc compilers=("$prefix/bin/hipcc") sources=$checkout/examples/fortran
  if [[ -f $prefix/lib/hipthru/lockstep.so ]]; then compilers+=("$prefix/rocm/bin/hipcc"); fi
  eval "$("$prefix/rocm/bin/hipconfig" --env)"
  for hipcc in "${compilers[@]}"; do
    "$hipcc" -c "$sources/kernels.hip"
    gfortran "$sources/saxpy.f90" kernels.o -L"$ROCM_PATH/lib" -lamdhip64 -lstdc++ -o saxpy
    check_program ./saxpy
  done
}

consumer_rocm_python() {
  needs python3
  use_rocm_prefix
  check_program python3 "$checkout/examples/python/wavefront_sum.py"
}

# Configures the CMake build of the tests, and builds a sample of them with clang.
consumer_rocm_own_tests() {
  has_llvm || skip "there is no LLVM 22"
  cd "$checkout"
  need_google_libraries
  local sample=(atomic_test half_test hiprtc_rocm_test kernel_test texture_fetch_test warp_vote_test)
  cmake -B build/demo -DBUILD_TESTING=ON -DHIPTHRU_TEST_ROUTE=rocm ${GTEST_ROOT:+"-DCMAKE_PREFIX_PATH=$GTEST_ROOT"}
  cmake --build build/demo --parallel "$(nproc)" --target "${sample[@]}"
  ctest --test-dir build/demo --no-tests=error --output-on-failure -R "^($(IFS='|' && echo "${sample[*]}"))\$"
}
