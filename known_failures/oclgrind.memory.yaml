version: 1
rules:
  - tests: ["memory/errors/*-offset-wraps"]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: The bounds check adds offset and size without regard to overflow.
  - tests: [memory/errors/fill-pattern-of-3]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: A fill's pattern may have a size that is no power of two.
  - tests: ["memory/errors/2d-*-pitch-below-width", memory/errors/3d-slice-pitch-below-rows]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: clEnqueueCopyBufferRect does not check its pitches against the region.
  - tests: [memory/errors/2d-overlaps, memory/errors/sub-buffers-overlap]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: Overlap is checked neither for rectangles nor between two sub-buffers of one buffer.
  - tests: [memory/errors/sub-buffer-empty]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "returned CL_INVALID_VALUE"
    reason: An empty sub-buffer is refused with the wrong code.
  - tests: [memory/errors/sub-buffer-misaligned]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "was accepted"
    reason: clCreateSubBuffer does not check the origin against CL_DEVICE_MEM_BASE_ADDR_ALIGN.
