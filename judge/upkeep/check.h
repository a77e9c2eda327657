/* Finding what is wrong with rules that load. */
#pragma once

#include "judge/rule.h"

typedef struct {
    const GPtrArray *cases; /* every case's name, or NULL if names are not to be checked */
    json_t *declared;       /* fact -> the values that the user's targets have */
    bool require_issue;
} CheckRequest;

void rules_check(const GPtrArray *rules, const CheckRequest *request, Problems *problems);
