version: 1
rules:
  - tests: builtins/macros/extensions
    when: {runtime: nvidia, backend: opencl, runtime_version: 580}
    kind: api
    log: "defines cl_khr_mipmap_image, but"
    reason: The compiler defines the macro of cl_khr_mipmap_image, which the device does not list.

  - tests: [builtins/atomic_compare_exchange/f32, builtins/atomic_compare_exchange/f64]
    when: {runtime: nvidia, backend: opencl, runtime_version: 580}
    kind: link
    log: "Unresolved extern function '_Z\\d+atomic_compare_exchange_\\w+atomic_(float|double)"
    reason: The library lacks atomic_compare_exchange for atomic_float and atomic_double.
