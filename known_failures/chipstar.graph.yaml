version: 1
rules:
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
