<testsuites>
  <testsuite>
    <testcase classname="Mem" name="Copy" result="completed">
      <failure message="t.cc:4&#x0A;Expected equality of these values:">t.cc:4
Expected equality of these values:
  flags
    Which is: 1
  0</failure>
      <failure message="t.cc:5&#x0A;Value of: done">t.cc:5
Value of: done
  Actual: false
Expected: true</failure>
    </testcase>
    <testcase classname="plain" name="sums">
      <failure message="sum is 3"/><failure message="mean is 3"/>
    </testcase>
    <testcase classname="good" name="good" status="run">
      <system-out>Using device 0</system-out>
    </testcase>
    <testcase classname="mute" name="mute" status="fail">
      <failure message=""/><system-out>Using device 0</system-out>
    </testcase>
    <testcase classname="lines" name="lines" status="fail">
      <failure message=""/><system-out>FAIL: small copy
FAIL: large copy</system-out>
    </testcase>
  </testsuite>
</testsuites>
