# shellcheck shell=bash
# Installs what `dev` needs and is missing. Everything but system packages goes under $tools.

tools=${IMF_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/imf}
mkdir -p "$tools"

fail() {
    echo "dev: $*" >&2
    exit 1
}

# Installations take minutes, so each is announced. With $only_installed set, none is made, and this returns 1.
installing() {
    [[ -z ${only_installed:-} ]] && echo "dev: installing $*" >&2
}

# need_package PACKAGE PROBE...: installs a Debian package unless the probe succeeds.
need_package() {
    local package=$1 sudo=()
    shift
    "$@" >/dev/null 2>&1 && return
    installing "Debian's $package" || return 0
    command -v apt-get >/dev/null || fail "install your system's equivalent of Debian's $package, then try again"
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" apt-get install -qq -y --no-install-recommends "$package" >&2
}

# need_python REQUIREMENTS: installs the file's packages into our own environment, and puts that on the path.
need_python() {
    local stamp
    stamp=$tools/python/$(cksum <"$1" | cut -d' ' -f1).installed
    if [[ ! -e $stamp ]]; then
        installing "the Python packages of $1 in $tools" || return 0
        need_package python3-venv python3 -c 'import ensurepip'
        python3 -m venv "$tools/python"
        "$tools/python/bin/pip" install --quiet --requirement "$1" >&2
        touch "$stamp"
    fi
    PATH=$tools/python/bin:$PATH
}

need_nvidia_tools() {
    need_python tools/scripts/requirements.txt
    local wheels=("$tools"/python/lib/python3*/site-packages/nvidia/cu13)
    [[ -d ${wheels[0]} ]] || return 0
    export CUDA_HOME=${wheels[0]}
    export PATH=$CUDA_HOME/bin:$PATH
    export LD_LIBRARY_PATH=$CUDA_HOME/lib:$tools/python/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}

# Sets $IMF_LLVM_AS, unless it is set. nvcc reads the bitcode of no later LLVM, and Debian no longer has this one.
need_llvm_7() {
    local prefix=$tools/llvm-7
    [[ -n ${IMF_LLVM_AS:-} ]] && return
    if [[ ! -x $prefix/bin/llvm-as ]]; then
        installing "LLVM 7 in $tools" || return 0
        command -v micromamba >/dev/null || fail "install micromamba, or set IMF_LLVM_AS to LLVM 7's llvm-as"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge llvmdev=7.0.1 >&2
    fi
    export IMF_LLVM_AS=$prefix/bin/llvm-as
}

# need_conda NAME WHAT PACKAGE...: installs conda-forge's packages in $tools/NAME, unless that was done.
need_conda() {
    local prefix=$tools/$1 what=$2
    shift 2
    [[ -e $prefix/installed ]] && return
    installing "$what in $tools" || return 0
    command -v micromamba >/dev/null || fail "install micromamba, which fetches $what from conda-forge"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2
    touch "$prefix/installed"
}

# Sets $IMF_POCL, and puts LLVM 19's tools, its SPIR-V translator and SPIRV-Tools last on the path.
need_spirv_tools() {
    need_conda pocl-7.1 "PoCL and the tools for SPIR-V" pocl-cpu=7.1 llvm-tools-19 llvm-spirv-19 spirv-tools opencl-headers
    export IMF_POCL=$tools/pocl-7.1
    PATH=$PATH:$IMF_POCL/bin
}

# Sets $IMF_DPCPP.
need_intel_compiler() {
    need_conda dpcpp-2025.3.2 "Intel's DPC++ compiler and OpenCL runtime (3 GB, under Intel's licence)" \
        dpcpp_impl_linux-64=2025.3.2
    export IMF_DPCPP=$tools/dpcpp-2025.3.2
}

# need_target TARGET CRATES [RUSTFLAGS]: makes the standard library available for TARGET in $sysroot, from rustup or
# else from source.
need_target() {
    local target=$1 crates=$2 version
    version=$(rustc --version | cut -d' ' -f2)
    sysroot=$tools/sysroot-$version
    [[ -d $sysroot/lib/rustlib/$target ]] && return
    installing "Rust's target $target" || return 0
    if [[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target" >/dev/null 2>&1; then
        mkdir -p "$sysroot/lib/rustlib"
        ln -sfn "$(rustc --print sysroot)/lib/rustlib/$target" "$sysroot/lib/rustlib/$target"
    else
        build_standard_library "$target" "$crates" "$version" "${3:-}"
    fi
}

build_standard_library() {
    local target=$1 crates=$2 version=$3 flags=$4 work
    local source=$tools/rust-src-$version
    if [[ ! -d $source ]]; then
        command -v micromamba >/dev/null ||
            fail "rustup cannot add $target: install micromamba, so that it can be built from conda-forge's rust-src"
        micromamba create --quiet --yes --prefix "$source" --channel conda-forge "rust-src=$version" >&2
    fi
    work=$(mktemp -d)
    cargo init --quiet --lib --vcs none --name empty "$work"
    echo '#![no_std]' >"$work/src/lib.rs"
    # Cargo has no public way to name a source tree outside the toolchain.
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
        RUSTFLAGS="-Cembed-bitcode=yes $flags" \
        cargo build --release --manifest-path "$work/Cargo.toml" --target-dir "$work/target" \
        --target "$target" -Zbuild-std="$crates" >&2
    mkdir -p "$work/$target/lib" "$sysroot/lib/rustlib"
    cp "$work/target/$target"/release/deps/*.{rlib,rmeta} "$work/$target/lib"
    rm "$work/$target"/lib/libempty-*
    mv "$work/$target" "$sysroot/lib/rustlib"
    rm -r "$work"
}

# Sets $mpfr to Cargo's flags for MPFR. Compiling it takes longer than all the Rust, and Debian 12's GMP is too old for
# `rug`, so conda-forge's builds are used where micromamba can fetch them.
# shellcheck disable=SC2034 # `dev` reads it
need_mpfr() {
    local prefix=$tools/mpfr-4.2.2
    mpfr=()
    if [[ ! -e $prefix/lib/libmpfr.so || ! -e $prefix/lib/libmpc.so ]]; then
        command -v micromamba >/dev/null || return 0
        installing "GMP, MPFR and MPC in $tools" || return 0
        local action=create
        [[ ! -d $prefix/conda-meta ]] || action=install
        micromamba "$action" --quiet --yes --no-deps --prefix "$prefix" --channel conda-forge \
            gmp=6.3.0 mpfr=4.2.2 mpc=1.4.0 >&2
    fi
    export C_INCLUDE_PATH=$prefix/include${C_INCLUDE_PATH:+:$C_INCLUDE_PATH}
    export LIBRARY_PATH=$prefix/lib${LIBRARY_PATH:+:$LIBRARY_PATH}
    export LD_LIBRARY_PATH=$prefix/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    mpfr=(--features device-host/system-mpfr)
}

need_gpu_target() {
    command -v cargo >/dev/null || fail "install Rust 1.95 or later from https://rustup.rs"
    need_target nvptx64-nvidia-cuda core
    export PTX_BUILD_SYSROOT=$sysroot
}

# What `imf-lab accuracy` needs.
need_build_tools() {
    need_gpu_target
    need_package build-essential command -v make
    need_package m4 command -v m4
    need_mpfr
}
