# Debian 13's PoCL 6.0, where it differs from the builds of pocl.yaml.
version: 1
rules:
  - tests: compiler/barrier/*/return-in-block
    except: [compiler/barrier/uniform-else/return-in-block, compiler/barrier/*-in-*/return-in-block]
    when: {runtime: pocl, runtime_version: "6.0", llvm: 18}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: [compiler/printf/vector-i32, compiler/printf/vector-u32, compiler/printf/vector-f32]
    when: {runtime: pocl, runtime_version: "6.0", llvm: 18, cpu_isa: avx2}
    kind: wrong-result
    log: line 5 of the output
    reason: printf takes only as much of a vector as one of the CPU's registers holds, and prints garbage for the rest.
  - tests: [compiler/printf/vector-i64, compiler/printf/vector-u64, compiler/printf/vector-f64]
    when: {runtime: pocl, runtime_version: "6.0", llvm: 18, cpu_isa: avx2}
    kind: wrong-result
    log: line 4 of the output
    reason: printf takes only as much of a vector as one of the CPU's registers holds, and prints garbage for the rest.
