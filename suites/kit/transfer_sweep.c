#include "suites/kit/transfer_sweep.h"

/* Round the sizes at which runtimes change method: words, vectors, pages and staging buffers. */
static const size_t sizes[] = {1,   2,   3,   4,    7,    8,    15,    17,    63,     64,
                               129, 255, 257, 1000, 4095, 4097, 65535, 65537, MIB + 3};
static const size_t offsets[] = {0, 1, 2, 3, 4, 7, 8, 13, 16, 31, 64, 127};
enum { MAX_OFFSET = 127 };

static const MemoryBox flat_boxes[] = {
    {{1, 37, 1}, {{2, 1}, 5}, {{0, 3}, 3}},   {{33, 1, 1}, {{7, 2}, 64}, {{1, 0}, 35}},
    {{13, 7, 1}, {{3, 2}, 17}, {{5, 1}, 29}}, {{16, 9, 1}, {{0}, 16}, {{16, 2}, 64}},
    {{16, 9, 1}, {{32, 1}, 128}, {{0}, 16}},  {{1021, 67, 1}, {{3, 1}, 1024}, {{9, 5}, 1031}},
    {{1, 1, 1}, {{0}, 1}, {{0}, 1}},          {{64, 8, 1}, {{0}, 64}, {{0}, 64}},
};
static const MemoryBox solid_boxes[] = {
    {{16, 4, 3}, {{0}, 16, 4}, {{0}, 16, 4}},
    {{1, 1, 19}, {{1, 1, 1}, 3, 2}, {{0, 2, 0}, 2, 5}},
    {{9, 5, 1}, {{2, 0, 2}, 11, 5}, {{0, 1, 1}, 9, 7}},
    {{13, 7, 5}, {{3, 2, 1}, 17, 11}, {{5, 1, 2}, 29, 8}},
    {{32, 4, 4}, {{0}, 32, 4}, {{0, 1, 0}, 32, 6}},
    {{32, 4, 4}, {{16, 2, 1}, 64, 8}, {{0}, 32, 4}},
    {{251, 17, 13}, {{5, 1, 0}, 256, 19}, {{1, 3, 1}, 257, 20}},
    {{1, 1, 1}, {{0}, 1, 1}, {{0}, 1, 1}},
};
G_STATIC_ASSERT(sizeof flat_boxes == sizeof solid_boxes);

static const MemoryBox *box_at(unsigned dimensions, size_t index)
{
    return &(dimensions == 2 ? flat_boxes : solid_boxes)[index];
}

/* Each operation has fresh memory of its own size, so that its guards are next to it. */
static ByteModel *model_for(Test *t, const TransferSweep *sweep)
{
    bool peer = sweep->from == MEMORY_PEER || sweep->to == MEMORY_PEER;
    return peer ? byte_model_new_with_peer(t) : byte_model_new(t);
}

static bool fits(const TransferSweep *sweep, size_t size)
{
    bool symbol = sweep->from == MEMORY_SYMBOL || sweep->to == MEMORY_SYMBOL;
    return !symbol || size + MAX_OFFSET + 2 * (size_t)GUARD <= SYMBOL_SIZE;
}

/* The quick level takes a few offsets for each size, and the others every pair. */
static bool copy_linear(Test *t, const TransferSweep *sweep, size_t index)
{
    const size_t count = G_N_ELEMENTS(offsets), size = sizes[index];
    size_t pairs = size > 64 * KIB ? 2 : test_level(t) == LEVEL_QUICK ? 4 : count * count;
    ByteModel *model = model_for(t, sweep);
    Memory *from = byte_model_add(model, sweep->from, size + MAX_OFFSET);
    Memory *to = byte_model_add(model, sweep->to, size + MAX_OFFSET);
    bool ok = true;
    for (size_t i = 0; ok && i < pairs; i++) {
        size_t pair = i * (2 * index * count + 6 * index + 13) % (count * count);
        if (pairs == count * count)
            pair = i;
        MemoryOperation op =
            copy_of(at(to, offsets[pair % count]), at(from, offsets[pair / count]), size);
        ok = sweep->run(t, model, &op);
        byte_model_reset(model);
    }
    /* From the first byte of an allocation, and to the last. */
    size_t most = MIN(to->size, from->size);
    MemoryOperation whole =
        copy_of((MemoryPlace){to, {to->size - most}}, (MemoryPlace){from}, most);
    ok = ok && sweep->run(t, model, &whole);
    test_release(t, model);
    return ok;
}

static bool copy_box(Test *t, const TransferSweep *sweep, const MemoryBox *box)
{
    ByteModel *model = model_for(t, sweep);
    Memory *from = byte_model_add(model, sweep->from, box_memory_size(box));
    Memory *to = byte_model_add(model, sweep->to, box_memory_size(box));
    MemoryOperation op = box_copy_of(to, from, box);
    bool ok = sweep->run(t, model, &op);
    test_release(t, model);
    return ok;
}

void transfer_sweep_copies(Test *t)
{
    const TransferSweep *sweep = test_data(t);
    bool ok = true;
    if (sweep->dimensions == 1)
        for (size_t i = 0; ok && i < G_N_ELEMENTS(sizes) && fits(sweep, sizes[i]); i++)
            ok = copy_linear(t, sweep, i);
    else
        for (size_t i = 0; ok && i < G_N_ELEMENTS(flat_boxes); i++)
            ok = copy_box(t, sweep, box_at(sweep->dimensions, i));
}

