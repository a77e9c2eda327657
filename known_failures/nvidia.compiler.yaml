version: 1
rules:
  - tests: [compiler/printf/vector-i32, compiler/printf/vector-u32,
            compiler/printf/vector-i64, compiler/printf/vector-u64,
            compiler/printf/vector-f32, compiler/printf/vector-f64]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580.178"}
    kind: [wrong-result, launch]
    log: 'line 2 of the output|unoptimised build: clFinish returned CL_INVALID_COMMAND_QUEUE'
    reason: After a vector of three lanes printf reads the next argument from the wrong place; unoptimised, the kernel faults.
