version: 1
rules:
  - tests: [link/direct/missing-visible-function]
    when: {backend: hip, runtime: rocm, runtime_version: "5.2"}
    kind: link
    log: "code object leaves undefined: never_defined"
    reason: hiprtc reports success for an undefined function of default visibility, and the code object keeps the symbol.
