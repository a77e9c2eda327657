version: 1
rules:
  - tests: [compiler/call/small-struct, compiler/call/large-struct]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    reason: A function that takes a struct by value changes its caller's copy.
  - tests: [compiler/size/branch-chain-120, compiler/size/switch-256]
    when: {runtime: rusticl, runtime_version: "22.3", device: "llvmpipe*"}
    kind: wrong-result
    reason: Past some depth of nested branches, into which a switch also turns, the wrong branch runs.
  - tests: compiler/idiom/trailing-zeros-table
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11 .* while creating the kernel'
    reason: The compiler crashes on a private table of constant bytes.
