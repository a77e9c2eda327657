version: 1
rules:
  - tests: math/trunc
    when: {build_type: 'Debug $ "quoted"'}
    expect: skip
    reason: Shows how CTest reports a family that only skipped.
