/* The directions, sizes and shapes that queues and graphs are both tried with. */
#pragma once

#include "suites/kit/byte_model.h"

/* Runs one operation and checks the model. False ends the sweep. */
typedef bool (*TransferRunner)(Test *t, ByteModel *model, const MemoryOperation *op);

typedef struct {
    MemoryKind from, to;
    unsigned dimensions;
    size_t pattern_size; /* of a fill, which has no `from` */
    TransferRunner run;
} TransferSweep;

/* Cases whose data is a TransferSweep. */
void transfer_sweep_copies(Test *t);
void transfer_sweep_fills(Test *t);

/* Adds PREFIX/1d/pageable-to-device SUFFIX and so on, for each direction and shape. */
void transfer_sweep_add_copies(Catalog *catalog, const Case *model, TransferRunner run,
                               bool with_peers, const char *prefix, const char *suffix);
/* Adds PREFIX/1d/device/pattern-4 and so on. */
void transfer_sweep_add_fills(Catalog *catalog, const Case *model, TransferRunner run,
                              const char *prefix);
