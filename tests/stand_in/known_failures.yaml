# The stand-in computes nothing itself: these are defects of the device beneath it.
version: 1
rules:
  # builtins
  - tests: "builtins/atomic_compare_exchange/f*"
    when: {runtime: stand-in, spirv_llvm: 15}
    kind: toolchain
    log: "visitCallAtomicCmpXchg"
    reason: The host's llvm-spirv aborts on a compare-and-exchange of atomic_float or atomic_double.

  # compiler
  - tests: [compiler/barrier/straight/return-in-block, compiler/barrier/uniform-if/return-in-block,
            compiler/barrier/uniform-else/return-in-block, compiler/barrier/always-true-if/return-in-block,
            compiler/barrier/switch/return-in-block, compiler/barrier/helper/return-in-block]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/argument/struct-own-copy
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: wrong-result
    reason: The work-items of a group share one copy of a struct argument.
  - tests: [compiler/idiom/power-of-two, compiler/idiom/power-of-two-loop, compiler/idiom/exp2-of-integer,
            regress/pow-becomes-ldexp]
    when: {runtime: stand-in, spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexp'
    reason: The host's clang turns a power of two into a call of ldexp, which the stand-in does not define.

  # math
  - tests: math/atanpi/f64*
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0"
    reason: atanpi(-0) is +0.
  - tests: [math/cos/f32x*, math/half_sin/f32x*, math/half_tan/f32x*, math/sin/f32x*,
            math/sincos/f32x*, math/tan/f32x*]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: mixed-lanes
    reason: One large lane sends the whole vector through a reduction that is wrong for small lanes.
  - tests: [math/cosh/f64*, math/sinh/f64*]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: ordinary
    reason: Just below the overflow threshold the result is NaN.
  - tests: [math/cospi/f32*, math/cospi/f64*, math/sinpi/f32*, math/sinpi/f64*, math/tanpi/f32*,
            math/tanpi/f64*]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
  - tests: math/exp/f64*
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 2048
    reason: exp overflows a little too early.
  - tests: [math/fract/f32*, math/fract/f64*]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
  - tests: [math/ldexp/f32x*, math/ldexp/f64x*, math/ldexp_scalar/f32x4, math/ldexp_scalar/f64*]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: subnormal
    max_ulp: 1
    reason: Vector ldexp rounds a subnormal result twice.
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    inputs: special
    reason: lgamma_r stores a sign of 1 or -1 at zero and the negative integers, where the specification prescribes 0.
  - tests: [math/normalize/f32, math/normalize/f64]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    inputs: special
    reason: Scalar normalize of NaN is 0.
  - tests: math/tanh/f32*
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    inputs: special
    reason: tanh of an infinity is one ULP short of 1.
  - tests: math/tgamma/f32*
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 65536
    reason: tgamma is thousands of ULP off for negative arguments whose results are near FLT_MIN.
  - tests: math/tgamma/f64*
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 1024
    reason: tgamma overflows a little too early.
  - tests: regress/sin-large-lane
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    reason: One large lane sends the whole vector through a reduction that is wrong for small lanes.
  - tests: regress/sinpi-zero-sign
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    reason: At whole arguments the zero has the wrong sign.
  - tests: regress/barrier-after-divergent-block
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: wrong-result
    reason: Before a barrier, a block that only some work-items enter is run for the wrong ones.
