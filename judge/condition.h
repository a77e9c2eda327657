/* A rule's `when` and `unless`. */
#pragma once

#include "core/base/node.h"
#include "core/results/target_info.h"
#include "judge/problems.h"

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

typedef enum { TRUTH_NO, TRUTH_UNKNOWN, TRUTH_YES } ConditionOutcome;

/* A map, or a list of maps; NULL for no node. It is of no use if it added to `problems`. */
Clause *clause_parse(const Node *node, const char *what, Problems *problems);
void clause_free(Clause *clause);

/* The target's fact under any spelling of its name, or NULL. */
const char *target_fact(const TargetInfo *target, const char *name);

/* Whether the condition's value at that index admits the fact's value. */
bool condition_value_admits(const Condition *condition, guint index, const char *value);
ConditionOutcome condition_holds(const Condition *condition, const TargetInfo *target);
/* Where the answer is unknown, `lacking` is the condition whose fact the target lacks. */
ConditionOutcome clause_holds(const Clause *clause, const TargetInfo *target,
                              const Condition **lacking);
