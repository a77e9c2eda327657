version: 1
rules:
  - tests: [compiler/idiom-spirv/switch-to-bit-test, compiler/idiom-spirv/closed-form-32,
            compiler/idiom-spirv/closed-form-64]
    when: {backend: opencl, spirv_llvm: 19}
    kind: toolchain
    log: 'InvalidBitWidth'
    reason: clang makes integers of odd widths, which SPIR-V lacks.
  - tests: [compiler/idiom-spirv/power-of-two, compiler/idiom-spirv/exp2-of-integer,
            regress/pow-becomes-ldexp]
    when: {backend: opencl, spirv_llvm: 19}
    kind: toolchain
    log: 'Unexpected llvm intrinsic:\s+llvm\.ldexp'
    reason: clang turns a power of two into llvm.ldexp, which llvm-spirv cannot translate.
