version: 1
rules:
  - tests: builtins/macros/extensions
    when: {runtime: clover, runtime_version: "22.3"}
    kind: api
    log: "defines cl_khr_(3d_image_writes|int64_base_atomics|int64_extended_atomics), but"
    reason: The compiler defines the macros of three extensions that the device does not list.

  - regex:
      - "builtins/a?(cos|sin|tan)(h|pi)?/f16"
      - "builtins/(atan2|atan2pi|cbrt|erfc?|exp(2|10|m1)?|log(2|10|1p|b)?|ilogb|[lt]gamma)/f16"
      - "builtins/(fmod|hypot|pow[nr]?|remainder|rootn|degrees|radians|smoothstep|step)/f16"
    when: {runtime: clover, runtime_version: "22.3"}
    kind: build
    log: "Can't find clc function _Z\\w+Dh"
    reason: fp16 is advertised, but the half built-in is missing.

  - tests: builtins/ldexp/f16
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "signal 11 .* while building"
    reason: The compiler crashes on ldexp for half.

  - regex:
      - "builtins/(fract|frexp|lgamma_r|modf|remquo|sincos|vload|vstore|v(load|store)a?_half)/[iuf]\\d+"
      - "builtins/(atom|atomic_(add|sub|xchg|min|max|and|or|xor|inc|dec|cmpxchg))/[iuf]32"
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "opaque pointer"
    reason: The compiler aborts on a built-in that takes a pointer.

  - tests: [builtins/convert_half/f32, builtins/convert_half/f64]
    when: {runtime: clover, runtime_version: "22.3"}
    kind: crash
    log: "Cannot emit physreg copy instruction"
    reason: LLVM aborts on llvmpipe's code for a directed conversion to half.
