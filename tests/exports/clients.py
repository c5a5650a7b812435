"""`clients.py CLIENT LIBDEVICE FOLDER NAME...` has a client compile each function for sm_90, into FOLDER/NAME.ptx.

A name is imf's, with `f` for float32. Each kernel takes an array of 128 elements for each argument, then one for the
results, and runs as one block. No GPU is needed.
"""

import math
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

ELEMENTS = 128
BINARY = ("atan2", "fmod", "hypot", "pow")

# What XLA must know of an H100, to compile without one.
H100 = """platform_name: "CUDA" gpu_device_info {
    cuda_compute_capability { major: 9 } core_count: 132 fpus_per_core: 128 clock_rate_ghz: 1.98
    threads_per_warp: 32 threads_per_block_limit: 1024 threads_per_core_limit: 2048
    block_dim_limit_x: 2147483647 block_dim_limit_y: 65535 block_dim_limit_z: 65535
    registers_per_block_limit: 65536 registers_per_core_limit: 65536
    shared_memory_per_block: 49152 shared_memory_per_block_optin: 232448 shared_memory_per_core: 233472
    device_memory_size: 84942979072 memory_bandwidth: 3352320000000 l2_cache_size: 52428800
}"""

# From the name for float64, the dtype and the number of arguments, to PTX.
Compiler = Callable[[str, str, int], str]


def numba(libdevice: Path, _: Path) -> Compiler:
    from numba import cuda, types
    from numba.cuda.cudadrv import nvvm

    nvvm.LibDevice._cache_ = libdevice.read_bytes()

    def compile_function(name: str, dtype: str, count: int) -> str:
        function = getattr(math, {"tgamma": "gamma"}.get(name, name))

        def unary(x: Any, result: Any) -> None:
            result[cuda.grid(1)] = function(x[cuda.grid(1)])

        def binary(x: Any, y: Any, result: Any) -> None:
            result[cuda.grid(1)] = function(x[cuda.grid(1)], y[cuda.grid(1)])

        arrays = (types.CPointer(getattr(types, dtype)),) * (count + 1)
        return str(cuda.compile_ptx(unary if count == 1 else binary, arrays, cc=(9, 0))[0])

    return compile_function


def jax(libdevice: Path, work: Path) -> Compiler:
    (work / "nvvm").mkdir()
    (work / "nvvm/libdevice").symlink_to(libdevice.parent)
    # JAX overwrites XLA's own flag for this, --xla_gpu_cuda_data_dir.
    os.environ["CUDA_ROOT"] = str(work)
    # Tuning needs a GPU, and the simulator has no launches that overlap.
    os.environ["XLA_FLAGS"] = f"--xla_dump_to={work} --xla_gpu_autotune_level=0 --xla_gpu_enable_pdl=false"
    os.environ |= {"JAX_PLATFORMS": "cpu", "JAX_ENABLE_X64": "1"}
    from jax import ShapeDtypeStruct, jit, lax
    from jax.experimental.topologies import get_topology_desc
    from jax.sharding import SingleDeviceSharding

    gpu = SingleDeviceSharding(get_topology_desc("h100", "cuda", target_config=H100, topology="1x1x1").devices[0])

    def compile_function(name: str, dtype: str, count: int) -> str:
        function = getattr(lax, {"erfinv": "erf_inv", "fmod": "rem"}.get(name, name))
        jit(function).lower(*[ShapeDtypeStruct((ELEMENTS,), dtype, sharding=gpu)] * count).compile()
        (kernel,) = (text for path in work.glob("*.ptx") if ".entry" in (text := path.read_text()))
        for path in work.glob("*.ptx"):
            path.unlink()
        return kernel

    return compile_function


def cupy(libdevice: Path, _: Path) -> Compiler:
    """This is what a `RawKernel` calls for `backend="nvcc"`, with the option that it adds."""
    from cupy.cuda.compiler import compile_using_nvcc

    options = ("-Xcicc", "-nvvmir-library", "-Xcicc", str(libdevice), "-ftz=true")

    def compile_function(name: str, dtype: str, count: int) -> str:
        arrays = [f"x{index}" for index in range(count)]
        parameters = ", ".join(f"{'float' if dtype == 'float32' else 'double'} *{x}" for x in [*arrays, "result"])
        arguments = ", ".join(f"{x}[threadIdx.x]" for x in arrays)
        source = f'extern "C" __global__ void kernel({parameters}) {{ result[threadIdx.x] = {name}({arguments}); }}'
        return str(compile_using_nvcc(source, options, arch="90", code_type="ptx").decode())

    return compile_function


def main(client: str, libdevice: str, folder: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as work:
        compiler = {"numba": numba, "jax": jax, "cupy": cupy}[client](Path(libdevice), Path(work))
        for name in names:
            double = name if name == "erf" else name.removesuffix("f")
            ptx = compiler(double, "float64" if name == double else "float32", 2 if double in BINARY else 1)
            Path(folder, f"{name}.ptx").write_text(ptx)


if __name__ == "__main__":
    main(*sys.argv[1:])
