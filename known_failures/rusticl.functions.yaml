version: 1
rules:
  - regex: "math/convert_u?(int|long)/sat\\w*/f32(x\\d+)?"
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: special-value
    inputs: special
    log: "nan.* = -?\\d+, expected 0"
    reason: A saturating conversion to 32 or 64 bits turns NaN into an end of the range, where OpenCL C demands 0.
