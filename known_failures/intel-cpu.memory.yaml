version: 1
rules:
  - tests: ["memory/errors/*-offset-wraps", graph/errors/copy-offset-wraps]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: api
    log: "was accepted"
    reason: The bounds check adds offset and size without regard to overflow.
  - tests: ["memory/errors/2d-*-past-end", "graph/errors/2d-source-past-end", "graph/errors/2d-destination-past-end"]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: api
    log: "was accepted"
    reason: A rectangle that ends one byte past its buffer is accepted, and that byte is copied.
  - tests: [memory/errors/sub-buffers-overlap]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: api
    log: "was accepted"
    reason: Overlap is not checked between two sub-buffers of one buffer.
