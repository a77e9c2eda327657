/* The values that one operand of a call takes. */
#pragma once

#include "suites/integer/call.h"

enum { INTEGER_MAX_EDGES = 160 };

typedef struct {
    IntegerOperand kind;
    IntegerRange range;
    IntegerValue lowest, highest;
    IntegerValue edges[INTEGER_MAX_EDGES];
    unsigned edge_count;
} IntegerDomain;

void integer_domain_init(IntegerDomain *domain, const IntegerCall *call, unsigned operand);
IntegerValue integer_domain_draw(const IntegerDomain *domain, uint64_t *random);
