version: 1
rules:
  - tests: ["link/*/structs/*"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: wrong-result
    log: "192 of 384 values are wrong\\nvalue 1 is"
    reason: A struct passed by value is not copied, so the callee changes the caller's.
  - tests: ["link/*/vectors/*"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "signal 11 .* while building"
    reason: The compiler crashes on functions that take and return vectors through a union of their lanes.
  - tests: ["link/*/missing-function/*"]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: link
    log: clBuildProgram returned CL_LINK_PROGRAM_FAILURE
    reason: clBuildProgram returns an error that only clLinkProgram may.
