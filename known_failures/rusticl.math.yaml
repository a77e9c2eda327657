version: 1
rules:
  - tests: [math/cospi/f32*, math/sinpi/f32*, math/tanpi/f32*]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
  - tests: math/erfc/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 128
    reason: erfc is some 60 ULP off just below 8.
  - tests: math/fma/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fma(-0, 0, 0) is -0, not +0.
  - tests: math/fract/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
  - tests: math/lgamma/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: '= -inf, expected inf'
    reason: lgamma(-inf) is -inf, not +inf.
  - tests: math/lgamma_r/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    reason: lgamma_r gives -inf at -inf, and stores a sign of 1 where the specification prescribes 0.
  - tests: math/nextafter/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: nextafter of two zeros returns the first, not the second.
  - tests: [math/normalize/f32, math/normalize/f32x4]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    reason: normalize misses the results prescribed for vectors with a NaN or an infinity, or of zeros only.
  - tests: math/rootn/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: accuracy
    inputs: ordinary
    log: '= -?0, expected -?0x1[.0-9a-f]*p-12[56] '
    reason: rootn flushes normal results near FLT_MIN to zero.
  - tests: math/sign/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: sign does not keep the sign of a zero.
  - tests: math/tgamma/f32*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: tgamma is infinite for large negative arguments, and has the wrong sign at -0.
