/* What can be told about rules' conditions with no target at hand. */
#pragma once

#include "judge/rule.h"

/* Whether one target could meet both rules' conditions. With a == b, whether any could meet its. */
bool rules_share_a_target(const Rule *a, const Rule *b);

/* Whether one finding could match both signatures. Different logs are taken not to. */
bool rules_share_a_finding(const Rule *a, const Rule *b, const char *name);
