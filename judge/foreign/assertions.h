/* Finding the failed assertions in a test's output. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    STYLE_GOOGLETEST,
    STYLE_CATCH2,
    STYLE_LINE,   /* assert(), or a line that starts with "error:" or has the word FAIL */
    STYLE_STATED, /* not in the output: a results file has it as a message */
} AssertionStyle;

typedef struct {
    AssertionStyle style;
    char *source; /* what is the same in every run, such as "flags == 0"; may be empty */
    char *remark; /* what may hold values and paths; may be empty */
} Assertion;

enum { NO_ASSERTION = -1 };

typedef struct {
    char **lines;
    int *owners;           /* for each line, the index of its assertion or NO_ASSERTION */
    GPtrArray *assertions; /* each once, however often it failed */
} TestOutput;

TestOutput test_output_parse(const char *log, const char *case_name);
void test_output_clear(TestOutput *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestOutput, test_output_clear)

/* Adds an assertion that owns no line. */
void test_output_add_stated(TestOutput *output, const char *message);
bool test_output_has_style(const TestOutput *output, AssertionStyle style);

/* Whether a test framework prints this line around any failure, or it only says "test failed". */
bool line_is_boilerplate(const char *line);
/* Whether GoogleTest began to run tests and never printed its totals. */
bool googletest_is_unfinished(const char *log);
