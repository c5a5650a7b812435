/* For nvcc's -include. MIT or Apache-2.0.
 *
 * nvcc takes NVIDIA's libdevice without a word if it cannot read imf's. Only imf's defines this function, so the build
 * then fails. No kernel calls it.
 */
#pragma once

#ifdef __CUDA_ARCH__
extern "C" __device__ void imf_libdevice_was_not_read();
static __device__ __attribute__((used)) void imf_require_libdevice() { imf_libdevice_was_not_read(); }
#endif
