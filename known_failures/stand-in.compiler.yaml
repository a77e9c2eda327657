version: 1
rules:
  - tests: [compiler/barrier/straight/return-in-block, compiler/barrier/uniform-if/return-in-block,
            compiler/barrier/uniform-else/return-in-block, compiler/barrier/always-true-if/return-in-block,
            compiler/barrier/switch/return-in-block, compiler/barrier/helper/return-in-block]
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/argument/struct-own-copy
    when: {runtime: stand-in, under_runtime: pocl, under_version: "7.1"}
    kind: wrong-result
    reason: The work-items of a group share one copy of a struct argument.
  - tests: [compiler/idiom/power-of-two, compiler/idiom/power-of-two-loop, compiler/idiom/exp2-of-integer,
            regress/pow-becomes-ldexp]
    when: {runtime: stand-in, spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexp'
    reason: The host's clang turns a power of two into a call of ldexp, which the stand-in does not define.
