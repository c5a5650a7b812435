/* For nvcc's -include. MIT or Apache-2.0.
 *
 * nvcc says nothing of which libdevice it has used. Only imf's defines this function, so with any other the build
 * fails. No kernel calls it.
 */
#pragma once

#ifdef __CUDA_ARCH__
extern "C" __device__ void imf_libdevice_was_not_read();
static __device__ __attribute__((used)) void imf_require_libdevice() { imf_libdevice_was_not_read(); }
#endif
