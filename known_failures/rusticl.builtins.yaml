version: 1
rules:
  - tests: builtins/atomic_compare_exchange/f32
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: "visitCallAtomicCmpXchg"
    reason: The SPIR-V translator aborts on a compare-and-exchange of atomic_float.
