version: 1
rules:
  - tests: regress/barrier-after-divergent-block
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: regress/extern-inline-across-units
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: 'CL_LINK_PROGRAM_FAILURE'
    reason: The word inline is defined away, so two units with the same inline function do not link.
  - tests: regress/pow-becomes-ldexp
    when: {runtime: pocl, runtime_version: ["5.0", "6.0", "7.1"], spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexpf'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
  - tests: regress/sin-large-lane
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    reason: One large lane sends the whole vector through a reduction that is wrong for small values.
  - tests: regress/sinpi-zero-sign
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    log: 'is -0, expected 0'
    reason: sinpi and cospi give -0 where the specification says +0.
