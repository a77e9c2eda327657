/* Under `ctest --repeat`, Test.xml has only a test's last attempt. CTest's log has them all. */
#pragma once

#include "core/results/record.h"

/* Puts the earlier attempts before those that were read from Testing/TAG/Test.xml, if
 * Testing/Temporary/LastTest_TAG.log is there. Returns whether it had any. */
bool ctest_log_add_attempts(const char *xml_path, TargetRecord *target);
