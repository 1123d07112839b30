# shellcheck shell=bash
# Finds what tools/dev needs, or installs it: from conda-forge into the cache folder where that works,
# and else from Debian.

CACHE=${HIPTHRU_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hipthru}
SUPPORTED_TOOLKITS=(12.6 13.0)

say() { printf 'dev: %s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

has_header() { g++ -x c++ -E -include "$1" /dev/null >/dev/null 2>&1; }

# conda_install FOLDER PACKAGE...: leaves the packages in $CACHE/FOLDER.
conda_install() {
  local folder=$CACHE/$1 client
  shift
  # Written last, so that an install that was cut short is done again.
  [[ -f $folder/.packages && $(<"$folder/.packages") == "$*" ]] && return
  for client in micromamba mamba conda ""; do has "$client" && break; done
  [[ -n $client ]] || die "micromamba, mamba or conda must be on PATH, to install: $*"
  say "installing from conda-forge into $folder: $*"
  rm -rf "$folder"
  mkdir -p "$CACHE"
  "$client" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  printf '%s\n' "$*" >"$folder/.packages"
}

debian_install() {
  has apt-get || die "install your system's equivalent of these Debian packages: $*"
  say "installing with apt-get: $*"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >&2
}

need_compiler() {
  { has g++ && has make; } || debian_install g++ make
}

need_cmake() {
  has cmake && return
  conda_install cmake cmake
  PATH=$PATH:$CACHE/cmake/bin
}

# Prints the version of the toolkit that hipcc would use, if there is one.
toolkit_version() {
  "${CUDA_PATH:+$CUDA_PATH/bin/}nvcc" --version 2>/dev/null | sed -n 's/.*release \([0-9.]*\),.*/\1/p' || true
}

# Installs that version of CUDA and exports CUDA_PATH. clang-tidy needs a header of cuRAND's.
use_conda_toolkit() {
  conda_install "cuda-$1" "cuda-version=$1" "cuda-nvcc=$1" cuda-cudart-dev cuda-cudart-static cuda-nvrtc-dev libcurand-dev
  export CUDA_PATH=$CACHE/cuda-$1
}

need_toolkit() {
  if [[ -n ${CUDA_PATH:-} ]]; then
    [[ -x $CUDA_PATH/bin/nvcc ]] || die "CUDA_PATH is '$CUDA_PATH', which has no bin/nvcc"
  elif has nvcc && printf '%s\n' "${SUPPORTED_TOOLKITS[0]}" "$(toolkit_version)" | sort --version-sort --check=quiet; then
    CUDA_PATH=$(dirname "$(dirname "$(realpath "$(command -v nvcc)")")")
    export CUDA_PATH
  elif (($(g++ -dumpversion | cut -d. -f1) <= 13)); then
    # The oldest runs on the most drivers, but it refuses any later GCC.
    use_conda_toolkit "${SUPPORTED_TOOLKITS[0]}"
  else
    use_conda_toolkit "${SUPPORTED_TOOLKITS[-1]}"
  fi
}

# nvcc_setting NAME: the first path in one of nvcc's own settings. CUDA_PATH does not tell where the
# toolkit's parts are, since its nvcc may be a script that runs the real one.
nvcc_setting() {
  { "$CUDA_PATH/bin/nvcc" --dryrun no-input 2>&1 || true; } | sed -n "s|^#\$ $1=[^/]*\([^\"]*\).*|\1|p"
}

# Whether the toolkit has every header that the manifest's libraries stand on.
has_companions() {
  awk -F '\t' 'NR > 1 && $5 != "-" { print "#include <" $5 ">" }' libraries/manifest.tsv |
    g++ -x c++ -E -isystem "$(nvcc_setting INCLUDES)" - >/dev/null 2>&1
}

# clang with the headers that our plug-ins are built on, and the linters. The version is pinned,
# since each release of those judges a little otherwise.
need_pinned_llvm() {
  conda_install llvm clangxx=22.1 clangdev=22.1 llvmdev=22.1 llvm-tools=22.1 clang-tools=22.1 \
    compiler-rt=22.1 llvm-openmp
}

# Exports HIPTHRU_LLVM_PATH. A user's own choice stands, and NONE does without.
need_llvm() {
  [[ -z ${HIPTHRU_LLVM_PATH:-} ]] || return 0
  need_pinned_llvm
  export HIPTHRU_LLVM_PATH=$CACHE/llvm
}

has_llvm() { [[ -d ${HIPTHRU_LLVM_PATH:-NONE}/lib/clang/22 ]]; }

need_bazel() {
  conda_install bazel "bazel=$(<.bazelversion)" buildifier
}

bazel() {
  JAVA_HOME=$CACHE/bazel/lib/jvm "$CACHE/bazel/bin/bazel" "$@"
}

need_google_libraries() {
  if ! { has_header gmock/gmock.h && has_header benchmark/benchmark.h; }; then
    conda_install gtest gtest gmock benchmark
    export GTEST_ROOT=$CACHE/gtest
  fi
}

# GoogleTest and Google Benchmark, and OpenGL with the loaders that its header is tested beside.
need_test_libraries() {
  need_google_libraries
  local -A packages=(
    [EGL/egl.h]=libegl-dev [GL/glcorearb.h]=libgl-dev [GLES3/gl3.h]=libgles-dev
    [GL/glew.h]=libglew-dev [epoxy/gl.h]=libepoxy-dev [vulkan/vulkan.h]=libvulkan-dev
    [png.h]=libpng-dev)
  local header missing=()
  for header in "${!packages[@]}"; do has_header "$header" || missing+=("${packages[$header]}"); done
  [[ $(g++ -print-file-name=libOpenGL.so) == /* ]] || missing+=(libopengl-dev)
  has glad || missing+=(python3-glad)
  ((${#missing[@]} == 0)) || debian_install "${missing[@]}"
}
