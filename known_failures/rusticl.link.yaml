version: 1
rules:
  - tests: ["link/*/structs/*"]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: wrong-result
    log: "192 of 384 values are wrong\\nvalue 1 is"
    reason: A struct passed by value is not copied, so the callee changes the caller's.
  - tests: ["link/*/extern-inline/*"]
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: link
    log: 'Unresolved external reference to "(first|third)"'
    reason: "`extern inline` has its GNU C89 meaning and not C99's, so it makes no external definition."
  - regex: link/(separate|library)/(work-item-calls|math-library|static-names|constants|vectors|missing-variable)/.*
    when: {runtime: rusticl, runtime_version: "22.3"}
    kind: [link, api]
    log: Conflicting SPIR-V versions
    reason: The compiler gives each unit the lowest SPIR-V version that it needs, and the linker refuses to mix versions.
