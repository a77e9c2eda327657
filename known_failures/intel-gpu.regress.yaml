version: 1
rules:
  - tests: regress/pow-becomes-ldexp
    when: {backend: level-zero, runtime: intel-gpu, runtime_version: "1.3.24595", spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexpf'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
