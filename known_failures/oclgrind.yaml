version: 1
rules:
  # builtins
  - tests: builtins/macros/extensions
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "defines cl_khr_(depth_images|fp16|gl_msaa_sharing), but"
    reason: The compiler defines the macros of three extensions that the device does not list.

  # compiler
  - tests: [compiler/idiom/rotate-by-constant, compiler/idiom/rotate-by-variable,
            compiler/idiom/shift-pair, compiler/idiom/bit-reverse,
            compiler/idiom/population-count, compiler/idiom/absolute-value,
            compiler/idiom/unsigned-saturation, compiler/idiom/signed-saturation,
            compiler/idiom/multiply-overflow, compiler/idiom/trip-count,
            compiler/idiom/copy-loop, compiler/idiom/restrict-pointers]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: 'Undefined external function: llvm\.'
    reason: The interpreter lacks intrinsics that its own optimiser emits.
  - tests: compiler/idiom/closed-form-*
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: 'Unsupported constant int size'
    reason: The interpreter lacks the 33- and 65-bit integers that its own optimiser emits.
  - tests: compiler/idiom/narrow-switch
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: wrong-result
    log: '^optimised build'
    reason: A switch that the optimiser has narrowed takes the wrong label.

  # conversions and device functions
  - regex: "math/convert_(char|short|int|long)/rt[pn]/f32(x\\d+)?"
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: wrong-result
    inputs: [ordinary, subnormal]
    reason: Without _sat, _rtp and _rtn round a negative number in the opposite direction.

  - regex: "math/convert_(char|short|int|long)/sat\\w*/f(32|64)(x\\d+)?"
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    inputs: special
    log: "nan.* = -(128|32768|2147483648|9223372036854775808), expected 0"
    reason: A saturating conversion turns NaN into the least signed integer, where OpenCL C demands 0.

  - regex: "math/convert_float/(rte/)?i64(x\\d+)?"
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 0.501
    reason: A long just beside a tie goes to the wrong float, as if it were rounded to double first.

  # link
  - tests: ["link/*/missing-function/*"]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: "Undefined external function: never_defined"
    reason: The build succeeds with an undefined function, and only clCreateKernel refuses it.
  - tests: ["link/*/missing-variable/*", link/separate/constants, link/library/constants]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: crash
    log: GV doesn't have initializer
    reason: The build aborts on a variable that is declared in a unit and not defined there.
  - tests: ["link/*/duplicate-function/*"]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: crash
    log: "'defined_twice': symbol multiply defined"
    reason: The linker ends the process instead of returning an error.
  - tests: [link/separate/inline, link/library/inline]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: crash
    log: "'first': symbol multiply defined"
    reason: "`inline` has its GNU C89 meaning and not C99's, so each unit exports the function; the linker then ends the process."
  - tests: [link/separate/extern-inline, link/library/extern-inline,
            link/direct/extern-inline/unoptimised, link/binary/extern-inline/unoptimised]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: "Undefined external function: (first|third)"
    reason: "`extern inline` has its GNU C89 meaning and not C99's, so it makes no external definition."

  # math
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

  # memory
  - tests: ["memory/errors/*-offset-wraps"]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: The bounds check adds offset and size without regard to overflow.
  - tests: [memory/errors/fill-pattern-of-3]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: A fill's pattern may have a size that is no power of two.
  - tests: ["memory/errors/2d-*-pitch-below-width", memory/errors/3d-slice-pitch-below-rows]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: clEnqueueCopyBufferRect does not check its pitches against the region.
  - tests: [memory/errors/2d-overlaps, memory/errors/sub-buffers-overlap]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: Overlap is checked neither for rectangles nor between two sub-buffers of one buffer.
  - tests: [memory/errors/sub-buffer-empty]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "returned CL_INVALID_VALUE"
    reason: An empty sub-buffer is refused with the wrong code.
  - tests: [memory/errors/sub-buffer-misaligned]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: clCreateSubBuffer does not check the origin against CL_DEVICE_MEM_BASE_ADDR_ALIGN.

  # regress
  - tests: regress/shift-pair
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: 'Undefined external function: llvm\.fshl'
    reason: The interpreter lacks the funnel shift that its own optimiser emits.
  - tests: regress/summing-loop
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: 'Unsupported constant int size'
    reason: The interpreter lacks the 65-bit integer that its own optimiser emits.
  - tests: regress/sinpi-zero-sign
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    reason: sinpi and cospi multiply by a rounded pi, and so miss their zeros.
  - tests: regress/undefined-function
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: 'clBuildProgram must refuse'
    reason: A missing definition shows only when the kernel is created.
