<?xml version="1.0" encoding="UTF-8"?>
<Site Name="host"><Testing>
  <TestList><Test>./packed</Test><Test>./dies</Test><Test>./slow</Test></TestList>
  <Test Status="failed"><Name>packed</Name><Results>
    <NamedMeasurement name="Exit Code"><Value>Failed</Value></NamedMeasurement>
    <NamedMeasurement name="Exit Value"><Value>3</Value></NamedMeasurement>
    <Measurement><Value encoding="base64" compression="gzip">eJxLLSrKL7JScE7My8svUUjLzEtRKK7MTcrPUSguLCrhAgC3cQtT</Value></Measurement>
  </Results></Test>
  <Test Status="failed"><Name>dies</Name><Results>
    <NamedMeasurement name="Exit Code"><Value>SEGFAULT</Value></NamedMeasurement>
  </Results></Test>
  <Test Status="failed"><Name>slow</Name><Results>
    <NamedMeasurement name="Exit Code"><Value>Timeout</Value></NamedMeasurement>
    <NamedMeasurement name="Execution Time"><Value>2.5</Value></NamedMeasurement>
  </Results></Test>
</Testing></Site>
