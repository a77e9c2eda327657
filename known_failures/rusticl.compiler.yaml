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
  - tests: compiler/argument/struct-padded
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: launch
    log: 'clSetKernelArg returned CL_INVALID_ARG_SIZE'
    reason: clSetKernelArg refuses the true size of a struct that has padding.
  - tests: compiler/argument/struct-own-copy
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: 'signal 11'
    reason: A kernel that changes an element of its struct argument, at a variable index, crashes.
  - tests: compiler/printf/text
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    log: '100%%'
    reason: printf leaves %% as it is.
  - tests: [compiler/printf/vector-i8, compiler/printf/vector-u8, compiler/printf/vector-i16, compiler/printf/vector-u64]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    log: 'line 1 of the output'
    reason: printf misreads the lanes of a vector that are not of 32 bits, and what follows a vector of two bytes.
