/* Finding the rules that would excuse more than the defect that they were written for. */
#pragma once

#include "judge/rule.h"

/* A line for each such rule. `cases` has the names that are known, and may be NULL. */
void rules_name_unpinned(const GPtrArray *rules, const GPtrArray *cases, Problems *lines);