static bool fill_linear(Test *t, const TransferSweep *sweep, size_t index)
{
    const size_t unit = sweep->pattern_size;
    size_t size = sizes[index] < 4 * KIB ? sizes[index] * unit : (sizes[index] / unit | 1) * unit;
    size_t tries = test_level(t) == LEVEL_QUICK ? 2 : G_N_ELEMENTS(offsets);
    ByteModel *model = byte_model_new(t);
    Memory *to = byte_model_add(model, sweep->to, size + MAX_OFFSET * unit);
    bool ok = true;
    for (size_t i = 0; ok && i < tries; i++) {
        size_t offset = offsets[(index + 5 * i) % G_N_ELEMENTS(offsets)] * unit;
        MemoryOperation op = fill_of(at(to, offset), size, unit, index + i);
        ok = sweep->run(t, model, &op);
        byte_model_reset(model);
    }
    MemoryOperation whole = fill_of((MemoryPlace){to}, to->size, unit, index);
    ok = ok && sweep->run(t, model, &whole);
    test_release(t, model);
    return ok;
}

static bool fill_box(Test *t, const TransferSweep *sweep, MemoryBox box)
{
    box.extent[0] *= sweep->pattern_size;
    box.to.origin[0] *= sweep->pattern_size;
    box.to.row_pitch *= sweep->pattern_size;
    ByteModel *model = byte_model_new(t);
    Memory *to = byte_model_add(model, sweep->to, box_memory_size(&box));
    MemoryOperation op = fill_of(box_place(to, &box.to), box.extent[0], sweep->pattern_size, 1);
    op.extent[1] = box.extent[1];
    op.extent[2] = box.extent[2];
    bool ok = sweep->run(t, model, &op);
    test_release(t, model);
    return ok;
}

void transfer_sweep_fills(Test *t)
{
    const TransferSweep *sweep = test_data(t);
    bool ok = true;
    if (sweep->dimensions == 1)
        for (size_t i = 0; ok && i < G_N_ELEMENTS(sizes); i++)
            ok = fill_linear(t, sweep, i);
    else
        for (size_t i = 0; ok && i < G_N_ELEMENTS(flat_boxes); i++)
            ok = fill_box(t, sweep, *box_at(sweep->dimensions, i));
}

static const struct {
    MemoryKind from, to;
    unsigned max_dimensions;
} directions[] = {
    {MEMORY_DEVICE, MEMORY_DEVICE, 3},       {MEMORY_PAGEABLE, MEMORY_DEVICE, 3},
    {MEMORY_DEVICE, MEMORY_PAGEABLE, 3},     {MEMORY_PINNED, MEMORY_DEVICE, 3},
    {MEMORY_DEVICE, MEMORY_PINNED, 3},       {MEMORY_PAGEABLE, MEMORY_PINNED, 3},
    {MEMORY_SHARED, MEMORY_DEVICE, 3},       {MEMORY_DEVICE, MEMORY_SHARED, 3},
    {MEMORY_SHARED, MEMORY_SHARED, 3},       {MEMORY_PAGEABLE, MEMORY_SHARED, 1},
    {MEMORY_SHARED, MEMORY_PAGEABLE, 1},     {MEMORY_SUB_BUFFER, MEMORY_SUB_BUFFER, 3},
    {MEMORY_PAGEABLE, MEMORY_SUB_BUFFER, 2}, {MEMORY_SUB_BUFFER, MEMORY_PAGEABLE, 2},
    {MEMORY_PAGEABLE, MEMORY_SYMBOL, 1},     {MEMORY_SYMBOL, MEMORY_PAGEABLE, 1},
    {MEMORY_DEVICE, MEMORY_SYMBOL, 1},       {MEMORY_SYMBOL, MEMORY_DEVICE, 1},
    {MEMORY_DEVICE, MEMORY_PEER, 1},         {MEMORY_PEER, MEMORY_DEVICE, 1},
};

void transfer_sweep_add_copies(Catalog *catalog, const Case *model, TransferRunner run,
                               bool with_peers, const char *prefix, const char *suffix)
{
    Case row = *model;
    row.run = transfer_sweep_copies;
    for (size_t i = 0; i < G_N_ELEMENTS(directions); i++) {
        TransferSweep sweep = {directions[i].from, directions[i].to, .run = run};
        if (!with_peers && (sweep.from == MEMORY_PEER || sweep.to == MEMORY_PEER))
            continue;
        while (sweep.dimensions++ < directions[i].max_dimensions) {
            row.data = catalog_copy(catalog, &sweep, sizeof sweep);
            catalog_add(catalog, &row, "%s/%ud/%s-to-%s%s", prefix, sweep.dimensions,
                        memory_kind_names[sweep.from], memory_kind_names[sweep.to], suffix);
        }
    }
}

void transfer_sweep_add_fills(Catalog *catalog, const Case *model, TransferRunner run,
                              const char *prefix)
{
    static const struct {
        MemoryKind kind;
        unsigned dimensions;
        size_t max_pattern_size;
    } rows[] = {
        {MEMORY_DEVICE, 1, MAX_PATTERN_SIZE},
        {MEMORY_SHARED, 1, MAX_PATTERN_SIZE},
        {MEMORY_PINNED, 1, 4},
        {MEMORY_SUB_BUFFER, 1, 4},
        {MEMORY_DEVICE, 2, 4},
        {MEMORY_DEVICE, 3, 1},
    };
    Case row = *model;
    row.run = transfer_sweep_fills;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        for (size_t size = 1; size <= rows[i].max_pattern_size; size *= 2) {
            TransferSweep sweep = {.to = rows[i].kind, rows[i].dimensions, size, run};
            row.data = catalog_copy(catalog, &sweep, sizeof sweep);
            catalog_add(catalog, &row, "%s/%ud/%s/pattern-%zu", prefix, sweep.dimensions,
                        memory_kind_names[sweep.to], size);
        }
    }
}
