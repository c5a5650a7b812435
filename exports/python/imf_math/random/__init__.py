"""`imf::random`: a generator, and as ufuncs the quantiles of random words, which take `uint32` or `uint64`."""

from ._generator import Generator as Generator
