/* Operations that a specification says must be refused, on a queue or in a graph. */
#pragma once

#include "suites/kit/refusal.h"
#include "suites/kit/transfer_sweep.h"

typedef void (*BadRangeSubmit)(Test *t, ByteModel *model, const MemoryOperation *op);

/* Adds PREFIX/NAME for each bad range that the catalog's API must refuse. `run` carries out
 * one that only looks bad. */
void bad_ranges_add(Catalog *catalog, const Case *model, BadRangeSubmit submit, TransferRunner run,
                    const char *prefix);
