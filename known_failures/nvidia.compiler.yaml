version: 1
rules:
  - tests: [compiler/printf/vector-i32, compiler/printf/vector-u32, compiler/printf/vector-i64,
            compiler/printf/vector-u64, compiler/printf/vector-f32]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580.178"}
    kind: build
    log: 'clBuildProgram returned .* \(-9999\)'
    reason: The compiler fails, with no error in its log, on a kernel that prints such vectors at every width.
  - tests: compiler/printf/vector-f64
    when: {backend: opencl, runtime: nvidia, runtime_version: "580.178"}
    kind: [wrong-result, launch]
    log: line 2 of the output|clFinish returned CL_INVALID_COMMAND_QUEUE
    reason: After a vector of three lanes printf reads the next argument from the wrong place; unoptimised, the kernel faults.
