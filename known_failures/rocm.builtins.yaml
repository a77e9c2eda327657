version: 1
rules:
  - regex: "builtins/([fd](sqrt|rcp|add|sub|mul|div)|fmaf?)_r[zud]/f(32|64)"
    when: {runtime: rocm, runtime_version: ["5.2", "6.3"]}
    kind: build
    log: "use of undeclared identifier '__\\w+_r[zud]'"
    reason: hiprtc declares arithmetic only in the rounding mode _rn. AMD documents the others under OCML_BASIC_ROUNDED_OPERATIONS, which does not reach hiprtc's header.

  - tests: builtins/hrcp/f16
    when: {runtime: rocm, runtime_version: "5.2"}
    kind: link
    log: "undefined hidden symbol: __llvm_amdgcn_rcp_2?f16"
    reason: hrcp and h2rcp call helpers that the device library lacks.
