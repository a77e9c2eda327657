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
