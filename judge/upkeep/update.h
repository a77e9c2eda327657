/* Bringing a list in line with finished runs. */
#pragma once

#include "judge/judge.h"

/* Passes with no failure after which a flaky rule counts as no longer needed. */
enum { FLAKY_PASSES = 20 };

typedef struct {
    const char *path;
    GPtrArray *runs;              /* of RunRecord; they end up judged by the new list */
    const GPtrArray *other_rules; /* from lists that stay as they are */
    const GPtrArray *all_cases;   /* the names of our own cases, or NULL if they are not known */
    bool complete;                /* the runs hold every target and case that the list is for */
    const char *reason, *issue;   /* for new rules, or NULL */
} UpdateRequest;

/* The list's new text. Each change is described in a line added to `changes`. */
char *list_update(const UpdateRequest *request, const char *text, GPtrArray *changes,
                  GError **error);
