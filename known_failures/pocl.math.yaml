version: 1
rules:
  - tests: math/atanpi/f64*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: atanpi(-0) is +0.
  - tests: [math/cos/f32x*, math/half_sin/f32x*, math/half_tan/f32x*, math/sin/f32x*,
            math/sincos/f32x*, math/tan/f32x*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: mixed-lanes
    reason: One large lane sends the whole vector through a reduction that is wrong for small lanes.
  - tests: [math/cosh/f64*, math/sinh/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: ordinary
    log: '0x1\.633[0-9a-f]*p\+9.* = nan, expected'
    reason: Just below the overflow threshold the result is NaN.
  - tests: [math/cospi/f32*, math/cospi/f64*, math/sinpi/f32*, math/sinpi/f64*, math/tanpi/f32*,
            math/tanpi/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
  - tests: math/exp/f64*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: ordinary
    log: '= inf, expected 0x1\.f+[0-9a-f]*p\+1023'
    reason: exp overflows a little too early.
  - tests: [math/fract/f32*, math/fract/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
  - tests: [math/ldexp/f32x16, math/ldexp/f32x3, math/ldexp/f32x4, math/ldexp/f32x8,
            math/ldexp/f64x*, math/ldexp_scalar/f32x16, math/ldexp_scalar/f32x3,
            math/ldexp_scalar/f32x4, math/ldexp_scalar/f32x8, math/ldexp_scalar/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: subnormal
    max_ulp: 2
    reason: Vector ldexp rounds a subnormal result twice.
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: 'second result = -?1, expected 0\b'
    reason: lgamma_r stores a sign of 1 or -1 at zero and the negative integers, where the specification prescribes 0.
  - tests: [math/normalize/f32, math/normalize/f64]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: '= 0, expected nan'
    reason: Scalar normalize of NaN is 0.
  - tests: math/tanh/f32*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: '= -?0x1\.fffffep-1, expected'
    reason: tanh of an infinity is one ULP short of 1.
  - tests: math/tgamma/f32*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 65536
    reason: tgamma is thousands of ULP off for negative arguments whose results are near FLT_MIN.
  - tests: math/tgamma/f64*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: ordinary
    log: '= inf, expected 0x1\.f+[0-9a-f]*p\+1023'
    max_ulp: 1024
    reason: tgamma overflows a little too early.
  - tests: [math/pow/f64x8, math/pow/f64x16, math/pown/f64x8, math/pown/f64x16, math/powr/f64x8,
            math/powr/f64x16, math/rootn/f64x8, math/rootn/f64x16]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"], device: "*avx512*"}
    kind: accuracy
    inputs: [mixed-lanes, subnormal]
    reason: With AVX-512, powers of subnormal doubles are off by a factor of 2^63 or so.
  - tests: [math/frexp/f64x8, math/frexp/f64x16]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"], device: "*avx512*"}
    kind: [accuracy, special-value]
    inputs: [mixed-lanes, special, subnormal]
    reason: With AVX-512, frexp is wrong at and beside subnormal and special doubles.
  - tests: [math/fmod/f64x8, math/fmod/f64x16, math/remainder/f64x8, math/remainder/f64x16,
            math/remquo/f64x8, math/remquo/f64x16]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"], device: "*avx512*"}
    expect: skip
    reason: With AVX-512, the kernel does not end.
