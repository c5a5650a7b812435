"""imf's functions as NumPy ufuncs, with the bits that its libdevice gives on a GPU."""

from . import _native, _ufuncs
from . import block as block
from . import random as random
from . import rows as rows
from . import simulator as simulator
from ._accuracy import ulp_error as ulp_error
from ._environment import check_environment as check_environment
from ._libdevice import libdevice_path as libdevice_path
from ._libdevice import use_in_triton as use_in_triton
from ._sum import Sum as Sum

__version__ = _native.VERSION

_ufuncs.install(__name__)
