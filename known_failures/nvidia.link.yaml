version: 1
rules:
  - tests: ["link/*/missing-variable/*"]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580"}
    kind: link
    log: "it was built and its kernel created"
    reason: A program builds, and its kernel is created, with a variable that nothing defines.
  - tests: [link/separate/missing-function, link/library/missing-function,
            link/separate/duplicate-function, link/library/duplicate-function]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580"}
    kind: api
    log: "clLinkProgram refused the program, but no log names"
    reason: A failed clLinkProgram leaves no log to read.
  - tests: ["link/*/kernel-calls-kernel/unoptimised"]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580"}
    kind: [build, link]
    log: "Illegal call target|clLinkProgram returned CL_LINK_PROGRAM_FAILURE"
    reason: A call of a kernel that is not inlined becomes PTX that the assembler refuses.
