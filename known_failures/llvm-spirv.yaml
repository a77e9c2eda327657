version: 1
rules:
  # builtins
  - tests: [builtins/atomic_compare_exchange/f32*, builtins/atomic_compare_exchange/f64*]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'visitCallAtomicCmpXchg'
    reason: llvm-spirv aborts on a compare-and-exchange of floating-point values.

  # compiler
  - tests: [compiler/idiom-spirv/bit-reverse]
    when: {backend: opencl, spirv_llvm: 15}
    kind: toolchain
    log: 'Selection must be structured'
    reason: llvm-spirv declares the Shader capability for a bit reversal, which makes the module invalid.
  - tests: [compiler/idiom/bit-reverse]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'Selection must be structured'
    reason: llvm-spirv declares the Shader capability for a bit reversal, which makes the module invalid.
  - tests: [compiler/idiom-spirv/unsigned-saturation]
    when: {backend: opencl, spirv_llvm: 15}
    kind: toolchain
    log: 'Unexpected llvm intrinsic'
    reason: llvm-spirv cannot translate llvm.uadd.sat.
  - tests: [compiler/idiom/unsigned-saturation]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'Unexpected llvm intrinsic'
    reason: llvm-spirv cannot translate llvm.uadd.sat.
  - tests: [compiler/idiom-spirv/signed-saturation]
    when: {backend: opencl, spirv_llvm: 15}
    kind: toolchain
    log: 'Unsupported overloading of llvm.sadd'
    reason: llvm-spirv aborts on a saturating addition of bytes.
  - tests: [compiler/idiom/signed-saturation]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'Unsupported overloading of llvm.sadd'
    reason: llvm-spirv aborts on a saturating addition of bytes.
  - tests: [compiler/idiom-spirv/quotient-and-remainder, compiler/idiom-spirv/overlapping-copy-loop]
    when: {backend: opencl, spirv_llvm: 15}
    kind: toolchain
    log: '= freeze i64'
    reason: llvm-spirv cannot translate the freeze instruction.
  - tests: [compiler/idiom/quotient-and-remainder, compiler/idiom/overlapping-copy-loop]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: '= freeze i64'
    reason: llvm-spirv cannot translate the freeze instruction.
  - tests: [compiler/idiom-spirv/narrow-switch, compiler/idiom-spirv/switch-to-table,
            compiler/idiom-spirv/switch-to-bit-test, compiler/idiom-spirv/closed-form-32,
            compiler/idiom-spirv/closed-form-64]
    when: {backend: opencl, spirv_llvm: 15}
    kind: toolchain
    log: 'InvalidBitWidth'
    reason: clang makes integers of odd widths, which SPIR-V lacks.
  - tests: [compiler/idiom/narrow-switch, compiler/idiom/switch-to-table,
            compiler/idiom/switch-to-bit-test, compiler/idiom/closed-form-32,
            compiler/idiom/closed-form-64]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'InvalidBitWidth'
    reason: clang makes integers of odd widths, which SPIR-V lacks.
  - tests: [compiler/idiom-spirv/reductions]
    when: {backend: opencl, spirv_llvm: 15}
    kind: toolchain
    log: 'before its dominator'
    reason: llvm-spirv leaves blocks in an order that SPIR-V forbids.
  - tests: [compiler/idiom/reductions]
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'before its dominator'
    reason: llvm-spirv leaves blocks in an order that SPIR-V forbids.

  # atomic, launch and everyday kernels
  - regex: "atomic/compare_exchange_(strong|weak)/f(32|64)-\\w+"
    when: {backend: level-zero, spirv_llvm: 15}
    kind: toolchain
    log: 'visitCallAtomicCmpXchg'
    reason: llvm-spirv aborts on a compare-and-exchange of floating-point values.
