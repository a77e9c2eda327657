version: 1
rules:
  # builtins
  - tests: builtins/macros/extensions
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: api
    log: "defines cl_khr_depth_images, but"
    reason: The compiler defines the macro of cl_khr_depth_images, which the device does not list.

  - regex: "builtins/atomic_compare_exchange/[iuf](32|64)"
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: "Cannot find symbol _Z\\d+_cl_atomic_compare_exchange_"
    reason: The kernel library lacks the overloads whose expected value is in global or local memory.

  - tests: [builtins/sub_group, builtins/sub_group_shuffle]
    except: "*/f16"
    when: {runtime: pocl, runtime_version: ["5.0", "6.0"]}
    kind: crash
    log: "undefined symbol: __pocl_work_group_alloca"
    reason: In a work-group of one work-item, the sub-group functions keep a call that nothing defines, and the launch aborts.

  - tests: builtins/work_group
    except: "*/f16"
    when: {runtime: pocl, runtime_version: "6.0"}
    kind: crash
    log: "undefined symbol: __pocl_work_group_alloca"
    reason: In a work-group of one work-item, the collectives keep a call that nothing defines, and the launch aborts.

  # compiler
  - tests: [compiler/size/call-chain-32, compiler/size/call-chain-128]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    expect: skip
    reason: The first launch of a kernel with a long chain of calls that are not inlined does not end.
  - tests: compiler/barrier/*/return-in-block
    except: compiler/barrier/*-in-*/return-in-block
    when: {runtime: pocl, runtime_version: "3.1"}
    kind: [wrong-result, crash]
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/barrier/*/return-in-block
    except: [compiler/barrier/uniform-else/return-in-block, compiler/barrier/*-in-*/return-in-block]
    when: {runtime: pocl, runtime_version: ["5.0", "6.0"], llvm: 15}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/barrier/*/return-in-block
    except: [compiler/barrier/uniform-else/return-in-block, compiler/barrier/*-in-uniform-else/*,
             compiler/barrier/uniform-else-in-*]
    when: {runtime: pocl, runtime_version: "5.0", llvm: 16}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: [compiler/barrier/do-while-in-uniform-else/return-in-block, compiler/barrier/strided-loop-in-switch/divergent-block,
            compiler/barrier/loop-with-exits-in-uniform-else/uneven-loop, compiler/barrier/uniform-else-in-switch/uneven-loop]
    when: {runtime: pocl, runtime_version: "5.0", llvm: 16}
    kind: crash
    log: WorkitemLoops.cc
    reason: An assertion about a PHI node at a region's entry fails, on barriers in a branch whose sibling has one too.
  - tests: [compiler/barrier/straight/return-in-block, compiler/barrier/uniform-if/return-in-block,
            compiler/barrier/uniform-else/return-in-block, compiler/barrier/always-true-if/return-in-block,
            compiler/barrier/switch/return-in-block, compiler/barrier/helper/return-in-block]
    when: {runtime: pocl, runtime_version: "7.1"}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: compiler/argument/struct-own-copy
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: wrong-result
    reason: The work-items of a group share one copy of a struct argument.
  - tests: [compiler/idiom-spirv/power-of-two, compiler/idiom-spirv/power-of-two-loop,
            compiler/idiom-spirv/exp2-of-integer]
    when: {runtime: pocl, runtime_version: ["5.0", "6.0", "7.1"], spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexp'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
  - tests: [compiler/printf/vector-i64, compiler/printf/vector-u64, compiler/printf/vector-f64]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    kind: wrong-result
    log: line 5 of the output
    reason: printf takes only half of a vector of sixteen 64-bit lanes, and prints garbage for the rest.
  - tests: compiler/printf/doubles
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    kind: wrong-result
    log: 'printed  "4294967296\.000000'
    reason: printf rounds a double to a float.

  # graph
  - tests: ["graph/memcpy/2d/sub-buffer-to-sub-buffer", "graph/memcpy/3d/sub-buffer-to-sub-buffer"]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    kind: crash
    log: "signal 11 .* while (launching a graph|recording node 0)"
    reason: A recorded rectangular copy crashes between sub-buffers of two different buffers.
  - tests: [graph/node/kernel/many-nodes, graph/update/captured-state/kernel]
    when: {runtime: pocl, runtime_version: "3.1"}
    kind: wrong-result
    log: "should have been written by node [01], the kernel"
    reason: >-
      A recorded kernel runs with the arguments that were last set on its kernel object, not those
      that it had when it was recorded.
  - tests: [graph/query/queues]
    when: {runtime: pocl, runtime_version: "3.1"}
    kind: api
    log: "CL_COMMAND_BUFFER_QUEUES_KHR is "
    reason: Asking a command buffer for its queues gives a wrong handle.
  - tests: [graph/query/properties]
    when: {runtime: pocl, runtime_version: "3.1"}
    kind: api
    log: "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR has (1|17) bytes"
    reason: The list of properties ends with one byte in place of a whole terminator.
  - tests: [graph/errors/query-without-room]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0"]}
    kind: api
    log: "was accepted"
    reason: clGetCommandBufferInfoKHR does not check the size of the caller's room.
  - tests: [graph/query/event]
    when: {runtime: pocl, runtime_version: "7.1"}
    kind: api
    log: "CL_EVENT_COMMAND_TYPE is 0x11fe"
    reason: The event of a command buffer has the type of a marker.
  # Any case that launches twice can meet this, but quick-succession-polled is far the likeliest.
  - tests:
      - graph/replay
      - graph/order
      - graph/node/round-trip
      - graph/update/captured-state
      - graph/update/executable
    except:
      - graph/replay/first-launch
      - graph/replay/nothing-before-launch
      - graph/replay/after-user-event
      - graph/replay/on-another-queue
      - graph/order/random
      - graph/order/unjoined-branches
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    expect: flaky
    kind: launch
    log: "clEnqueueCommandBufferKHR returned CL_INVALID_OPERATION \\(-59\\)"
    reason: >-
      A command buffer can still be pending when its event is complete, so that a replay straight
      after the wait is refused.

  # link
  - tests: [link/separate/inline, link/library/inline, link/separate/extern-inline, link/library/extern-inline]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: "clLinkProgram returned CL_LINK_PROGRAM_FAILURE"
    reason: The word inline is defined away, so two units with the same inline function do not link.
  - tests: [link/separate/missing-function, link/library/missing-function, link/spirv-separate/missing-function,
            link/separate/duplicate-function, link/library/duplicate-function, link/spirv-separate/duplicate-function]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: api
    log: "clLinkProgram refused the program, but no log names"
    reason: A failed clLinkProgram leaves no log to read.
  - tests: [link/direct/missing-variable, link/separate/missing-variable, link/library/missing-variable, link/binary/missing-variable]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: "it was built and its kernel created"
    reason: The linker looks for undefined functions, and not for undefined variables.

  # math
  - tests: math/atanpi/f64*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: atanpi(-0) is +0.
  - tests: [math/cos/f32x*, math/half_sin/f32x*, math/half_tan/f32x*, math/sin/f32x*,
            math/sincos/f32x*, math/tan/f32x*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: mixed-lanes
    reason: One large lane sends the whole vector through a reduction that is wrong for small lanes.
  - tests: [math/cosh/f64*, math/sinh/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: ordinary
    log: '0x1\.633[0-9a-f]*p\+9.* = nan, expected'
    reason: Just below the overflow threshold the result is NaN.
  - tests: [math/cospi/f32*, math/cospi/f64*, math/sinpi/f32*, math/sinpi/f64*, math/tanpi/f32*,
            math/tanpi/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: At whole or half-whole arguments the zero or infinity has the wrong sign.
  - tests: math/exp/f64*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: ordinary
    log: '= inf, expected 0x1\.f+[0-9a-f]*p\+1023'
    reason: exp overflows a little too early.
  - tests: [math/fract/f32*, math/fract/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: "= -?0, expected -?0(?!x)"
    reason: fract misses what is prescribed for zeros and infinities; fract(-0) is +0.
  - tests: [math/ldexp/f32x16, math/ldexp/f32x3, math/ldexp/f32x4, math/ldexp/f32x8,
            math/ldexp/f64x*, math/ldexp_scalar/f32x16, math/ldexp_scalar/f32x3,
            math/ldexp_scalar/f32x4, math/ldexp_scalar/f32x8, math/ldexp_scalar/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: subnormal
    max_ulp: 2
    reason: Vector ldexp rounds a subnormal result twice.
  - tests: [math/lgamma_r/f32*, math/lgamma_r/f64*]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: 'second result = -?1, expected 0\b'
    reason: lgamma_r stores a sign of 1 or -1 at zero and the negative integers, where the specification prescribes 0.
  - tests: [math/normalize/f32, math/normalize/f64]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: '= 0, expected nan'
    reason: Scalar normalize of NaN is 0.
  - tests: math/tanh/f32*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    inputs: special
    log: '= -?0x1\.fffffep-1, expected'
    reason: tanh of an infinity is one ULP short of 1.
  - tests: math/tgamma/f32*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: [ordinary, subnormal]
    max_ulp: 65536
    reason: tgamma is thousands of ULP off for negative arguments whose results are near FLT_MIN.
  - tests: math/tgamma/f64*
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    inputs: ordinary
    log: '= inf, expected 0x1\.f+[0-9a-f]*p\+1023'
    max_ulp: 1024
    reason: tgamma overflows a little too early.
  - tests: [math/pow/f64x8, math/pow/f64x16, math/pown/f64x8, math/pown/f64x16, math/powr/f64x8,
            math/powr/f64x16, math/rootn/f64x8, math/rootn/f64x16]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"], device: "*avx512*"}
    kind: accuracy
    inputs: [mixed-lanes, subnormal]
    reason: With AVX-512, powers of subnormal doubles are off by a factor of 2^63 or so.
  - tests: [math/frexp/f64x8, math/frexp/f64x16]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"], device: "*avx512*"}
    kind: [accuracy, special-value]
    inputs: [mixed-lanes, special, subnormal]
    reason: With AVX-512, frexp is wrong at and beside subnormal and special doubles.
  - tests: [math/fmod/f64x8, math/fmod/f64x16, math/remainder/f64x8, math/remainder/f64x16,
            math/remquo/f64x8, math/remquo/f64x16]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"], device: "*avx512*"}
    expect: skip
    reason: With AVX-512, the kernel does not end.

  # memory
  - tests: ["memory/copy/2d/sub-buffer-to-sub-buffer", "memory/copy/3d/sub-buffer-to-sub-buffer"]
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0"]}
    kind: crash
    log: "signal 11 .* enqueuing the copy"
    reason: clEnqueueCopyBufferRect crashes between sub-buffers of two different buffers.

  # regress
  - tests: regress/barrier-after-divergent-block
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: wrong-result
    reason: Where a block that only some work-items enter holds a return, all work-items follow the path of the first.
  - tests: regress/extern-inline-across-units
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: 'CL_LINK_PROGRAM_FAILURE'
    reason: The word inline is defined away, so two units with the same inline function do not link.
  - tests: regress/pow-becomes-ldexp
    when: {runtime: pocl, runtime_version: ["5.0", "6.0", "7.1"], spirv_llvm: 15}
    kind: toolchain
    log: 'import ldexpf'
    reason: The host's clang turns a power of two into a call of ldexp, which the runtime does not define.
  - tests: regress/sin-large-lane
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: accuracy
    reason: One large lane sends the whole vector through a reduction that is wrong for small values.
  - tests: regress/sinpi-zero-sign
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: special-value
    log: 'is -0, expected 0'
    reason: sinpi and cospi give -0 where the specification says +0.
