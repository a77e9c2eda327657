version: 1
rules:
  - tests: [link/direct/math-library/optimised, link/ahead-of-time/math-library/optimised, link/ahead-of-time-rdc/math-library/optimised]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: Cannot find symbol ldexpf
    reason: The optimiser turns powf(2, i) into a call of ldexpf, which the device library lacks.
  - tests: [link/direct/constants]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: "value 0 is 0x00000000"
    reason: The constants of a module from hiprtc are never initialised.
  - tests: [link/direct/variables, link/direct/host-variable]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: crash
    log: "signal 11"
    reason: The variables of a module from hiprtc are never allocated.
  - tests: [link/binary]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: hipModuleLoad reported success, and gave no module
    reason: hipModuleLoad returns success and loads nothing.
  - tests: [link/ahead-of-time-static]
    except: [link/ahead-of-time-static/missing-*, link/ahead-of-time-static/duplicate-function]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: link
    log: hipFuncGetAttributes returned
    reason: Device code in a static library is never linked.
