version: 1
rules:
  - regex: ["math/convert_u?long/sat\\w*/f32(x\\d+)?", "math/convert_\\w+/sat_rt[ezpn]/f64(x\\d+)?"]
    when: {runtime: nvidia, backend: opencl, runtime_version: 580}
    kind: special-value
    inputs: special
    log: "nan.* = -?(128|32768|2147483648|9223372036854775808), expected 0"
    reason: A saturating conversion turns NaN into an integer with only its top bit set, where OpenCL C demands 0.

  - tests: [math/jn/f32, math/jn/f64, math/jn/f32-order-128, math/jn/f64-order-128]
    when: {runtime: nvidia, backend: cuda, runtime_version: "13.0"}
    kind: [special-value, accuracy]
    log: "jn\\(-?(0|0x[0-9a-f.]+p-\\d{2,})\\) = nan"
    reason: jn gives NaN at zero and at tiny arguments, where the function is 0 or close to it.

  - tests: [math/yn/f64, math/yn/f64-order-10]
    when: {runtime: nvidia, backend: cuda, runtime_version: "13.0"}
    kind: special-value
    inputs: special
    log: "yn\\(-0\\) = inf"
    reason: yn(n, -0) gives +infinity for these even orders; CUDA documents -infinity for either zero.
