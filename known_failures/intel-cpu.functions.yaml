version: 1
rules:
  - regex: "math/convert_uint/sat(_rtz)?/f(16|32)(x\\d+)?"
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: special-value
    inputs: special
    log: "nan.* = 4294967295, expected 0"
    reason: Toward zero, convert_uint_sat turns NaN into UINT_MAX, where OpenCL C demands 0.
