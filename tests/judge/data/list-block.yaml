# Known failures, résumé
version: 1
rules:
  # About a and b
  - tests:
      - a   # fixed?
      - b   # still there
    when: &pocl {runtime: pocl, llvm: 15}
    kind: link
    reason: |
      Two lines,
      # and no comment.

  - tests: [c/*, "é"]
    when: *pocl
    expect: skip
    reason: Hangs  # long ago
  -
    regex: 'a|e'
    unless:
      runtime: clover
    kind: [accuracy, crash]
    max_ulp: 4
    reason: >
      Folded
# The end
