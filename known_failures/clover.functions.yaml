version: 1
rules:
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
