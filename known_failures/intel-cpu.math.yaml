version: 1
rules:
  - tests: [math/clamp/f16*, math/clamp/f32*, math/clamp/f64*, math/clamp_scalar/f16*,
            math/clamp_scalar/f32*, math/clamp_scalar/f64*]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: special-value
    inputs: special
    reason: With a NaN limit, clamp differs from its definition, fmin(fmax(x, minval), maxval).
  - tests: [math/distance/f16, math/length/f16]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: Scalar half length and distance keep the sign of their argument.
  - tests: [math/distance/f16x4, math/length/f16x4]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: Half length and distance of some small vectors are infinite.
  - tests: [math/dot/f16, math/ldexp_scalar/f16*]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Failed to materialize symbols"
    reason: The half built-in is declared but is not in the library.
  - tests: math/fmod/f32x4
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: accuracy
    inputs: subnormal
    log: ', expected -?0 '
    reason: Vector fmod returns its argument, not 0, for two equal subnormals.
  - tests: math/fract/f16*
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: special-value
    inputs: special
    log: 'expected nan'
    reason: Half fract of NaN is a number.
  - tests: [math/lgamma_r/f16*, math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: special-value
    inputs: special
    log: 'second result = -?1, expected 0\b'
    reason: lgamma_r stores a sign of 1 or -1 at zero and the negative integers, where the specification prescribes 0.
  - tests: math/normalize/f16
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: Scalar half normalize is 1 for negative numbers and NaN for infinities.
  - tests: math/normalize/f16x3
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: Half normalize gives 0 for some small vectors and NaN for infinite ones.
  - tests: [math/normalize/f32x4, math/normalize/f64x4]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: special-value
    inputs: special
    reason: normalize misses the results prescribed for vectors with a NaN or an infinity, or of zeros only.
  - tests: [math/step/f32*, math/step/f64*, math/step_scalar/f32*, math/step_scalar/f64*]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: special-value
    inputs: special
    reason: step returns 0 beside a NaN, where x < edge is false and so gives 1.
