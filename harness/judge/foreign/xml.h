/* Reading another project's results: CTest's Test.xml, or JUnit from CTest, GoogleTest or Catch2.
 */
#pragma once

#include "harness/core/record.h"

#include <stdio.h>

enum {
    XML_MAX_MIB = 1024,
    XML_MAX_NESTING = 64,
    XML_MAX_LOG_BYTES = 1 << 20, /* for each test; the middle of a longer one is left out */
};

/* Adds the file's tests to the target, unjudged, and its warnings to the record's notes. A test
 * that the target already has gets a further attempt. `path` names the file in messages. */
bool xml_read_results(FILE *file, const char *path, RunRecord *record, TargetRecord *target,
                      GError **error);
bool xml_load_results(const char *path, RunRecord *record, TargetRecord *target, GError **error);
