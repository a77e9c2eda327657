version: 1
rules:
  - tests: [Mem.Copy]
    kind: failed
    log: 'Value of: done'
    reason: 'Not yet investigated: Value of: done'
  - tests: [plain.sums]
    kind: failed
    log: 'sum is \S+'
    reason: 'Not yet investigated: sum is N'
  - tests: [mute]
    kind: failed
    log: 'Using device \S+'
    reason: 'Not yet investigated: Using device N'
  - tests: [lines]
    kind: failed
    log: 'FAIL: small copy'
    reason: 'Not yet investigated: FAIL: small copy'
