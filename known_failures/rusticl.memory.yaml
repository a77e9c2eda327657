version: 1
rules:
  - tests: ["memory/errors/*-offset-wraps"]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: crash
    log: "signal 6 .* passing a bad range"
    reason: An offset and size whose sum overflows abort the process in place of CL_INVALID_VALUE.
  - tests: [memory/errors/sub-buffer-misaligned]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: api
    log: "was accepted"
    reason: clCreateSubBuffer does not check the origin against CL_DEVICE_MEM_BASE_ADDR_ALIGN.
