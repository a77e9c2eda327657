version: 1
rules:
  - tests: math/cbrt/f64*
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 8
    reason: The host's cbrt, which Oclgrind calls, is over the bound of 2 ULP.
  - tests: [math/clamp/f32*, math/clamp/f64*, math/clamp_scalar/f32*, math/clamp_scalar/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    inputs: special
    reason: With a NaN limit, clamp differs from its definition, fmin(fmax(x, minval), maxval).
  - tests: [math/cos/f64*, math/sin/f64*, math/sincos/f64*, math/tan/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 262144
    reason: The host's reduction, which Oclgrind relies on, loses digits at the doubles closest to a multiple of pi/2.
  - tests: [math/cospi/f32*, math/cospi/f64*, math/sinpi/f64*, math/tanpi/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special]
    reason: The argument is multiplied by pi before it is reduced, so zeros, poles and large arguments are wrong.
  - tests: [math/fract/f32*, math/fract/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    inputs: special
    reason: fract of an infinity is just below 1, not 0.
  - tests: [math/ldexp_scalar/f32*, math/ldexp_scalar/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: [accuracy, special-value]
    inputs: [mixed-lanes, ordinary, special, subnormal]
    reason: Only the first lane gets the scalar exponent.
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    inputs: special
    log: 'second result = -?1, expected 0\b'
    reason: lgamma_r stores a sign of 1 or -1 at zero and the negative integers, where the specification prescribes 0.
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 4
    reason: lgamma_r stores the wrong sign for some large negative arguments.
  - tests: math/normalize/f64x4
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: normalize overflows on doubles near DBL_MAX.
  - tests: [math/remquo/f32*, math/remquo/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: The quotient has three right bits, not seven, and is not 0 beside a NaN.
  - tests: [math/sign/f32*, math/sign/f64*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: sign does not keep the sign of a zero.
  - tests: [math/sinpi/f32*, math/tanpi/f32*]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    inputs: special
    reason: The argument is multiplied by pi before it is reduced, so zeros, poles and large arguments are wrong.
