<testsuites>
  <testsuite name="unit" errors="1" failures="1" hostname="tbd">
    <testcase classname="unit.Fixture" name="adds [x], y" status="run"/>
    <testcase classname="unit.global" name="sections/bad" status="run">
      <failure message="a==3" type="CHECK">FAILED: CHECK( a==3 )</failure>
    </testcase>
    <testcase classname="unit.global" name="sections/bad" status="run"/>
    <testcase classname="unit.global" name="may" status="run">
      <skipped message="TEST_CASE tagged with !mayfail"/><failure message="1==2" type="CHECK"/>
    </testcase>
    <testcase classname="unit.global" name="dies" status="run">
      <error type="TEST_CASE">
FAILED:
SIGSEGV - Segmentation violation signal
      </error>
    </testcase>
  </testsuite>
</testsuites>
