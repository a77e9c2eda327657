/* Making text from users and runtimes safe to show. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* One line of valid UTF-8 with no control character and no CI log command inside it. */
char *text_printable(const char *text);

/* Formats one line, makes it printable and ends it. */
void text_line(FILE *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Prints up to max_lines lines of the text, each behind the margin, leaving out the middle. */
void text_block(FILE *out, const char *margin, const char *text, guint max_lines);

/* The word as a shell reads it back, quoted only if it must be. */
char *text_shell_word(const char *word);
