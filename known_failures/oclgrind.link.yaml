version: 1
rules:
  - tests: ["link/*/missing-function/*"]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: "Undefined external function: never_defined"
    reason: The build succeeds with an undefined function, and only clCreateKernel refuses it.
  - tests: ["link/*/missing-variable/*", link/separate/constants, link/library/constants]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: crash
    log: GV doesn't have initializer
    reason: The build aborts on a variable that is declared in a unit and not defined there.
  - tests: ["link/*/duplicate-function/*"]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: crash
    log: "'defined_twice': symbol multiply defined"
    reason: The linker ends the process instead of returning an error.
  - tests: [link/separate/inline, link/library/inline]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: crash
    log: "'first': symbol multiply defined"
    reason: "`inline` has its GNU C89 meaning and not C99's, so each unit exports the function; the linker then ends the process."
  - tests: [link/separate/extern-inline, link/library/extern-inline,
            link/direct/extern-inline/unoptimised, link/binary/extern-inline/unoptimised]
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: link
    log: "Undefined external function: (first|third)"
    reason: "`extern inline` has its GNU C89 meaning and not C99's, so it makes no external definition."
