version: 1
rules:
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
