version: 1
rules:
  - tests: builtins/macros/extensions
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: api
    log: "defines cl_khr_(depth_images|fp16|gl_msaa_sharing), but"
    reason: The compiler defines the macros of three extensions that the device does not list.
