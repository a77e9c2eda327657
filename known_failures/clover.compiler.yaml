version: 1
rules:
  - tests: [compiler/idiom/private-copy, compiler/idiom/trailing-zeros-table]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11 .* while building'
    reason: The compiler crashes on a private array that starts from constants.
  - tests: [compiler/idiom-spirv/rotate-by-constant, compiler/idiom-spirv/bit-fields,
            compiler/idiom-spirv/population-count, compiler/idiom-spirv/divide-by-constant,
            compiler/idiom-spirv/fill-loop, compiler/idiom-spirv/copy-loop,
            compiler/idiom-spirv/private-copy, compiler/idiom-spirv/bit-length-loop,
            compiler/idiom-spirv/trailing-zeros-table]
    when: {runtime: clover, runtime_version: "22.3", spirv_llvm: 15}
    kind: crash
    log: 'signal 11 .* while (building|launching)'
    reason: The compiler crashes on these valid modules, which PoCL and Intel CPU run.
  - tests: compiler/idiom-spirv/multiply-overflow
    when: {runtime: clover, runtime_version: "22.3", spirv_llvm: 15}
    kind: wrong-result
    log: '^optimised build'
    reason: The optimised test for an overflowing product gives the wrong answer.
  - tests: [compiler/idiom-spirv/power-of-two, compiler/idiom-spirv/power-of-two-loop,
            compiler/idiom-spirv/exp2-of-integer]
    when: {runtime: clover, runtime_version: "22.3", spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexp'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
  - tests: compiler/idiom*/power-of-two/f64
    when: {runtime: clover, runtime_version: "22.3"}
    max_ulp: 20
    kind: accuracy
    reason: pow of doubles is over its bound for some large powers of two.
  - tests: compiler/idiom/sin-with-cos/f64
    when: {runtime: clover, runtime_version: "22.3"}
    max_ulp: 212
    kind: accuracy
    reason: sin and cos of doubles are over their bound.
  - tests: compiler/idiom*/sin-with-cos/f32
    when: {runtime: clover, runtime_version: "22.3", device: "llvmpipe*"}
    expect: skip
    reason: The first launch takes most of a minute, or more, to compile.
  - tests: [compiler/call/small-struct, compiler/call/large-struct]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: wrong-result
    reason: A function that takes a struct by value changes its caller's copy.
  - tests: [compiler/size/branch-chain-120, compiler/size/switch-256]
    when: {runtime: clover, runtime_version: "22.3", device: "llvmpipe*"}
    kind: wrong-result
    reason: Past some depth of nested branches, into which a switch also turns, the wrong branch runs.
  - tests: [compiler/argument/struct-odd-size, compiler/argument/struct-nested,
            compiler/argument/struct-large, compiler/argument/struct-own-copy]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11 .* while launching'
    reason: The launch crashes if the kernel indexes an array in a struct argument.
