version: 1
rules:
  - tests: ["math/dsqrt_r?/f64", "builtins/dsqrt_r?/f64"]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: "Cannot find symbol _Z4sqrtDh"
    reason: The device library takes the square root in half precision, which PoCL lacks.

  - tests: "math/dsqrt_r?/f64"
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: intel-cpu}
    kind: [accuracy, special-value]
    reason: The device library takes the square root in half precision.

  - tests: math/rnorm
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: rnorm returns the length, not its reciprocal.

  - tests: [math/hsqrt/f16, math/hsqrt/f16x2]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: "Cannot find symbol _Z4sqrtD(v2_D)?h"
    reason: The device library calls OpenCL's half square root, which PoCL lacks.

  - regex: "math/([fd](add|sub|mul|div|rcp)|fsqrt|fmaf?)_r[zud]/f(32|64)"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: The rounding mode is ignored, as in any build without OCML_BASIC_ROUNDED_OPERATIONS.

  - tests: [math/rcbrt/f64, math/rhypot/f64, math/norm3d/f64, math/rnorm3d/f64, math/rnorm4d/f64, "math/norm/f64*"]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: The double version overflows where a float would.

  - tests: [math/rhypot/f32, math/rnorm3d/f32, math/rnorm4d/f32]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: [accuracy, special-value]
    reason: The reciprocal length is hundreds of ULP off over Intel's runtime, and within the bound over PoCL.

  - tests: [math/erfcinv/f32, math/erfcx/f32]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: accuracy
    max_ulp: 1024
    reason: The error reaches tens to hundreds of ULP over Intel's runtime, and is within the bound over PoCL.

  - tests: math/frsqrt_rn/f32
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: accuracy
    max_ulp: 2
    reason: The result is within 2 ULP, but not correctly rounded.
