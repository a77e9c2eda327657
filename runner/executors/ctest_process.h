/* One ctest process, under the watchdog. */
#pragma once

#include "judge/foreign/xml.h"
#include "runner/executors/ctest_progress.h"
#include "runner/executors/ctest_project.h"

typedef struct {
    GHashTable *chosen; /* names */
    GHashTable *alone;  /* those of them beside which nothing may run */
    bool quiet;
    double timeout;                /* the least that the watchdog allows */
    bool (*must_stop)(void *data); /* once true, ctest and its tests are killed */
    CTestListener listener;        /* whose data must_stop gets too */
} CTestProcess;

typedef enum {
    CTEST_ENDED,   /* the sink has all the tests, with their exit statuses */
    CTEST_STOPPED, /* by must_stop */
    CTEST_HUNG,    /* the listener got a timeout for each test that was running */
    CTEST_BROKE,   /* the error says how */
} CTestEnding;

CTestEnding ctest_process_run(const CTestProject *project, const CTestProcess *process,
                              const XmlSink *sink, GError **error);
