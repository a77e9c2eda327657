version: 1
rules:
  - tests: [compiler/idiom/power-of-two, compiler/idiom/power-of-two-loop, compiler/idiom/exp2-of-integer]
    when: {backend: level-zero, runtime: intel-gpu, runtime_version: "1.3.24595", spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexp'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
