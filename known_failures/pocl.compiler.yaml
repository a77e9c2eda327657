version: 1
rules:
  - tests: [compiler/size/call-chain-32, compiler/size/call-chain-128]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    expect: skip
    reason: The first launch of a kernel with a long chain of calls that are not inlined does not end.
  - tests: compiler/barrier/*/return-in-block
    except: compiler/barrier/*-in-*/return-in-block
    when: {runtime: pocl, runtime_version: "3.1"}
    kind: [wrong-result, crash]
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/barrier/*/return-in-block
    except: [compiler/barrier/uniform-else/return-in-block, compiler/barrier/*-in-*/return-in-block]
    when: {runtime: pocl, runtime_version: ["5.0", "6.0"], llvm: 15}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/barrier/*/return-in-block
    except: [compiler/barrier/uniform-else/return-in-block, compiler/barrier/*-in-uniform-else/*,
             compiler/barrier/uniform-else-in-*]
    when: {runtime: pocl, runtime_version: "5.0", llvm: 16}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: [compiler/barrier/do-while-in-uniform-else/return-in-block, compiler/barrier/strided-loop-in-switch/divergent-block,
            compiler/barrier/loop-with-exits-in-uniform-else/uneven-loop, compiler/barrier/uniform-else-in-switch/uneven-loop]
    when: {runtime: pocl, runtime_version: "5.0", llvm: 16}
    kind: crash
    log: WorkitemLoops.cc
    reason: An assertion about a PHI node at a region's entry fails, on barriers in a branch whose sibling has one too.
  - tests: [compiler/barrier/straight/return-in-block, compiler/barrier/uniform-if/return-in-block,
            compiler/barrier/uniform-else/return-in-block, compiler/barrier/always-true-if/return-in-block,
            compiler/barrier/switch/return-in-block, compiler/barrier/helper/return-in-block]
    when: {runtime: pocl, runtime_version: "7.1"}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/argument/struct-own-copy
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: wrong-result
    reason: The work-items of a group share one copy of a struct argument.
  - tests: [compiler/idiom-spirv/power-of-two, compiler/idiom-spirv/power-of-two-loop,
            compiler/idiom-spirv/exp2-of-integer]
    when: {runtime: pocl, runtime_version: ["5.0", "6.0", "7.1"], spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexp'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
  - tests: [compiler/printf/vector-i64, compiler/printf/vector-u64, compiler/printf/vector-f64]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    kind: wrong-result
    log: line 5 of the output
    reason: printf takes only half of a vector of sixteen 64-bit lanes, and prints garbage for the rest.
  - tests: compiler/printf/doubles
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    kind: wrong-result
    log: 'printed  "4294967296\.000000'
    reason: printf rounds a double to a float.
