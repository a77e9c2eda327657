/* What tells one cause of failure from another, on any machine and in any run. */
#pragma once

#include "harness/core/finding.h"

/* The lines of the log that name a fault, the most telling first. */
GPtrArray *fault_lines(const Finding *finding);
/* The line, which is valid UTF-8, with words for what changes from run to run. */
char *line_summary(const char *line, const char *case_name);

typedef struct {
    char *log;     /* an expression that matches the finding, or NULL */
    char *summary; /* the same line in words */
} Signature;

/* Free of paths, addresses, line numbers, measured values and the case's own name. */
Signature signature_of(const Finding *finding, const char *case_name);
void signature_clear(Signature *signature);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Signature, signature_clear)
