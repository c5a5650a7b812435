"""CUDA C++ for the simulator, by the user's own NVRTC. NVIDIA's math library is a part of that."""

import ctypes
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from .._environment import in_default_environment
from .._tensors import Result, as_array, like
from ._module import Error, Module

# Each dtype's type in C++, and the header that has it.
_TYPES = {
    "bool": ("bool", ""),
    "int32": ("int", ""),
    "uint32": ("unsigned", ""),
    "int64": ("long long", ""),
    "uint64": ("unsigned long long", ""),
    "float16": ("__half", "cuda_fp16.h"),
    "bfloat16": ("__nv_bfloat16", "cuda_bf16.h"),
    "float32": ("float", ""),
    "float64": ("double", ""),
}
_BLOCK = 256


@in_default_environment
def compile_cuda(source: str, *options: str) -> Module:
    """The kernels in CUDA C++, for sm_90 unless NVRTC's options name another. Declare them `extern "C"`."""
    return Module(_ptx(source, options))


@in_default_environment
def evaluate_cuda(
    expression: str, *arguments: ArrayLike, dtype: DTypeLike | None = None, options: tuple[str, ...] = ()
) -> Result:
    """What a GPU gives for an expression of CUDA C++ in `x`, `y`, `z` and `w`: `evaluate_cuda("expf(x)", x)`.

    The arguments broadcast, and keep their dtypes. The result's is by default the first float argument's.
    """
    arrays = np.broadcast_arrays(*map(as_array, arguments))
    if not 1 <= len(arrays) <= 4:
        raise TypeError(f"an expression has one to four arguments, not {len(arrays)}")
    first_float = next((array for array in arrays if "float" in array.dtype.name), arrays[0])
    result = np.empty(arrays[0].shape, np.dtype(first_float.dtype if dtype is None else dtype).name)
    names = [array.dtype.name for array in (result, *arrays)]
    if unknown := set(names) - _TYPES.keys():
        raise TypeError(f"evaluate_cuda takes and gives {', '.join(_TYPES)}; not {unknown.pop()}")
    result_type, *types = (_TYPES[name][0] for name in names)
    variables = list(zip(types, "xyzw", strict=False))
    source = "".join(f"#include <{_TYPES[name][1]}>\n" for name in sorted(set(names)) if _TYPES[name][1])
    source += f"""
        extern "C" __global__ void evaluate(size_t count, {result_type} *results
            {"".join(f", const {each} *{name}s" for each, name in variables)}) {{
            size_t index = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
            if (index >= count) return;
            {"".join(f"{each} {name} = {name}s[index]; " for each, name in variables)}
            results[index] = ({expression});
        }}"""
    inputs = (np.ascontiguousarray(array, array.dtype.name) for array in arrays)
    module = compile_cuda(source, *options)
    module.launch("evaluate", result.size // _BLOCK + 1, _BLOCK, result.size, result, *inputs, checks=False)
    return like(arguments, result[()])


@cache
def _nvrtc() -> tuple[Any, list[str]]:
    """The library, and the option for CUDA's headers if those are there."""
    advice = "`pip install cuda-pathfinder nvidia-cuda-nvrtc nvidia-cuda-runtime`"
    try:
        from cuda import pathfinder
    except ImportError as missing:
        raise ModuleNotFoundError(f"compiling CUDA needs NVIDIA's NVRTC: {advice}") from missing
    try:
        library = ctypes.CDLL(pathfinder.load_nvidia_dynamic_lib("nvrtc").abs_path)
    except pathfinder.DynamicLibNotFoundError as missing:
        raise FileNotFoundError(f"NVRTC was not found: set CUDA_HOME, or {advice}") from missing
    library.nvrtcGetErrorString.restype = ctypes.c_char_p
    headers = pathfinder.find_nvidia_header_directory("cudart")
    return library, [f"-I{headers}"] if headers else []


@lru_cache(maxsize=64)
def _ptx(source: str, options: tuple[str, ...]) -> bytes:
    nvrtc, headers = _nvrtc()
    program = ctypes.c_void_p()

    def text(name: str) -> bytes:
        size = ctypes.c_size_t(1)
        getattr(nvrtc, f"nvrtcGet{name}Size")(program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        getattr(nvrtc, f"nvrtcGet{name}")(program, buffer)
        return buffer.value

    has_architecture = any(option.startswith(("-arch", "--gpu-architecture")) for option in options)
    words = [word.encode() for word in (*options, *headers, *([] if has_architecture else ["-arch=compute_90"]))]
    status = nvrtc.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"kernel.cu", 0, None, None)
    try:
        if status := status or nvrtc.nvrtcCompileProgram(program, len(words), (ctypes.c_char_p * len(words))(*words)):
            raise Error(b"\n".join([nvrtc.nvrtcGetErrorString(status), text("ProgramLog")]).decode(errors="replace"))
        return text("PTX")
    finally:
        nvrtc.nvrtcDestroyProgram(ctypes.byref(program))
