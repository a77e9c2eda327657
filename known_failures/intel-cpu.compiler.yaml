version: 1
rules:
  - tests: [compiler/printf/vector-i32, compiler/printf/vector-u32,
            compiler/printf/vector-i64, compiler/printf/vector-u64,
            compiler/printf/vector-f32, compiler/printf/vector-f64]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: wrong-result
    log: 'line [27] of the output'
    reason: After a vector of three lanes, printf reads the next argument from the wrong place.
