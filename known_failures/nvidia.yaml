version: 1
rules:
  # builtins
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

  # compiler
  - tests: [compiler/printf/vector-i32, compiler/printf/vector-u32,
            compiler/printf/vector-i64, compiler/printf/vector-u64,
            compiler/printf/vector-f32, compiler/printf/vector-f64]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580.178"}
    kind: [wrong-result, launch]
    log: 'line 2 of the output|unoptimised build: clFinish returned CL_INVALID_COMMAND_QUEUE'
    reason: After a vector of three lanes printf reads the next argument from the wrong place; unoptimised, the kernel faults.

  # conversions and device functions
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

  # link
  - tests: ["link/*/missing-variable/*"]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580"}
    kind: link
    log: "it was built and its kernel created"
    reason: A program builds, and its kernel is created, with a variable that nothing defines.
  - tests: [link/separate/missing-function, link/library/missing-function,
            link/separate/duplicate-function, link/library/duplicate-function]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580"}
    kind: api
    log: "clLinkProgram refused the program, but no log names"
    reason: A failed clLinkProgram leaves no log to read.
  - tests: ["link/*/kernel-calls-kernel/unoptimised"]
    when: {backend: opencl, runtime: nvidia, runtime_version: "580"}
    kind: [build, link]
    log: "Illegal call target|clLinkProgram returned CL_LINK_PROGRAM_FAILURE"
    reason: A call of a kernel that is not inlined becomes PTX that the assembler refuses.

  # math
  - tests: [math/distance/f32x3, math/distance/f32x4, math/length/f32x3, math/length/f32x4]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    reason: A float vector of zeros and a NaN has the length 0.
  - tests: [math/fract/f32*, math/fract/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    log: 'second result'
    reason: The sign that lgamma_r stores is wrong for most arguments.
  - tests: [math/normalize/f32*, math/normalize/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    reason: normalize misses the results prescribed for vectors with a NaN or an infinity, or of zeros only.
  - tests: [math/normalize/f32x*, math/normalize/f64x*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: accuracy
    inputs: subnormal
    reason: normalize loses its precision on subnormal vectors, which the specification rules out.
  - tests: [math/sign/f32*, math/sign/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: sign does not keep the sign of a zero.
  - tests: [math/tanpi/f32*, math/tanpi/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.

  # memory
  - tests: ["memory/errors/*-offset-wraps"]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: crash
    log: "signal 11 .* passing a bad range"
    reason: An offset and size whose sum overflows crash the process in place of CL_INVALID_VALUE.
  - tests: ["memory/errors/fill-*-splits-pattern"]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: A fill's offset and size need not be multiples of its pattern's size.
  - tests: [memory/errors/2d-destination-past-end, memory/errors/2d-write-past-end]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: A rectangle that ends one byte past a sub-buffer is accepted.
  - tests: [memory/errors/2d-no-rows]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: clEnqueueCopyBufferRect accepts a region with no rows.
  - tests: [memory/errors/2d-overlaps, memory/errors/sub-buffers-overlap]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: Overlap is found neither in these rectangles nor between two sub-buffers of one buffer.
  - tests: [memory/errors/sub-buffer-past-end, memory/errors/sub-buffer-misaligned]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: api
    log: "was accepted"
    reason: clCreateSubBuffer accepts a region that is misaligned, or a byte longer than its parent.
