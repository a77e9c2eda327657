version: 1
rules:
  # compiler
  - tests: [compiler/idiom*/power-of-two/*, compiler/idiom*/power-of-two-loop/*,
            compiler/idiom*/exp2-of-integer/*]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: 'Cannot find symbol ldexp'
    reason: The optimiser turns a power of two into a call of ldexp, which the device library lacks.
  - tests: [compiler/idiom*/unsigned-saturation, compiler/idiom*/signed-saturation]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15}
    kind: build
    log: 'Unexpected llvm intrinsic|Unsupported overloading of llvm.sadd'
    reason: Its llvm-spirv cannot translate the saturating additions that its optimiser makes.
  - tests: compiler/idiom*/switch-to-bit-test
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15}
    kind: build
    log: 'SPIRVSwitch::validate'
    reason: Its llvm-spirv aborts on a switch that the optimiser has narrowed.
  - tests: [compiler/barrier/straight/return-in-block, compiler/barrier/uniform-if/return-in-block,
            compiler/barrier/always-true-if/return-in-block, compiler/barrier/switch/return-in-block,
            compiler/barrier/helper/return-in-block]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl, under_version: "7.1"}
    kind: wrong-result
    reason: In PoCL, where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: [compiler/carry/multiply*/*-u64, compiler/carry/montgomery*/*-u64]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    reason: These multiply with __umul64hi, which is wrong.
  - tests: compiler/idiom*/bit-reverse
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu, llvm: 15}
    kind: link
    log: '^optimised build: '
    reason: Intel's runtime cannot link the module that holds an optimised bit reversal.
  - tests: compiler/argument/struct-padded
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: crash
    log: 'CL_INVALID_KERNEL_ARGS'
    reason: Intel's runtime refuses the padded struct as an argument, and the next build aborts.

  # conversions and device functions
  - tests: ["math/dsqrt_r?/f64", "builtins/dsqrt_r?/f64"]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: "Cannot find symbol _Z4sqrtDh"
    reason: The device library takes the square root in half precision, which PoCL lacks.

  - tests: "math/dsqrt_r?/f64"
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: intel-cpu}
    kind: [accuracy, special-value]
    reason: The device library takes the square root in half precision.

  - tests: math/rnorm
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: rnorm returns the length, not its reciprocal.

  - tests: [math/hsqrt/f16, math/hsqrt/f16x2, builtins/hsqrt/f16]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: "Cannot find symbol _Z4sqrtD(v2_D)?h"
    reason: The device library calls OpenCL's half square root, which PoCL lacks.

  - regex: "math/([fd](add|sub|mul|div|rcp)|fsqrt|fmaf?)_r[zud]/f(32|64)"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: The rounding mode is ignored, as in any build without OCML_BASIC_ROUNDED_OPERATIONS.

  - tests: [math/rcbrt/f64, math/rhypot/f64, math/norm3d/f64, math/rnorm3d/f64, math/rnorm4d/f64, "math/norm/f64*"]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: The double version overflows where a float would.

  - tests: [math/rhypot/f32, math/rnorm3d/f32, math/rnorm4d/f32]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: [accuracy, special-value]
    reason: The reciprocal length is hundreds of ULP off over Intel's runtime, and within the bound over PoCL.

  - tests: [math/erfcinv/f32, math/erfcx/f32]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: accuracy
    max_ulp: 1024
    reason: The error reaches tens to hundreds of ULP over Intel's runtime, and is within the bound over PoCL.

  - tests: math/frsqrt_rn/f32
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: accuracy
    max_ulp: 2
    reason: The result is within 2 ULP, but not correctly rounded.

  - regex:
      - "(math|builtins)/(float|double)2u?(int|ll)_r[nzud]/f(32|64)"
      - "(math|builtins)/u?(int|ll)2(float|double)_r[nzud]/[iu](32|64)"
      - "(math|builtins)/double2float_r[nzud]/f64"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: link
    log: 'Device library link step failed'
    reason: The header declares these conversions, and the device library does not define them.

  - regex: "(math|builtins)/float2half_r[zud]/f32"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: link
    log: 'Device library link step failed'
    reason: The device library lacks ocml's directed conversions to half.

  - regex: "(math|builtins)/h(abs|ceil|floor|rint|trunc|sin|cos|exp2|log2|fma|fma_sat|isinf)/f16(x2)?"
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl}
    kind: link
    log: 'Cannot find symbol _Z\d+\w+Dh'
    reason: The device library calls OpenCL's half functions, which PoCL lacks.

  - regex:
      - "math/h(eq|ne|lt|le|gt|ge)u?/f16x2"
      - "builtins/h(eq|ne|lt|le|gt|ge)u?/f16"
      - "(math|builtins)/hb(eq|ne|lt|le|gt|ge)u?2/f16(x2)?"
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl}
    kind: link
    log: 'Cannot find symbol _Z13convert_half2'
    reason: Comparisons of half pairs call OpenCL's convert_half2, which PoCL lacks.

  - tests: [math/hrcp/f16, builtins/hrcp/f16]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: build
    log: 'undeclared identifier .hrcp.'
    reason: The header has h2rcp, and no hrcp.

  - regex:
      - "math/half2(short|int|ll)_r[nud]/f16"
      - "math/half2u(short|int|ll)_r[nu]/f16"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    inputs: ordinary
    reason: A half is truncated, whatever rounding the name asks for.

  - regex: "math/u?(short|int|ll)2half_r[zud]/[iu](16|32|64)"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: An integer is rounded to the nearest half, whatever rounding the name asks for.

  - tests: math/hne/f16
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: special-value
    log: 'nan.* = 1, expected 0'
    reason: __hne is true beside a NaN, where only __hneu should be.

  - tests: [math/hne/f16x2, math/hbne2, math/hbequ2, math/hbltu2, math/hbleu2, math/hbgtu2, math/hbgeu2]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: special-value
    log: 'nan'
    reason: Ordered and unordered comparisons of half pairs are the same function, so one is wrong beside a NaN.

  - tests: [math/saturatef, math/hadd_sat, math/hsub_sat, math/hmul_sat]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: special-value
    log: '= nan, expected 0'
    reason: Saturation passes a NaN on, where it should give 0.

  - tests: math/hfma_sat
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: special-value
    log: '= nan, expected 0'
    reason: Saturation passes a NaN on, where it should give 0.

  - tests: [math/hsin, math/hcos]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: accuracy
    inputs: ordinary
    log: '= nan, expected'
    reason: The result is NaN for large arguments.

  - tests: [math/mul64hi, math/umul64hi]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    reason: The product is made in 64 bits, and then shifted right by 64.

  - tests: [math/sad, math/usad]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [wrong-result, special-value]
    reason: The difference is taken bit by bit, which is an exclusive or.

  - tests: math/urhadd
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [wrong-result, special-value]
    reason: The arguments are averaged as signed numbers.

  - tests: math/umul24
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    reason: It calls OpenCL's mul24, which need not ignore the top 8 bits.

  - tests: math/mul24
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl}
    kind: wrong-result
    reason: It calls OpenCL's mul24, which need not ignore the top 8 bits.

  - tests: math/byte_perm
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [wrong-result, special-value]
    reason: Each selector is read as a byte in place of 4 bits, and is not masked.

  - tests: [math/funnelshift_l, math/funnelshift_lc, math/funnelshift_rc]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [wrong-result, special-value]
    reason: The shifted pair is cut to 32 bits, and then shifted a second time.

  - tests: math/scalbln/f32
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    inputs: [special, subnormal]
    reason: An exponent below INT_MIN is cut to an int.

  - tests: math/isfinite/f32
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: '= 0, expected 1'
    reason: The device library's test of a number's class never finds a normal number.

  - tests: [math/cyl_bessel_i0, math/cyl_bessel_i1]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: The device library's test of a number's class takes most numbers for NaN, so the argument is returned.

  - tests: math/norm4d/f64
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: The scale is the exponent of the argument as a float, so the result is wrong beyond that range.

  - tests: [math/jn, math/yn]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: They recur upward from orders 0 and 1, which divides by a zero argument, is unstable for jn, and keeps the errors of those orders.

  - tests: [math/j0/f64, math/j1/f64, math/y0/f64, math/y1/f64]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [accuracy, special-value]
    reason: The result is NaN at huge arguments, and y0 is far off at tiny ones.

  - tests: math/j1/f32
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: special-value
    log: '= 0, expected -0'
    reason: j1 loses the sign of a zero.

  - tests: [math/y0/f32, math/y1/f32]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: accuracy
    reason: The result is far off for some arguments below 1.

  - tests: [math/j0/f32, math/j1/f32, math/normcdfinv/f32]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: intel-cpu}
    kind: accuracy
    inputs: ordinary
    max_ulp: 1024
    reason: The error reaches tens to hundreds of ULP over Intel's runtime, and is within the bound over PoCL.

  # math
  - tests: [math/cosh/f64, math/sinh/f64]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: ordinary
    log: '0x1\.633[0-9a-f]*p\+9.* = nan, expected'
    reason: In PoCL, the result is NaN just below the overflow threshold.
  - tests: [math/cospi, math/sinpi]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    log: '= -?0, expected -?0(?!x)'
    reason: In PoCL, a zero at a whole or half-whole argument has the wrong sign.
  - tests: [math/exp/f64, math/tgamma/f64]
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: ordinary
    log: '= inf, expected 0x1\.f+[0-9a-f]*p\+1023'
    max_ulp: 2048
    reason: In PoCL, these overflow a little too early.
  - tests: math/tanh/f32
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl, under_version: "7.1"}
    kind: special-value
    log: '= -?0x1\.fffffep-1, expected'
    reason: In PoCL, tanh of an infinity is one ULP short of 1.
  - tests: math/tgamma/f32
    when: {runtime: chipstar, runtime_version: "1.1.0", under_runtime: pocl, under_version: "7.1"}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 65536
    reason: In PoCL, tgamma is thousands of ULP off for negative arguments whose results are near FLT_MIN.

  # graph
  - tests:
      - "graph/memcpy/1d/device-to-device"
      - "graph/memcpy/1d/pageable-to-device"
      - "graph/memcpy/1d/device-to-pageable"
      - "graph/memcpy/1d/pinned-to-device"
      - "graph/memcpy/1d/device-to-pinned"
      - "graph/memcpy/1d/pageable-to-pinned"
      - "graph/node/empty/between"
      - "graph/order/chain"
      - "graph/order/diamond"
      - "graph/order/fan-*"
      - "graph/order/unjoined-branches"
      - "graph/order/overwrites"
      - "graph/order/edges-added-later"
      - "graph/replay/first-launch"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "hipGraphAddMemcpyNode1D returned hipErrorInvalidValue"
    reason: hipGraphAddMemcpyNode1D refuses any copy of more than 4096 bytes.
  - tests:
      - "graph/memcpy/2d/device-to-device"
      - "graph/memcpy/3d/device-to-device"
      - "graph/memcpy/2d/pageable-to-device"
      - "graph/memcpy/3d/pageable-to-device"
      - "graph/memcpy/2d/device-to-pageable"
      - "graph/memcpy/3d/device-to-pageable"
      - "graph/memcpy/2d/pinned-to-device"
      - "graph/memcpy/3d/pinned-to-device"
      - "graph/memcpy/2d/device-to-pinned"
      - "graph/memcpy/3d/device-to-pinned"
      - "graph/memcpy/2d/pageable-to-pinned"
      - "graph/memcpy/3d/pageable-to-pinned"
      - "graph/update/captured-arguments/memcpy-3d"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [wrong-result, launch, crash]
    log: "node 0, the copy of (1x37|16x4x3|13x7x5) bytes|hipGraphLaunch returned hipErrorInvalidValue|signal 11 .* launching a graph"
    reason: >-
      A memcpy node ignores both positions and the destination's height. It also reads members that
      it never set, and fails or crashes if they are not zero.
  - tests:
      - "graph/node/fill/1d/device/pattern-2"
      - "graph/node/fill/1d/device/pattern-4"
      - "graph/node/fill/1d/pinned/pattern-2"
      - "graph/node/fill/1d/pinned/pattern-4"
      - "graph/node/fill/2d"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: "node 0, the fill"
    reason: A memset node takes its width as bytes, not elements, and ignores its pitch.
  - tests:
      - "graph/memcpy/to-symbol-then-kernel"
      - "graph/memcpy/kernel-then-from-symbol"
      - "graph/node/round-trip/pageable"
      - "graph/node/round-trip/pinned"
      - "graph/replay/changed-inputs/device"
      - "graph/replay/changed-inputs/pinned"
      - "graph/replay/changed-inputs/pageable"
      - "graph/replay/quick-succession"
      - "graph/replay/queued"
      - "graph/replay/two-graphs"
      - "graph/update/captured-state/kernel"
      - "graph/capture/round-trip"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: "^(with new host bytes|second launch|with new inputs|launch 2|launch 250|after 25 launches|turn 3): "
    reason: Each launch adds the graph to the executable's schedule again, so the nth launch runs it n times.
  - tests:
      - "graph/update/graph/memcpy"
      - "graph/update/graph/*-symbol"
      - "graph/update/graph/fill"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: "^the executable made before the change: "
    reason: An executable runs its source graph, and so sees later changes to it.
  - tests:
      - "graph/update/destroy-source-graph"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: crash
    log: "while launching a graph"
    reason: An executable runs its source graph, and so crashes once that is destroyed.
  - tests:
      - "graph/update/graph/kernel"
      - "graph/update/clone/kernel"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: "^(an executable made after the change|the changed clone): "
    reason: hipGraphKernelNodeSetParams does not change what the node launches.
  - tests:
      - "graph/update/graph/memcpy-3d"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "hipGraphMemcpyNodeGetParams gives the destination 0,"
    reason: hipGraphMemcpyNodeGetParams writes nothing.
  - tests:
      - "graph/update/executable"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "hipGraphExec.*SetParams.* returned hipError(InvalidValue|Tbd)"
    reason: No node of an executable can be updated, since it is never found.
  - tests:
      - "graph/update/from-graph"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "hipGraphExecUpdate returned .*\\(910\\)"
    reason: hipGraphExecUpdate takes any other graph for one of another structure.
  - tests:
      - "graph/update/disable"
      - "graph/capture/status"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "(hipGraphNodeSetEnabled|hipStreamIsCapturing) returned hipErrorNotSupported"
    reason: These calls are exported but not implemented.
  - tests:
      - "graph/update/move-edge"
      - "graph/update/remove-node"
      - "graph/query/structure"
      - "graph/query/node-types"
      - "graph/query/clone"
      - "graph/query/child"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: crash
    log: "while (querying a graph|asking for a child graph)"
    reason: hipGraphGetNodes writes through the null array that asks it for a count.
  - tests:
      - "graph/errors/2d-*-pitch-below-width"
      - "graph/errors/*-symbol-past-end"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "was accepted"
    reason: A memcpy node's range is not checked.
  - tests:
      - "graph/node/child"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: launch
    log: "hipGraphLaunch returned hipErrorTbd"
    reason: A child graph's node is never replaced by its nodes, and cannot run itself.
  - tests:
      - "graph/capture/fork-and-join"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: crash
    log: "while capturing a stream"
    reason: A stream that joins a capture through an event has no graph to record into.
  - tests:
      - "graph/order/random/mixed"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [wrong-result, launch, crash]
    log: "shrunk from 24 nodes to 1:\\nnode 0: (fill|copy of \\d+x)|hipGraphLaunch returned hipErrorInvalidValue|signal 11 .* launching a graph"
    reason: These graphs hold the memset and 3D memcpy nodes that other rules describe.

  # link
  - tests: [link/direct/math-library/optimised, link/ahead-of-time/math-library/optimised, link/ahead-of-time-rdc/math-library/optimised]
    when: {runtime: chipstar, runtime_version: "1.1.0", llvm: 15, under_runtime: pocl}
    kind: link
    log: Cannot find symbol ldexpf
    reason: The optimiser turns powf(2, i) into a call of ldexpf, which the device library lacks.
  - tests: [link/direct/constants]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: [wrong-result, crash]
    log: "value 0 is 0x00000000|signal 11"
    reason: The constants of a module from hiprtc are never set up, so a kernel reads zeros or faults.
  - tests: [link/direct/variables, link/direct/host-variable]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: crash
    log: "signal 11"
    reason: The variables of a module from hiprtc are never allocated.
  - tests: [link/binary]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: hipModuleLoad reported success, and gave no module
    reason: hipModuleLoad returns success and loads nothing.
  - tests: [link/ahead-of-time-static]
    except: [link/ahead-of-time-static/missing-*, link/ahead-of-time-static/duplicate-function]
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: link
    log: hipFuncGetAttributes returned
    reason: Device code in a static library is never linked.

  # memory
  - tests:
      - "memory/copy/3d/device-to-device"
      - "memory/copy/3d/pageable-to-device"
      - "memory/copy/3d/device-to-pageable"
      - "memory/copy/3d/pinned-to-device"
      - "memory/copy/3d/device-to-pinned"
      - "memory/copy/3d/pageable-to-pinned"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: wrong-result
    log: "the copy of 16x4x3 bytes"
    reason: hipMemcpy3D ignores both positions, and the destination's height.
  - tests:
      - "memory/fill/3d/device/pattern-1"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "hipMemset3DAsync returned hipErrorInvalidValue"
    reason: hipMemset3DAsync refuses more slices than the pitch has bytes.
  - tests:
      - "memory/errors/2d-source-pitch-below-width"
    when: {runtime: chipstar, runtime_version: "1.1.0"}
    kind: api
    log: "was accepted"
    reason: hipMemcpy2D does not check the source's pitch against the width.

  # symbols
  - tests:
      - symbols/hipApiName
      - symbols/hipArray3DGetDescriptor
      - symbols/hipArrayGetDescriptor
      - symbols/hipArrayGetInfo
      - symbols/hipBindTexture
      - symbols/hipBindTexture2D
      - symbols/hipBindTextureToArray
      - symbols/hipBindTextureToMipmappedArray
      - symbols/hipCreateSurfaceObject
      - symbols/hipDestroyExternalMemory
      - symbols/hipDestroyExternalSemaphore
      - symbols/hipDestroySurfaceObject
      - symbols/hipDrvGraphAddMemcpyNode
      - symbols/hipDrvMemcpy2DUnaligned
      - symbols/hipExtGetLastError
      - symbols/hipExtGetLinkTypeAndHopCount
      - symbols/hipExtLaunchKernel
      - symbols/hipExtLaunchMultiKernelMultiDevice
      - symbols/hipExtMallocWithFlags
      - symbols/hipExternalMemoryGetMappedBuffer
      - symbols/hipExternalMemoryGetMappedMipmappedArray
      - symbols/hipGetTextureAlignmentOffset
      - symbols/hipGetTextureObjectResourceViewDesc
      - symbols/hipGetTextureObjectTextureDesc
      - symbols/hipGetTextureReference
      - symbols/hipGraphicsMapResources
      - symbols/hipGraphicsResourceGetMappedPointer
      - symbols/hipGraphicsSubResourceGetMappedArray
      - symbols/hipGraphicsUnmapResources
      - symbols/hipGraphicsUnregisterResource
      - symbols/hipImportExternalMemory
      - symbols/hipImportExternalSemaphore
      - symbols/hipKernelNameRef
      - symbols/hipKernelNameRefByPtr
      - symbols/hipMemAllocHost
      - symbols/hipMemExportToShareableHandle
      - symbols/hipMemGetAccess
      - symbols/hipMemGetAllocationPropertiesFromHandle
      - symbols/hipMemImportFromShareableHandle
      - symbols/hipMemMapArrayAsync
      - symbols/hipMemSetAccess
      - symbols/hipMipmappedArrayCreate
      - symbols/hipMipmappedArrayDestroy
      - symbols/hipMipmappedArrayGetLevel
      - symbols/hipModuleOccupancyMaxPotentialBlockSize
      - symbols/hipPointerSetAttribute
      - symbols/hipTexObjectCreate
      - symbols/hipTexObjectDestroy
      - symbols/hipTexObjectGetResourceDesc
      - symbols/hipTexObjectGetResourceViewDesc
      - symbols/hipTexObjectGetTextureDesc
      - symbols/hipTexRefGetAddress
      - symbols/hipTexRefGetAddressMode
      - symbols/hipTexRefGetFilterMode
      - symbols/hipTexRefGetFlags
      - symbols/hipTexRefGetFormat
      - symbols/hipTexRefGetMaxAnisotropy
      - symbols/hipTexRefGetMipMappedArray
      - symbols/hipTexRefGetMipmapFilterMode
      - symbols/hipTexRefGetMipmapLevelBias
      - symbols/hipTexRefGetMipmapLevelClamp
      - symbols/hipTexRefSetAddress
      - symbols/hipTexRefSetAddress2D
      - symbols/hipTexRefSetAddressMode
      - symbols/hipTexRefSetArray
      - symbols/hipTexRefSetBorderColor
      - symbols/hipTexRefSetFilterMode
      - symbols/hipTexRefSetFlags
      - symbols/hipTexRefSetFormat
      - symbols/hipTexRefSetMaxAnisotropy
      - symbols/hipTexRefSetMipmapFilterMode
      - symbols/hipTexRefSetMipmapLevelBias
      - symbols/hipTexRefSetMipmapLevelClamp
      - symbols/hipTexRefSetMipmappedArray
      - symbols/hipUnbindTexture
    when: {runtime: chipstar, runtime_version: 1.1.0}
    kind: missing-symbol
    log: "is promised by .*, yet it is absent from"
    reason: chipStar ships HIP 6.0's header, which declares them, and does not implement them.

  - tests:
      - symbols/hiprtcGetBitcode
      - symbols/hiprtcGetBitcodeSize
      - symbols/hiprtcLinkAddData
      - symbols/hiprtcLinkAddFile
      - symbols/hiprtcLinkComplete
      - symbols/hiprtcLinkCreate
      - symbols/hiprtcLinkDestroy
    when: {runtime: chipstar, runtime_version: 1.1.0}
    kind: missing-symbol
    log: "is promised by .*, yet it is absent from"
    reason: chipStar's hiprtc.h declares the run-time linker, and libCHIP has none.
