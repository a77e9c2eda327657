/* The directions, sizes and shapes that queues and graphs are both tried with. */
#pragma once

#include "suites/memory/model.h"

/* Runs one operation and checks the model. False ends the sweep. */
typedef bool (*Runner)(Test *t, Model *model, const MemoryOperation *op);

typedef struct {
    MemoryKind from, to;
    unsigned dimensions;
    size_t pattern_size; /* of a fill, which has no `from` */
    Runner run;
} Sweep;

/* Cases whose data is a Sweep. */
void sweep_copies(Test *t);
void sweep_fills(Test *t);

/* Adds PREFIX/1d/pageable-to-device SUFFIX and so on, for each direction and shape. */
void sweep_add_copies(Catalog *catalog, const Case *model, Runner run, bool with_peers,
                      const char *prefix, const char *suffix);
/* Adds PREFIX/1d/device/pattern-4 and so on. */
void sweep_add_fills(Catalog *catalog, const Case *model, Runner run, const char *prefix);
