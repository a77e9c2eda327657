version: 1
rules:
  - tests: [compiler/idiom*/power-of-two/*, compiler/idiom*/power-of-two-loop/*,
            compiler/idiom*/exp2-of-integer/*]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: 'Cannot find symbol ldexp'
    reason: The optimiser turns a power of two into a call of ldexp, which the device library lacks.
  - tests: [compiler/idiom*/unsigned-saturation, compiler/idiom*/signed-saturation]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15}
    kind: build
    log: 'Unexpected llvm intrinsic|Unsupported overloading of llvm.sadd'
    reason: Its llvm-spirv cannot translate the saturating additions that its optimiser makes.
  - tests: compiler/idiom*/switch-to-bit-test
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15}
    kind: build
    log: 'SPIRVSwitch::validate'
    reason: Its llvm-spirv aborts on a switch that the optimiser has narrowed.
  - tests: [compiler/barrier/straight/return-in-block, compiler/barrier/uniform-if/return-in-block,
            compiler/barrier/always-true-if/return-in-block, compiler/barrier/switch/return-in-block,
            compiler/barrier/helper/return-in-block]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl, under_version: "7.1"}
    kind: wrong-result
    reason: In PoCL, where a block that only some work-items enter holds a return, all work-items follow the path of the first.
