"""Runs GPU kernels on the CPU, with a check for data races and for what else CUDA leaves undefined."""

from ._cuda import compile_cuda as compile_cuda
from ._cuda import evaluate_cuda as evaluate_cuda
from ._module import DataRace as DataRace
from ._module import Error as Error
from ._module import Module as Module
from ._module import Options as Options
from ._module import Report as Report
from ._triton import triton as triton
