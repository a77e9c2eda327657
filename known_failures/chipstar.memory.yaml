version: 1
rules:
  - tests:
      - "memory/copy/3d/device-to-device"
      - "memory/copy/3d/pageable-to-device"
      - "memory/copy/3d/device-to-pageable"
      - "memory/copy/3d/pinned-to-device"
      - "memory/copy/3d/device-to-pinned"
      - "memory/copy/3d/pageable-to-pinned"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: "the copy of 16x4x3 bytes"
    reason: hipMemcpy3D ignores both positions, and the destination's height.
  - tests:
      - "memory/fill/3d/device/pattern-1"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "hipMemset3DAsync returned hipErrorInvalidValue"
    reason: hipMemset3DAsync refuses more slices than the pitch has bytes.
  - tests:
      - "memory/errors/2d-source-pitch-below-width"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "was accepted"
    reason: hipMemcpy2D does not check the source's pitch against the width.
