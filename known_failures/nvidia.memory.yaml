version: 1
rules:
  - tests: ["memory/errors/*-offset-wraps"]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: crash
    log: "signal 11 .* passing a bad range"
    reason: An offset and size whose sum overflows crash the process in place of CL_INVALID_VALUE.
  - tests: ["memory/errors/fill-*-splits-pattern"]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: A fill's offset and size need not be multiples of its pattern's size.
  - tests: [memory/errors/2d-destination-past-end, memory/errors/2d-write-past-end]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: A rectangle that ends one byte past a sub-buffer is accepted.
  - tests: [memory/errors/2d-no-rows]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: clEnqueueCopyBufferRect accepts a region with no rows.
  - tests: [memory/errors/2d-overlaps, memory/errors/sub-buffers-overlap]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: Overlap is found neither in these rectangles nor between two sub-buffers of one buffer.
  - tests: [memory/errors/sub-buffer-past-end, memory/errors/sub-buffer-misaligned]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: clCreateSubBuffer accepts a region that is misaligned, or a byte longer than its parent.
