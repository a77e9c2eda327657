version: 1
rules:
  - tests: [compiler/idiom/rotate-by-constant, compiler/idiom/rotate-by-variable,
            compiler/idiom/shift-pair, compiler/idiom/bit-reverse,
            compiler/idiom/population-count, compiler/idiom/absolute-value,
            compiler/idiom/unsigned-saturation, compiler/idiom/signed-saturation,
            compiler/idiom/multiply-overflow, compiler/idiom/trip-count,
            compiler/idiom/copy-loop, compiler/idiom/restrict-pointers]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: 'Undefined external function: llvm\.'
    reason: The interpreter lacks intrinsics that its own optimiser emits.
  - tests: compiler/idiom/closed-form-*
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: 'Unsupported constant int size'
    reason: The interpreter lacks the 33- and 65-bit integers that its own optimiser emits.
  - tests: compiler/idiom/narrow-switch
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: wrong-result
    log: '^optimised build'
    reason: A switch that the optimiser has narrowed takes the wrong label.
