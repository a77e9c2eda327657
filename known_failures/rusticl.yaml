version: 1
rules:
  # builtins
  - tests: builtins/atomic_compare_exchange/f32
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: "visitCallAtomicCmpXchg"
    reason: The SPIR-V translator aborts on a compare-and-exchange of atomic_float.

  # compiler
  - tests: [compiler/call/small-struct, compiler/call/large-struct]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    reason: A function that takes a struct by value changes its caller's copy.
  - tests: [compiler/size/branch-chain-120, compiler/size/switch-256]
    when: {runtime: rusticl, runtime_version: "22.3", device: "llvmpipe*"}
    kind: wrong-result
    reason: Past some depth of nested branches, into which a switch also turns, the wrong branch runs.
  - tests: compiler/idiom/trailing-zeros-table
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11 .* while creating the kernel'
    reason: The compiler crashes on a private table of constant bytes.
  - tests: compiler/argument/struct-padded
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: launch
    log: 'clSetKernelArg returned CL_INVALID_ARG_SIZE'
    reason: clSetKernelArg refuses the true size of a struct that has padding.
  - tests: compiler/argument/struct-own-copy
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11'
    reason: A kernel that changes an element of its struct argument, at a variable index, crashes.
  - tests: compiler/printf/text
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    log: '100%%'
    reason: printf leaves %% as it is.
  - tests: [compiler/printf/vector-i8, compiler/printf/vector-u8, compiler/printf/vector-i16, compiler/printf/vector-u64]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    log: 'line 1 of the output'
    reason: printf misreads the lanes of a vector that are not of 32 bits, and what follows a vector of two bytes.

  # conversions and device functions
  - regex: "math/convert_u?(int|long)/sat\\w*/f32(x\\d+)?"
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "nan.* = -?\\d+, expected 0"
    reason: A saturating conversion to 32 or 64 bits turns NaN into an end of the range, where OpenCL C demands 0.

  # link
  - tests: ["link/*/structs/*"]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    log: "192 of 384 values are wrong\\nvalue 1 is"
    reason: A struct passed by value is not copied, so the callee changes the caller's.
  - tests: ["link/*/extern-inline/*"]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: link
    log: 'Unresolved external reference to "(first|third)"'
    reason: "`extern inline` has its GNU C89 meaning and not C99's, so it makes no external definition."
  - regex: link/(separate|library)/(work-item-calls|math-library|static-names|constants|vectors|missing-variable)/.*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: [link, api]
    log: Conflicting SPIR-V versions
    reason: The compiler gives each unit the lowest SPIR-V version that it needs, and the linker refuses to mix versions.

  # math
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

  # memory
  - tests: ["memory/errors/*-offset-wraps"]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: "signal 6 .* passing a bad range"
    reason: An offset and size whose sum overflows abort the process in place of CL_INVALID_VALUE.
  - tests: [memory/errors/sub-buffer-misaligned]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: api
    log: "was accepted"
    reason: clCreateSubBuffer does not check the origin against CL_DEVICE_MEM_BASE_ADDR_ALIGN.

  # regress
  - tests: regress/extern-inline-across-units
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: link
    log: 'Conflicting SPIR-V versions'
    reason: Each unit gets the lowest SPIR-V version that fits it, and the linker refuses a mixture.
  - tests: regress/sinpi-zero-sign
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    log: 'is -0, expected 0'
    reason: sinpi and cospi give -0 where the specification says +0.
  - tests: regress/struct-by-value
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    log: 'is 99, expected 7'
    reason: A function that takes a struct by value changes its caller's copy.

  # symbols
  - tests:
      - symbols/clEnqueueNativeKernel
      - symbols/clEnqueueWaitForEvents
      - symbols/clCreateSubDevices
      - symbols/clCreateProgramWithBuiltInKernels
    when:
      - {runtime: rusticl, runtime_version: "22.3"}
      - {runtime: rusticl, os: debian-12}   # with no device it tells no version
    kind: missing-symbol
    log: "is promised by .*, yet it is absent from"
    reason: Their dispatch slots are empty, though even an optional function must return an error code.
