version: 1
rules:
  - tests: hangs
    regex: 'needless skip \*\?'
    when: {llvm: "<16"}
    expect: skip
    reason: The kernel never ends.

  - tests: [known link failure, link failure that now crashes, fixed since]
    kind: failed
    log: Cannot find symbol _Z4sqrtDh
    reason: The device library has no half-precision square root.

  - tests: flaky*
    expect: flaky
    kind: failed
    reason: It races with the set-up of the device.
