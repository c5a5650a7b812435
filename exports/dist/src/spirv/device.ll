
declare spir_func float @_Z15__spirv_ocl_fmafff(float, float, float) nounwind readnone
declare spir_func float @_Z17__spirv_ocl_rsqrtf(float) nounwind readnone

define internal spir_func float @imf_estimate_recip(float %x) alwaysinline nounwind {
  %estimate = fdiv float 1.0, %x
  ret float %estimate
}

define internal spir_func float @imf_estimate_rsqrt(float %x) alwaysinline nounwind {
  %estimate = call spir_func float @_Z17__spirv_ocl_rsqrtf(float %x)
  ret float %estimate
}

; The float with these bits, which the compiler must neither know nor treat as an integer.
define internal spir_func float @imf_unknown(i32 %bits) alwaysinline nounwind {
  %place = alloca float
  %known = bitcast i32 %bits to float
  store volatile float %known, ptr %place
  %x = load volatile float, ptr %place
  ret float %x
}

define internal spir_func i1 @imf_differs(float %x, i32 %bits) alwaysinline nounwind {
  %found = bitcast float %x to i32
  %differs = icmp ne i32 %found, %bits
  ret i1 %differs
}

; The flags are those of flags.h.in.
define spir_func i32 @imf_check_device() alwaysinline nounwind {
  ; The least subnormal number can be doubled, and is below the normal ones. A compiler that may flush it, but does not,
  ; still takes that comparison for one with zero.
  %least = call spir_func float @imf_unknown(i32 1)
  %twice = fmul float %least, 2.0
  %is_flushed = call spir_func i1 @imf_differs(float %twice, i32 2)
  %size = call float @llvm.fabs.f32(float %least)
  %is_missed = fcmp uge float %size, 0x3810000000000000
  %flushes = or i1 %is_flushed, %is_missed

  ; (1 + 2^30) - 2^30 is 0, -0 + 0 is +0, and a NaN is unordered with itself.
  %one = call spir_func float @imf_unknown(i32 u0x3F800000)
  %sum = fadd float %one, 1073741824.0
  %rest = fadd float %sum, -1073741824.0
  %reorders = call spir_func i1 @imf_differs(float %rest, i32 0)
  %minus = call spir_func float @imf_unknown(i32 u0x80000000)
  %plus = fadd float %minus, 0.0
  %loses_signs = call spir_func i1 @imf_differs(float %plus, i32 0)
  %nan = call spir_func float @imf_unknown(i32 u0x7FC00000)
  %loses_nans = fcmp ord float %nan, %nan

  ; (1 + 2^-12)² rounds to 1 + 2^-11, unless it is fused with the sum that takes that away.
  %near = call spir_func float @imf_unknown(i32 u0x3F800800)
  %square = call spir_func float @_Z15__spirv_ocl_fmafff(float %near, float %near, float -0.0)
  %error = fadd float %square, -1.00048828125
  %fuses = call spir_func i1 @imf_differs(float %error, i32 0)

  %moves = or i1 %reorders, %fuses
  %loses = or i1 %loses_signs, %loses_nans
  %relaxes = or i1 %moves, %loses
  %first = zext i1 %flushes to i32
  %second = select i1 %relaxes, i32 2, i32 0
  %flags = or i32 %first, %second
  ret i32 %flags
}
