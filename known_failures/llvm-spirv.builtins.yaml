version: 1
rules:
  - tests: [builtins/atomic_compare_exchange/f32*, builtins/atomic_compare_exchange/f64*]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'visitCallAtomicCmpXchg'
    reason: llvm-spirv aborts on a compare-and-exchange of floating-point values.
