version: 1
rules:
  - tests: [link/separate/inline, link/library/inline]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "'first': symbol multiply defined"
    reason: "`inline` has its GNU C89 meaning and not C99's, so each unit exports the function."
  - tests: [link/separate/extern-inline, link/library/extern-inline,
            link/direct/extern-inline/unoptimised, link/binary/extern-inline/unoptimised]
    when: {runtime: intel-cpu, runtime_version: "2026.22"}
    kind: link
    log: "Symbols not found: \\[ (first, )?third \\]"
    reason: "`extern inline` has its GNU C89 meaning and not C99's, so it makes no external definition."
