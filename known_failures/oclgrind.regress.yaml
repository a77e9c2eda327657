version: 1
rules:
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
