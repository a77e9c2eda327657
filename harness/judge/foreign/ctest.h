/* Running another project's CTest suite, with chosen tests left out. */
#pragma once

#include "harness/judge/foreign/ctest_progress.h"
#include "harness/judge/foreign/xml.h"

typedef struct CTest CTest;

/* `arguments` go to ctest, and may be NULL. `scratch` is an empty folder that outlives the suite.
 */
CTest *ctest_open(const char *build_folder, char *const *arguments, char *const *environment,
                  const char *scratch, GError **error);
void ctest_free(CTest *suite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CTest, ctest_free)

/* The tests that the arguments select, each once. */
const GPtrArray *ctest_names(const CTest *suite);

/* Adds to the set of names the tests that set up and clean up their fixtures. */
void ctest_add_fixtures(const CTest *suite, GHashTable *names);

typedef struct {
    GHashTable *left_out; /* names */
    bool quiet;
    bool (*must_stop)(void); /* once true, ctest and its tests are killed */
    ResultHandler *on_result;
    void *data; /* for on_result */
} CTestRound;

/* Runs the selected tests. Each goes to `on_result` as it ends, and all go to the sink, with their
 * exit statuses, once ctest has ended. */
bool ctest_run(const CTest *suite, const CTestRound *round, const XmlSink *sink, GError **error);
