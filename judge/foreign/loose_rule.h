/* Rules that know another project's failure by something that does not name it. */
#pragma once

#include "judge/rule.h"

/* Whether the rule's `log` matches one of the result's findings only in a framework's boilerplate,
 * in another assertion, or in what passing tests print too. */
bool rule_is_loose_for(const Rule *rule, const Result *result);
/* Whether its `log` is met by what GoogleTest or Catch2 prints around any failed assertion. */
bool rule_matches_boilerplate(const Rule *rule);
