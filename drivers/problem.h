/* Why a driver call did not succeed, and whose fault that is. */
#pragma once

#include "core/results/finding.h"

#include <stdbool.h>

typedef enum {
    BLAME_RUNTIME, /* becomes a finding */
    BLAME_NOBODY,  /* not advertised, or not part of this API: becomes a skip */
    BLAME_HARNESS, /* our own fault or a missing tool: becomes an error */
} Blame;

typedef struct {
    Blame blame;
    FindingKind kind;
    char *message;
    char *log;        /* or NULL */
    const char *call; /* the API call that failed, a static string, or NULL */
    int code;         /* what it returned */
} Problem;

/* Each keeps a problem that is already set, and returns false. */
bool problem_finding(Problem **problem, FindingKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool problem_unsupported(Problem **problem, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool problem_ours(Problem **problem, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "CALL returned CODE_NAME (CODE)". */
bool problem_call(Problem **problem, FindingKind kind, const char *call, const char *code_name,
                  int code);

void problem_set_log(Problem *problem, const char *log);
void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)
