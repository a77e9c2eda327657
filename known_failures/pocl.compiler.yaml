version: 1
rules:
  - tests: compiler/size/call-chain-32
    when: {runtime: pocl, runtime_version: "3.1"}
    expect: skip
    reason: The first launch does not end. PoCL walks a chain of calls that are not inlined in time that doubles with each call.
