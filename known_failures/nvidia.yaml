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
    pins:
      compiler/printf/vector-i32: 2-6eafce
      compiler/printf/vector-u32: 2-6eafce
      compiler/printf/vector-i64: 2-6eafce
      compiler/printf/vector-u64: 2-6eafce
      compiler/printf/vector-f32: 2-6eafce
      compiler/printf/vector-f64: 2-6eafce

  # conversions and device functions
  - regex: ["math/convert_u?long/sat\\w*/f32(x\\d+)?", "math/convert_\\w+/sat_rt[ezpn]/f64(x\\d+)?"]
    when: {runtime: nvidia, backend: opencl, runtime_version: 580}
    kind: special-value
    inputs: special
    log: "nan.* = -?(128|32768|2147483648|9223372036854775808), expected 0"
    reason: A saturating conversion turns NaN into an integer with only its top bit set, where OpenCL C demands 0.
    pins:
      math/convert_long/sat/f32: 218-6df32b-66605b
      math/convert_long/sat/f32x3: 128-4077c8-039f6c
      math/convert_long/sat_rte/f32: 214-746e68-708908
      math/convert_long/sat_rte/f32x4: 287-1a3d11-17dbad
      math/convert_long/sat_rtz/f32: 214-e891a3-769506
      math/convert_long/sat_rtz/f32x8: 120-610ae4-2c8d11
      math/convert_long/sat_rtp/f32: 206-95a2fc-d4275d
      math/convert_long/sat_rtp/f32x16: 162-1471a7-084112
      math/convert_long/sat_rtn/f32: 218-ee2104-709a97
      math/convert_long/sat_rtn/f32x2: 106-175302-1fd223
      math/convert_ulong/sat/f32: 214-b1e8eb-e32ef1
      math/convert_ulong/sat/f32x4: 257-4f7831-1a0650
      math/convert_ulong/sat_rte/f32: 234-b9daf9-de2681
      math/convert_ulong/sat_rte/f32x8: 203-9fe006-75c7c5
      math/convert_ulong/sat_rtz/f32: 223-9a9d46-0e6cf5
      math/convert_ulong/sat_rtz/f32x16: 251-011787-682df7
      math/convert_ulong/sat_rtp/f32: 212-e224a2-2e765d
      math/convert_ulong/sat_rtp/f32x2: 305-9a1e4b-41fa28
      math/convert_ulong/sat_rtn/f32: 225-4458bf-2b8226
      math/convert_ulong/sat_rtn/f32x3: 226-49f833-114c77
      math/convert_char/sat_rte/f64x2: 146-645ebc-b47e97
      math/convert_char/sat_rtz/f64x3: 209-7cb9a8-5fcd58
      math/convert_char/sat_rtp/f64x4: 227-f7a968-56a729
      math/convert_char/sat_rtn/f64x8: 93-327b5e-adc35e
      math/convert_uchar/sat_rte/f64x3: 96-b642b5-fe55ed
      math/convert_uchar/sat_rtz/f64x4: 172-094d34-e92d00
      math/convert_uchar/sat_rtp/f64x8: 130-36c6ad-6fda66
      math/convert_uchar/sat_rtn/f64x16: 223-63fe71-274f25
      math/convert_short/sat_rte/f64x4: 128-6ae98f-52f392
      math/convert_short/sat_rtz/f64x8: 189-e10e78-6fd8d2
      math/convert_short/sat_rtp/f64x16: 170-d4aaef-62566d
      math/convert_short/sat_rtn/f64: 169-d806a4-9b6076
      math/convert_ushort/sat_rte/f64x8: 119-52dfaf-148c63
      math/convert_ushort/sat_rtz/f64x16: 204-80312b-ef580f
      math/convert_ushort/sat_rtp/f64: 160-a8b711-6058a8
      math/convert_ushort/sat_rtn/f64x2: 218-20b9b5-ca77d0
      math/convert_int/sat_rte/f64x16: 172-b8dd1f-6549da
      math/convert_int/sat_rtz/f64: 141-3e2d82-cb78bb
      math/convert_int/sat_rtp/f64x2: 106-40388d-dee2b9
      math/convert_int/sat_rtn/f64x3: 123-593a5f-9d64c7
      math/convert_uint/sat_rte/f64: 136-38c263-90c4c8
      math/convert_uint/sat_rtz/f64x2: 200-621b33-f4d3c3
      math/convert_uint/sat_rtp/f64x3: 98-078916-7fa1bb
      math/convert_uint/sat_rtn/f64x4: 166-c8b00f-9b1c3e
      math/convert_long/sat_rte/f64x2: 290-cf8777-39b72c
      math/convert_long/sat_rtz/f64x3: 135-d49abb-ceb124
      math/convert_long/sat_rtp/f64x4: 245-5d44c5-f54c2b
      math/convert_long/sat_rtn/f64x8: 134-d12f87-c736d0
      math/convert_ulong/sat_rte/f64x3: 178-9330aa-168bda
      math/convert_ulong/sat_rtz/f64x4: 292-824852-44e34c
      math/convert_ulong/sat_rtp/f64x8: 262-f3fc6d-1a8329
      math/convert_ulong/sat_rtn/f64x16: 72-775f51-e822a7

  - tests: [math/jn/f32, math/jn/f64, math/jn/f32-order-128, math/jn/f64-order-128]
    when: {runtime: nvidia, backend: cuda, runtime_version: "13.0"}
    kind: [special-value, accuracy]
    log: "jn\\(-?(0|0x[0-9a-f.]+p-\\d{2,})\\) = nan"
    reason: jn gives NaN at zero and at tiny arguments, where the function is 0 or close to it.
    pins:
      math/jn/f32: [3592-d653e6-e515b2, 5794-0e1e0f-e2fe6c, 845-877ada-e5d8a0]
      math/jn/f64: [4979-19347b-dd6e23, 4160-02df01-f13288, 3932-816f86-63ff7e]
      math/jn/f32-order-128: [7452-b20ccc-6c40c4, 4001-a4bfab-19c2b3]
      math/jn/f64-order-128: [11528-33ea89-194dbc, 3892-a3b26d-a1cf20]

  - tests: [math/yn/f64, math/yn/f64-order-10]
    when: {runtime: nvidia, backend: cuda, runtime_version: "13.0"}
    kind: special-value
    inputs: special
    log: "yn\\(-0\\) = inf"
    reason: yn(n, -0) gives +infinity for these even orders; CUDA documents -infinity for either zero.
    pins:
      math/yn/f64: 51-c69cbe-a904ab
      math/yn/f64-order-10: 56-ed5282-eb1505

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
    pins:
      math/distance/f32x4: 244-426f98-600015
      math/length/f32x4: 112-afc9ae-8d455f
  - tests: [math/fract/f32*, math/fract/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
    pins:
      math/fract/f32: 145-6eb29b-042e59
      math/fract/f32x4: 77-7951a2-3b96f6
      math/fract/f64: 57-2802e7-09c1b2
      math/fract/f64x4: 49-81dde6-61d48e
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: [accuracy, special-value]
    inputs: [ordinary, special, subnormal]
    log: 'second result'
    reason: The sign that lgamma_r stores is wrong for most arguments.
    pins:
      math/lgamma_r/f32: [4510-6e9e1f-c3c903, 4017-70985c-f1a5c4, 56519-87683b-63b720]
      math/lgamma_r/f32x4: [4192-3b06bc-e2bba0, 2144-e4bcd5-930aaa, 41881-554140-5e471d]
      math/lgamma_r/f64: [5391-e5b176-293897, 3785-1ea664-4d8ee2, 56008-81c7f4-4d9761]
      math/lgamma_r/f64x4: [5389-749520-199b30, 1858-549213-e6bd40, 40681-094719-e22844]
  - tests: [math/normalize/f32*, math/normalize/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    reason: normalize misses the results prescribed for vectors with a NaN or an infinity, or of zeros only.
    pins:
      math/normalize/f32: 297-6bb352-436dc9
      math/normalize/f32x4: 4562-e32f96-50038e
      math/normalize/f64: 194-5c4c41-03d20e
      math/normalize/f64x4: 4498-518044-88c148
  - tests: [math/normalize/f32x*, math/normalize/f64x*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: accuracy
    inputs: subnormal
    reason: normalize loses its precision on subnormal vectors, which the specification rules out.
    pins:
      math/normalize/f32x4: 1011-0aee77-41ea17
      math/normalize/f64x4: 1278-0b9fea-be9e98
  - tests: [math/sign/f32*, math/sign/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: sign does not keep the sign of a zero.
    pins:
      math/sign/f32: 96-48cdf9-e7da7d
      math/sign/f32x4: 84-65c456-98893f
      math/sign/f64: 65-e42514-5d4ca1
      math/sign/f64x3: 48-e05463-a36584
  - tests: [math/tanpi/f32*, math/tanpi/f64*]
    when: {runtime: nvidia, backend: opencl, runtime_version: "580"}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
    pins:
      math/tanpi/f32: 4651-9d83eb-163dbb
      math/tanpi/f32x4: 5013-ab275a-78465a
      math/tanpi/f64: 5519-1abfb5-94f263
      math/tanpi/f64x4: 5528-07da67-b3462b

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
