version: 1
rules:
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
