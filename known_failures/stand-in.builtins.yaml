version: 1
rules:
  - tests: "builtins/atomic_compare_exchange/f*"
    when: {runtime: stand-in, spirv_llvm: 15}
    kind: toolchain
    log: "visitCallAtomicCmpXchg"
    reason: The host's llvm-spirv aborts on a compare-and-exchange of atomic_float or atomic_double.
