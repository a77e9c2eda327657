/* Known-failure rules and their files. */
#pragma once

#include "harness/core/result.h"
#include "harness/core/settings.h"
#include "harness/judge/condition.h"

typedef struct {
    char *path;
    guint line;
    const char *origin; /* FILE:LINE, interned */
    bool shipped;

    char **patterns;       /* or NULL */
    GPtrArray *regexes;    /* of GRegex, over whole names */
    Clause *when, *unless; /* or NULL */
    Expectation expect;

    guint kinds;    /* a bit for each FindingKind */
    guint inputs;   /* a bit for each InputClass, or 0 for any */
    GRegex *log;    /* or NULL */
    double max_ulp; /* NaN for no cap */

    char *reason;
    char *issue; /* or NULL */
} Rule;

/* An array that owns the rules put in it. */
GPtrArray *rules_new(void);
bool rules_add_document(GPtrArray *rules, const Document *document, bool shipped, GError **error);
/* The user's lists, then the shipped ones, as the settings ask. */
GPtrArray *rules_load(const Settings *settings, GError **error);

/* Where the answer is unknown, `lacking` is the condition whose fact the target lacks. */
Truth rule_applies_to(const Rule *rule, const TargetInfo *target, const Condition **lacking);

/* Both are false with an error if a regular expression ran away. */
bool rule_names_case(const Rule *rule, const char *name, GError **error);
bool rule_describes(const Rule *rule, const Finding *finding, GError **error);
