<testsuites tests="5" failures="1" name="AllTests">
  <testsuite name="Copy">
    <testcase name="Small" status="run" result="completed" classname="Copy"/>
    <testcase name="DISABLED_Huge" status="notrun" result="suppressed" classname="Copy"/>
    <testcase name="Half" status="run" result="skipped" classname="Copy"><skipped message="no fp16"/></testcase>
    <testcase name="Copy" status="run" result="skipped" timestamp="1970-01-01T00:00:00.000" classname="Copy"/>
  </testsuite>
  <testsuite name="Sizes/Fill">
    <testcase name="Works/0" status="run" result="completed" classname="Sizes/Fill">
      <failure message="fill.cc:3&#x0A;Value of: done" type=""><![CDATA[fill.cc:3
Value of: done]]></failure>
    </testcase>
  </testsuite>
</testsuites>
