version: 1
rules:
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
