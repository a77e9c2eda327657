/* A rule's `when` and `unless`. */
#pragma once

#include "harness/core/node.h"
#include "harness/core/target_info.h"

/* One fact, or `has`, against any of its values. */
typedef struct {
    char *fact;
    char **values;
    GArray *ranges; /* of VersionRange, one for each value, if the fact is a version */
    guint line;
} Condition;

/* Holds when all the conditions of any one alternative do. */
typedef struct {
    GPtrArray *alternatives; /* each a GPtrArray of Condition */
} Clause;

typedef enum { TRUTH_NO, TRUTH_UNKNOWN, TRUTH_YES } Truth;

/* A map, or a list of maps. */
Clause *clause_parse(const Node *node, const char *what, GError **error);
void clause_free(Clause *clause);

Truth condition_holds(const Condition *condition, const TargetInfo *target);
/* Where the answer is unknown, `lacking` is the condition whose fact the target lacks. */
Truth clause_holds(const Clause *clause, const TargetInfo *target, const Condition **lacking);
