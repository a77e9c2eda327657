version: 1
rules:
  - tests: [math/distance/f32x3, math/distance/f32x4, math/length/f32x3, math/length/f32x4]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    reason: A float vector of zeros and a NaN has the length 0.
  - tests: [math/fract/f32*, math/fract/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    log: 'second result'
    reason: The sign that lgamma_r stores is wrong for most arguments.
  - tests: [math/normalize/f32*, math/normalize/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    reason: normalize misses the results prescribed for vectors with a NaN or an infinity, or of zeros only.
  - tests: [math/normalize/f32x*, math/normalize/f64x*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: accuracy
    inputs: subnormal
    reason: normalize loses its precision on subnormal vectors, which the specification rules out.
  - tests: [math/sign/f32*, math/sign/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: sign does not keep the sign of a zero.
  - tests: [math/tanpi/f32*, math/tanpi/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
