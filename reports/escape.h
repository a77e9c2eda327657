/* Untrusted text as each format must have it. All of it is first made printable (core/text.h). */
#pragma once

#include "core/base/json.h"

#include <stdio.h>

/* Printable lines. Past about `limit` bytes the middle is left out, and a line says so. */
char *escape_lines(const char *text, size_t limit);
/* The first line, printable, and cut short if it is long. */
char *escape_first_line(const char *text);

/* Like fprintf with %s, %u and %f only, for XML and HTML: each string becomes one line of text, fit
 * for an attribute too. */
void markup_print(FILE *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Likewise for an element's text of several lines. */
void markup_lines(FILE *out, const char *text, size_t limit);

/* Markdown's code span and code block, in which nothing is a link, a mention or a tag. */
void markdown_code(GString *out, const char *text);
void markdown_block(GString *out, const char *text, size_t limit);

enum { JSON_EXACT_DIGITS = 17 };
/* JSON in printable ASCII, which neither ends a script element nor commands a CI runner. */
void json_print(FILE *out, const json_t *value, int digits);
