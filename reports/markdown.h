/* A Markdown page that stays within the size of a GitHub job summary. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* GitHub drops a summary over 1 MiB; the rest is room for the closing lines. */
enum { MARKDOWN_BUDGET = 900 << 10 };

static inline bool markdown_has_room(const GString *page)
{
    return page->len < MARKDOWN_BUDGET;
}

/* "## MARK TITLE: VERDICT", with a mark that is green only for the status 0. */
void markdown_heading(GString *page, const char *title, const char *verdict, int status);
