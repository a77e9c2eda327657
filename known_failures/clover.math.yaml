version: 1
rules:
  - tests: [math/acos/f16*, math/acosh/f16*, math/acospi/f16*, math/asin/f16*, math/asinh/f16*,
            math/asinpi/f16*, math/atan/f16*, math/atan2/f16*, math/atan2pi/f16*, math/atanh/f16*,
            math/atanpi/f16*, math/cbrt/f16*, math/cos/f16*, math/cosh/f16*, math/cospi/f16*,
            math/degrees/f16*, math/erf/f16*, math/erfc/f16*, math/exp/f16*, math/exp10/f16*,
            math/exp2/f16*, math/expm1/f16*, math/fmod/f16*, math/hypot/f16*, math/ilogb/f16*,
            math/lgamma/f16*, math/log/f16*, math/log10/f16*, math/log1p/f16*, math/log2/f16*,
            math/logb/f16*, math/pow/f16*, math/pown/f16*, math/powr/f16*, math/radians/f16*,
            math/remainder/f16*, math/rootn/f16*, math/sin/f16*, math/sinh/f16*, math/sinpi/f16*,
            math/smoothstep/f16*, math/smoothstep_scalar/f16*, math/step/f16*,
            math/step_scalar/f16*, math/tan/f16*, math/tanh/f16*, math/tanpi/f16*, math/tgamma/f16*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: build
    log: "from SPIR-V to NIR"
    reason: fp16 is advertised, but the half built-in is missing.
  - tests: [math/atan/f64*, math/atanpi/f64*, math/erf/f64*, math/expm1/f64*, math/sin/f64*,
            math/tan/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: The result for -0 is +0.
  - tests: [math/cos/f64*, math/sin/f64*, math/tan/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: ordinary
    reason: Double arguments are reduced with too few digits of pi.
  - tests: [math/cospi/f32*, math/cospi/f64*, math/sinpi/f32*, math/sinpi/f64*, math/tanpi/f32*,
            math/tanpi/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
  - tests: [math/distance/f16x4, math/length/f16x4]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: The half version overflows or underflows in its sum of squares.
  - tests: math/erfc/f32*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 128
    reason: erfc is some 60 ULP off just below 8.
  - tests: [math/exp10/f64*, math/pow/f64*, math/pown/f64*, math/powr/f64*, math/rootn/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 2048
    reason: The error grows with the exponent, to hundreds of ULP.
  - tests: math/expm1/f64*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 512
    reason: The error grows with the exponent, to hundreds of ULP.
  - tests: [math/fma/f16*, math/fma/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: fma is not fused.
  - tests: math/fma/f32*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fma(-0, 0, 0) is -0, not +0.
  - tests: [math/fmod/f64*, math/remainder/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: [ordinary, subnormal]
    reason: The double remainder is computed from a rounded quotient.
  - tests: [math/fract/f16*, math/fract/f32*, math/fract/f64*, math/frexp/f16*, math/frexp/f32*,
            math/frexp/f64*, math/lgamma_r/f16*, math/lgamma_r/f32*, math/lgamma_r/f64*,
            math/modf/f16*, math/modf/f32*, math/modf/f64*, math/remquo/f16*, math/remquo/f32*,
            math/remquo/f64*, math/sincos/f16*, math/sincos/f32*, math/sincos/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "opaque pointer"
    reason: The compiler aborts on a built-in that takes a pointer.
  - tests: [math/ldexp/f16*, math/ldexp_scalar/f16*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "signal 11 .* while building"
    reason: The compiler crashes on half ldexp.
  - tests: [math/ldexp/f64*, math/ldexp_scalar/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: [accuracy, special-value]
    inputs: [special, subnormal]
    reason: Double ldexp is wrong for NaN and for extreme exponents.
  - tests: math/lgamma/f32*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: '= -inf, expected inf'
    reason: lgamma(-inf) is -inf, not +inf.
  - tests: [math/nextafter/f16*, math/nextafter/f32*, math/nextafter/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: nextafter of two zeros returns the first, not the second.
  - tests: [math/normalize/f16, math/normalize/f16x3]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    reason: The half version overflows or underflows in its sum of squares.
  - tests: [math/normalize/f32, math/normalize/f32x4, math/normalize/f64, math/normalize/f64x4]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    reason: normalize misses the results prescribed for vectors with a NaN or an infinity, or of zeros only.
  - tests: math/rootn/f32*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: ordinary
    log: '= -?0, expected -?0x1[.0-9a-f]*p-12[56] '
    reason: rootn flushes normal results near FLT_MIN to zero.
  - tests: math/rsqrt/f16*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 2
    reason: Half rsqrt is over its bound of 1 ULP.
  - tests: [math/sign/f16*, math/sign/f32*, math/sign/f64*]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: sign does not keep the sign of a zero.
  - tests: math/tgamma/f32*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: tgamma is infinite for large negative arguments, and has the wrong sign at -0.
  - tests: math/tgamma/f64*
    when: {runtime: clover, runtime_version: "22.3"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: Double tgamma is a thousand ULP off for large arguments, and has the wrong sign near -0.
