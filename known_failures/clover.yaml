version: 1
rules:
  # builtins
  - tests: builtins/macros/extensions
    when: {runtime: clover, runtime_version: "22.3"}
    kind: api
    log: "defines cl_khr_(3d_image_writes|int64_base_atomics|int64_extended_atomics), but"
    reason: The compiler defines the macros of three extensions that the device does not list.

  - regex:
      - "builtins/a?(cos|sin|tan)(h|pi)?/f16"
      - "builtins/(atan2|atan2pi|cbrt|erfc?|exp(2|10|m1)?|log(2|10|1p|b)?|ilogb|[lt]gamma)/f16"
      - "builtins/(fmod|hypot|pow[nr]?|remainder|rootn|degrees|radians|smoothstep|step)/f16"
    when: {runtime: clover, runtime_version: "22.3"}
    kind: build
    log: "Can't find clc function _Z\\w+Dh"
    reason: fp16 is advertised, but the half built-in is missing.

  - tests: builtins/ldexp/f16
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "signal 11 .* while building"
    reason: The compiler crashes on ldexp for half.

  - regex:
      - "builtins/(fract|frexp|lgamma_r|modf|remquo|sincos|vload|vstore|v(load|store)a?_half)/[iuf]\\d+"
      - "builtins/(atom|atomic_(add|sub|xchg|min|max|and|or|xor|inc|dec|cmpxchg))/[iuf]32"
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "opaque pointer"
    reason: The compiler aborts on a built-in that takes a pointer.

  - tests: [builtins/convert_half/f32, builtins/convert_half/f64]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "Cannot emit physreg copy instruction"
    reason: LLVM aborts on llvmpipe's code for a directed conversion to half.

  # compiler
  - tests: [compiler/idiom/private-copy, compiler/idiom/trailing-zeros-table]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11 .* while building'
    reason: The compiler crashes on a private array that starts from constants.
  - tests: [compiler/idiom-spirv/rotate-by-constant, compiler/idiom-spirv/bit-fields,
            compiler/idiom-spirv/population-count, compiler/idiom-spirv/divide-by-constant,
            compiler/idiom-spirv/fill-loop, compiler/idiom-spirv/copy-loop,
            compiler/idiom-spirv/private-copy, compiler/idiom-spirv/bit-length-loop,
            compiler/idiom-spirv/trailing-zeros-table]
    when: {runtime: clover, runtime_version: "22.3", spirv_llvm: 15}
    kind: crash
    log: 'signal 11 .* while (building|launching)'
    reason: The compiler crashes on these valid modules, which PoCL and Intel CPU run.
  - tests: compiler/idiom-spirv/multiply-overflow
    when: {runtime: clover, runtime_version: "22.3", spirv_llvm: 15}
    kind: toolchain
    log: 'llvm\.umul\.with\.overflow'
    reason: llvm-spirv's test for an overflowing product is wrong, and Clover runs it as written.
  - tests: [compiler/idiom-spirv/power-of-two, compiler/idiom-spirv/power-of-two-loop,
            compiler/idiom-spirv/exp2-of-integer]
    when: {runtime: clover, runtime_version: "22.3", spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexp'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
  - tests: compiler/idiom*/power-of-two/f64
    when: {runtime: clover, runtime_version: "22.3"}
    max_ulp: 20
    kind: accuracy
    reason: pow of doubles is over its bound for some large powers of two.
  - tests: compiler/idiom*/sin-with-cos/f64
    when: {runtime: clover, runtime_version: "22.3"}
    max_ulp: 212
    kind: accuracy
    reason: sin and cos of doubles are over their bound.
  - tests: compiler/idiom*/sin-with-cos/f32
    when: {runtime: clover, runtime_version: "22.3", device: "llvmpipe*"}
    expect: skip
    reason: The first launch takes most of a minute, or more, to compile.
  - tests: compiler/carry
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11 .* while building'
    reason: The compiler crashes on any private array with a constant initialiser, as these kernels have.
  - tests: [compiler/call/small-struct, compiler/call/large-struct]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: wrong-result
    reason: A function that takes a struct by value changes its caller's copy.
  - tests: [compiler/size/branch-chain-120, compiler/size/switch-256]
    when: {runtime: clover, runtime_version: "22.3", device: "llvmpipe*"}
    kind: wrong-result
    reason: Past some depth of nested branches, into which a switch also turns, the wrong branch runs.
  - tests: [compiler/argument/struct-odd-size, compiler/argument/struct-nested,
            compiler/argument/struct-large, compiler/argument/struct-own-copy]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11 .* while launching'
    reason: The launch crashes if the kernel indexes an array in a struct argument.

  # conversions and device functions
  - regex: "math/convert_u?(int|long)/sat\\w*/f(16|32|64)(x\\d+)?"
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    reason: A saturating conversion to 32 or 64 bits does not turn NaN into 0, nor clamp a half infinity.

  - regex: ["math/convert_half/rt[pn]/f32(x\\d+)?", "math/convert_half/rt[zpn]/f64(x\\d+)?"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "Cannot emit physreg copy instruction"
    reason: LLVM aborts on llvmpipe's code for a directed conversion to half.

  - regex: "math/convert_half/(rte/)?f64(x\\d+)?"
    when: {runtime: clover, runtime_version: "22.3"}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 0.501
    reason: A double just beside a tie goes to the wrong half, as if it were rounded to float first.

  - regex: ["math/convert_half/rt[zn]/[iu](32|64)(x\\d+)?", "math/convert_half/rtp/i(32|64)(x\\d+)?"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: [accuracy, special-value]
    log: "= -?inf, expected -?0x1.ffcp\\+15"
    reason: An integer beyond half's range becomes infinite even when the mode rounds it toward zero.

  - tests: [math/vload_half, math/vloada_half, math/vstore_half, math/vstorea_half]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "opaque pointer"
    reason: The compiler aborts on a built-in that takes a pointer.

  # link
  - tests: ["link/*/structs/*"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: wrong-result
    log: "192 of 384 values are wrong\\nvalue 1 is"
    reason: A struct passed by value is not copied, so the callee changes the caller's.
  - tests: ["link/*/vectors/*"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "signal 11 .* while building"
    reason: The compiler crashes on functions that take and return vectors through a union of their lanes.
  - tests: ["link/*/missing-function/*"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: link
    log: clBuildProgram returned CL_LINK_PROGRAM_FAILURE
    reason: clBuildProgram returns an error that only clLinkProgram may.

  # math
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

  # memory
  - tests: ["memory/errors/*-offset-wraps"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "signal 11 .* passing a bad range"
    reason: An offset and size whose sum overflows crash the process in place of CL_INVALID_VALUE.
  - tests: [memory/errors/sub-buffer-misaligned]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: api
    log: "was accepted"
    reason: clCreateSubBuffer does not check the origin against CL_DEVICE_MEM_BASE_ADDR_ALIGN.
  - tests: [memory/errors/sub-buffers-overlap]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: api
    log: "was accepted"
    reason: Overlap is not checked between two sub-buffers of one buffer.

  # regress
  - tests: regress/pow-becomes-ldexp
    when: {runtime: clover, runtime_version: "22.3", spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexpf'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
  - tests: regress/sin-large-lane
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: 'getNonOpaquePointer'
    reason: An assertion about opaque pointers fails while the kernel is built.
  - tests: regress/sinpi-zero-sign
    when: {runtime: clover, runtime_version: "22.3"}
    kind: special-value
    log: 'is -0, expected 0'
    reason: sinpi and cospi give -0 where the specification says +0.
  - tests: regress/struct-by-value
    when: {runtime: clover, runtime_version: "22.3"}
    kind: wrong-result
    log: 'is 99, expected 7'
    reason: A function that takes a struct by value changes its caller's copy.
  - tests: regress/undefined-function
    when: {runtime: clover, runtime_version: "22.3"}
    kind: link
    log: 'clBuildProgram returned CL_LINK_PROGRAM_FAILURE'
    reason: clBuildProgram refuses with a code that only clLinkProgram may return.
