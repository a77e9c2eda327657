version: 1
rules:
  # builtins
  - regex: builtins/convert_u?(char|short|int|long)/[iu](8|16|32|64)
    except: [builtins/convert_char/i8, builtins/convert_uchar/u8, builtins/convert_short/i16,
             builtins/convert_ushort/u16, builtins/convert_int/i32, builtins/convert_uint/u32,
             builtins/convert_long/i64, builtins/convert_ulong/u64]
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: link
    log: 'Unresolved external reference to "_Z\d+convert_u?(char|short|int|long)\d*(_sat)?_rt[ezpn]'
    reason: A conversion between two integer types has no definition if it names a rounding mode.

  # compiler
  - tests: [compiler/size/branch-chain-120, compiler/size/switch-256]
    when: {runtime: rusticl, runtime_version: "25.0", device: "llvmpipe*"}
    kind: crash
    log: "signal 11 .* while waiting for the device's results"
    reason: A kernel with deeply nested branches, into which a switch also turns, crashes the launch.
  - tests: [compiler/printf/vector-i8, compiler/printf/vector-i16, compiler/printf/vector-u64]
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: wrong-result
    log: 'printed  "42,(249|65529|4294967289) 42"'
    reason: printf prints a vector's narrow signed lanes as unsigned, and only 32 bits of an unsigned long lane.
  - tests: compiler/idiom-spirv/multiply-overflow
    when: {runtime: rusticl, runtime_version: "25.0", spirv_llvm: 19}
    kind: toolchain
    log: 'llvm\.umul\.with\.overflow'
    reason: llvm-spirv's test for an overflowing product is wrong, and rusticl runs it as written.

  # link
  - tests: ["link/*/extern-inline/*"]
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: link
    log: 'Unresolved external reference to "(first|third)"'
    reason: "`extern inline` has its GNU C89 meaning and not C99's, so it makes no external definition."
  - regex: link/(separate|library)/(work-item-calls|math-library|static-names|constants|vectors|missing-variable)/.*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: [link, api]
    log: Conflicting SPIR-V versions
    reason: The compiler gives each unit the lowest SPIR-V version that it needs, and the linker refuses to mix versions.

  # math
  - tests: [math/cospi/f32*, math/sinpi/f32*, math/tanpi/f32*]
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
  - tests: math/erfc/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 128
    reason: erfc is some 60 ULP off just below 8.
  - tests: math/fma/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fma(-0, 0, 0) is -0, not +0.
  - tests: math/fract/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
  - tests: math/lgamma/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    log: '= -inf, expected inf'
    reason: lgamma(-inf) is -inf, not +inf.
  - tests: math/lgamma_r/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    reason: lgamma_r gives -inf at -inf, and stores a sign of 1 where the specification prescribes 0.
  - tests: math/nextafter/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: nextafter of two zeros returns the first, not the second.
  - tests: [math/normalize/f32, math/normalize/f32x4]
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    reason: normalize misses the results prescribed for vectors with a NaN or an infinity, or of zeros only.
  - tests: math/rootn/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: accuracy
    inputs: ordinary
    log: '= -?0, expected -?0x1[.0-9a-f]*p-12[56] '
    reason: rootn flushes normal results near FLT_MIN to zero.
  - tests: math/sign/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: sign does not keep the sign of a zero.
  - tests: math/tgamma/f32*
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    reason: tgamma is infinite for large negative arguments, and has the wrong sign at -0.

  # memory
  - tests: memory/errors/read-offset-wraps
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: api
    log: clEnqueueReadBuffer returned CL_OUT_OF_HOST_MEMORY
    reason: An offset and size whose sum overflows give CL_OUT_OF_HOST_MEMORY in place of CL_INVALID_VALUE.
  - tests: memory/errors/copy-offset-wraps
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: api
    log: 'a\[18446744073709551608\] .* was accepted'
    reason: clEnqueueCopyBuffer accepts an offset and size whose sum overflows.
  - tests: memory/errors/sub-buffer-misaligned
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: api
    log: a sub-buffer at offset 1 was accepted
    reason: clCreateSubBuffer does not check the origin against CL_DEVICE_MEM_BASE_ADDR_ALIGN.

  # regress
  - tests: regress/extern-inline-across-units
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: link
    log: Conflicting SPIR-V versions
    reason: Each unit gets the lowest SPIR-V version that fits it, and the linker refuses a mixture.
  - tests: regress/sinpi-zero-sign
    when: {runtime: rusticl, runtime_version: "25.0"}
    kind: special-value
    log: 'is -0, expected 0'
    reason: sinpi and cospi give -0 where the specification says +0.

  # symbols
  - tests:
      - symbols/clEnqueueNativeKernel
      - symbols/clEnqueueWaitForEvents
      - symbols/clCreateProgramWithBuiltInKernels
    when:
      - {runtime: rusticl, runtime_version: "25.0"}
      - {runtime: rusticl, os: debian-13}   # with no device it tells no version
    kind: missing-symbol
    log: is absent from the driver's dispatch table
    reason: Their dispatch slots are empty, though even an optional function must return an error code.
