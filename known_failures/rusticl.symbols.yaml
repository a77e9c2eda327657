version: 1
rules:
  - tests:
      - symbols/clEnqueueNativeKernel
      - symbols/clEnqueueWaitForEvents
      - symbols/clCreateSubDevices
      - symbols/clCreateProgramWithBuiltInKernels
    when:
      - {runtime: rusticl, runtime_version: "22.3"}
      - {runtime: rusticl, os: debian-12}   # with no device it tells no version
    kind: missing-symbol
    log: "is promised by .*, yet it is absent from"
    reason: Their dispatch slots are empty, though even an optional function must return an error code.
