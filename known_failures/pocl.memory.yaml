version: 1
rules:
  - tests: ["memory/copy/2d/sub-buffer-to-sub-buffer", "memory/copy/3d/sub-buffer-to-sub-buffer"]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    kind: crash
    log: "signal 11 .* enqueuing the copy"
    reason: clEnqueueCopyBufferRect crashes between sub-buffers of two different buffers.
