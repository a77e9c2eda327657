/* What tells one cause of failure from another, on any machine and in any run. */
#pragma once

#include "core/results/finding.h"

#include <stdbool.h>

/* The parts between line breaks and control characters, such as those that start colours. A long
 * one is cut. */
GPtrArray *lines_of(const char *text);

/* From the words that name a cause to those that only say that there was one. */
typedef enum {
    NAMES_NOTHING = -1,
    NAMES_A_CAUSE,
    NAMES_AN_ERROR,
    HINTS_AT_AN_ERROR,
    SAYS_IT_FAILED,
} FaultTier;

/* The lines that name a fault, the most telling first. Hints count only if nothing says more. */
GPtrArray *fault_lines_in(const char *log, FaultTier weakest);
/* Those that matter for a finding of its kind. */
GPtrArray *fault_lines(const Finding *finding);
/* The line, which is valid UTF-8, with words for what changes from run to run. */
char *line_summary(const char *line, const char *case_name);
/* Likewise with wildcards, added to a regular expression. */
void line_append_expression(GString *expression, const char *line, const char *case_name);
/* Whether enough of the line is the same in every run to know it by. */
bool line_has_words(const char *line, const char *case_name);

typedef struct {
    char *log;     /* an expression that matches the finding, or NULL */
    char *summary; /* the same line in words */
    bool is_vague; /* nothing names the failure, so `log` holds only how the test ended */
} Signature;

/* Free of paths, addresses, line numbers, measured values and the case's own name. */
Signature signature_of(const Finding *finding, const char *case_name);
void signature_clear(Signature *signature);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Signature, signature_clear)
