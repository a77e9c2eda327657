/* The inputs where implementations go wrong. */
#pragma once

#include "oracle/functions/function.h"

#include <glib.h>

/* The bits of one argument's edge values, each once. The most telling come first, so that a prefix
 * serves where several arguments are crossed. */
GArray *edges_for(const MathOperation *operation, ScalarType type);

/* For each binade from 1 up, the number that is closest to a multiple of pi/2, as a double. */
const GArray *hardest_to_reduce(ScalarType type);
