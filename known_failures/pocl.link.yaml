version: 1
rules:
  - tests: [link/separate/inline, link/library/inline, link/separate/extern-inline, link/library/extern-inline]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: "clLinkProgram returned CL_LINK_PROGRAM_FAILURE"
    reason: The word inline is defined away, so two units with the same inline function do not link.
  - tests: [link/separate/missing-function, link/library/missing-function, link/spirv-separate/missing-function,
            link/separate/duplicate-function, link/library/duplicate-function, link/spirv-separate/duplicate-function]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: api
    log: "clLinkProgram refused the program, but no log names"
    reason: A failed clLinkProgram leaves no log to read.
  - tests: [link/direct/missing-variable, link/separate/missing-variable, link/library/missing-variable, link/binary/missing-variable]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: "it was built and its kernel created"
    reason: The linker looks for undefined functions, and not for undefined variables.
