version: 1
rules:
  - tests: builtins/ldexp/f16
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ (_Z5ldexpDv\\d+_Dhi,? )+\\]"
    reason: The library lacks ldexp of a half vector and a scalar exponent.

  - tests: builtins/dot/f16
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ _Z17__ocl_reduce_faddDh \\]"
    reason: The scalar dot(half, half) calls a helper that the library lacks.

  - tests: [builtins/shuffle/f16, builtins/shuffle2/f16]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ _Z\\dshuffle2?Dv\\d+_Dh"
    reason: The library lacks shuffle and shuffle2 for half vectors.

  - tests: builtins/work_group/f16
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: crash
    log: 'Running pass "vplan-vec"'
    reason: The vectoriser crashes on a kernel with the work-group collectives for half.
