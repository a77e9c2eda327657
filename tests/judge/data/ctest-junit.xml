<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="Linux" tests="5" failures="1">
  <testcase name="good" classname="good" time="0.5" status="run"><system-out/></testcase>
  <testcase name="bad" classname="bad" time="0.1" status="fail">
    <failure message=""/><system-out>error: 2 &lt; 3 at /home/a/x.c:7</system-out>
  </testcase>
  <testcase name="absent" classname="absent" time="0" status="notrun">
    <skipped message="Unable to find executable"/>
  </testcase>
  <testcase name="off" classname="off" time="0" status="disabled"/>
  <testcase name="opts-out" classname="opts-out" time="0" status="notrun">
    <skipped message="SKIP_RETURN_CODE=77"/>
  </testcase>
</testsuite>
