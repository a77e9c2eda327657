version: 1
rules:
  # builtins
  - tests: builtins/ldexp/f16
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ (_Z5ldexpDv\\d+_Dhi,? )+\\]"
    reason: The library lacks ldexp of a half vector and a scalar exponent.

  - tests: builtins/dot/f16
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ _Z17__ocl_reduce_faddDh \\]"
    reason: The scalar dot(half, half) calls a helper that the library lacks.

  - tests: [builtins/shuffle/f16, builtins/shuffle2/f16]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ _Z\\dshuffle2?Dv\\d+_Dh"
    reason: The library lacks shuffle and shuffle2 for half vectors.

  - tests: builtins/work_group/f16
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: crash
    log: 'Running pass "vplan-vec"'
    reason: The vectoriser crashes on a kernel with the work-group collectives for half.

  # compiler
  - tests: [compiler/printf/vector-i32, compiler/printf/vector-u32,
            compiler/printf/vector-i64, compiler/printf/vector-u64,
            compiler/printf/vector-f32, compiler/printf/vector-f64]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: wrong-result
    log: 'line [27] of the output'
    reason: After a vector of three lanes, printf reads the next argument from the wrong place.

  # conversions and device functions
  - regex: "math/convert_uint/sat(_rtz)?/f(16|32)(x\\d+)?"
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: special-value
    inputs: special
    log: "nan.* = 4294967295, expected 0"
    reason: Toward zero, convert_uint_sat turns NaN into UINT_MAX, where OpenCL C demands 0.

  # link
  - tests: [link/separate/inline, link/library/inline]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "'first': symbol multiply defined"
    reason: "`inline` has its GNU C89 meaning and not C99's, so each unit exports the function."
  - tests: [link/separate/extern-inline, link/library/extern-inline,
            link/direct/extern-inline/unoptimised, link/binary/extern-inline/unoptimised]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ (first, )?third \\]"
    reason: "`extern inline` has its GNU C89 meaning and not C99's, so it makes no external definition."

  # math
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

  # memory
  - tests: ["memory/errors/*-offset-wraps", graph/errors/copy-offset-wraps]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: api
    log: "was accepted"
    reason: The bounds check adds offset and size without regard to overflow.
  - tests: ["memory/errors/2d-*-past-end", "graph/errors/2d-source-past-end", "graph/errors/2d-destination-past-end"]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: api
    log: "was accepted"
    reason: A rectangle that ends one byte past its buffer is accepted, and that byte is copied.
  - tests: [memory/errors/sub-buffers-overlap]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: api
    log: "was accepted"
    reason: Overlap is not checked between two sub-buffers of one buffer.
