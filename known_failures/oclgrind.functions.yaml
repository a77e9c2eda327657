version: 1
rules:
  - regex: "math/convert_(char|short|int|long)/rt[pn]/f32(x\\d+)?"
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: wrong-result
    inputs: [ordinary, subnormal]
    reason: Without _sat, _rtp and _rtn round a negative number in the opposite direction.

  - regex: "math/convert_(char|short|int|long)/sat\\w*/f(32|64)(x\\d+)?"
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: special-value
    inputs: special
    log: "nan.* = -(128|32768|2147483648|9223372036854775808), expected 0"
    reason: A saturating conversion turns NaN into the least signed integer, where OpenCL C demands 0.

  - regex: "math/convert_float/(rte/)?i64(x\\d+)?"
    when: {runtime: oclgrind, runtime_version: "21.10"}
    kind: accuracy
    inputs: ordinary
    max_ulp: 0.501
    reason: A long just beside a tie goes to the wrong float, as if it were rounded to double first.
