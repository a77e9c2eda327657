# Writes parts.h, which lists the backends, suites and commands that the tree holds, so that a new
# one is a new folder or file and nothing else.
function(gpuconform_list_parts variable pattern)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${pattern})
  string(REPLACE "*" "(.*)" expression "^${pattern}$")
  list(TRANSFORM files REPLACE "${expression}" "X(\\1)")
  list(JOIN files " " parts)
  set(${variable} "${parts}" PARENT_SCOPE)
endfunction()

gpuconform_list_parts(drivers drivers/*/driver.c)
gpuconform_list_parts(suites suites/*/cases.c)
gpuconform_list_parts(commands cli/commands/*.c)
file(CONFIGURE OUTPUT generated/parts.h CONTENT [[
#pragma once
#define EACH_DRIVER(X) @drivers@
#define EACH_SUITE(X) @suites@
#define EACH_COMMAND(X) @commands@
]] @ONLY)
