/* The operands of a call. Each lane of the first two meets every pair of edge values, at another
 * work-item than its neighbours do, and then random ones. */
#pragma once

#include "suites/vector/calls.h"

unsigned vector_operand_count(const VectorCall *call);
VectorOperands vector_operands(const VectorCall *call, const Device *device, uint64_t seed,
                               unsigned item);
