#include "suites/kit/bad_ranges.h"

#include <CL/cl.h>

/* With its guards, each memory has END bytes. A write past the end is aimed at a sub-buffer, so
 * that a runtime which carries it out harms only the parent, and not the heap that later cases use.
 */
enum { END = 1000, SYMBOL_END = SYMBOL_SIZE };

typedef struct {
    int code;
    const char *name;
} BadRangeError;

typedef struct {
    const char *name;
    BadRangeError opencl, hip_and_cuda; /* nothing is required where the code is 0 */
    MemoryKind from, to;
    bool same_memory;
    MemoryOperation op; /* without its memory */
} BadRange;

#define CODE(code)                                                                                 \
    {                                                                                              \
        code, #code                                                                                \
    }
#define INVALID .opencl = CODE(CL_INVALID_VALUE)
#define OVERLAP .opencl = CODE(CL_MEM_COPY_OVERLAP), .same_memory = true
#define REFUSED .hip_and_cuda = {ANY_ERROR, "an error"}
#define COPY(to_offset, from_offset, size)                                                         \
    .op = {OP_COPY, {.origin = {to_offset}}, {.origin = {from_offset}}, {size, 1, 1}}
#define FILL(offset, size, unit)                                                                   \
    .op = {OP_FILL, {.origin = {offset}}, .extent = {size, 1, 1}, .pattern_size = (unit)}

/* HIP and CUDA state their limits without naming a code, so any error will do. */
static const BadRange bad_ranges[] = {
    {"copy-source-past-end", INVALID, COPY(0, END - 15, 16)},
    {"copy-destination-past-end", INVALID, .to = MEMORY_SUB_BUFFER, COPY(END - 15, 0, 16)},
    {"copy-offset-wraps", INVALID, COPY(0, SIZE_MAX - 7, 16)},
    {"copy-overlaps-upwards", OVERLAP, COPY(115, 100, 16)},
    {"copy-overlaps-downwards", OVERLAP, COPY(100, 115, 16)},
    {"read-past-end", INVALID, .to = MEMORY_PAGEABLE, COPY(0, END - 15, 16)},
    {"read-offset-wraps", INVALID, .to = MEMORY_PAGEABLE, COPY(0, SIZE_MAX - 7, 16)},
    {"write-past-end", INVALID, .to = MEMORY_SUB_BUFFER, .from = MEMORY_PAGEABLE,
     COPY(END - 15, 0, 16)},
    {"shared-copy-overlaps", OVERLAP, .from = MEMORY_SHARED, COPY(115, 100, 16)},
    {"fill-past-end", INVALID, .to = MEMORY_SUB_BUFFER, FILL(END - 12, 16, 4)},
    {"fill-offset-splits-pattern", INVALID, FILL(2, 16, 4)},
    {"fill-size-splits-pattern", INVALID, FILL(0, 18, 4)},
    {"fill-pattern-of-3", INVALID, FILL(0, 18, 3)},
    {"shared-fill-misaligned", INVALID, .to = MEMORY_SHARED, FILL(2, 16, 4)},
    {"2d-source-past-end", INVALID,
     .op = {OP_COPY, {.row_pitch = 100}, {NULL, {1, 8}, 100}, {100, 2, 1}}},
    {"2d-destination-past-end", INVALID, .to = MEMORY_SUB_BUFFER,
     .op = {OP_COPY, {NULL, {1, 8}, 100}, {.row_pitch = 100}, {100, 2, 1}}},
    {"2d-read-past-end", INVALID, .to = MEMORY_PAGEABLE,
     .op = {OP_COPY, {.row_pitch = 100}, {NULL, {1, 8}, 100}, {100, 2, 1}}},
    {"2d-write-past-end", INVALID, .to = MEMORY_SUB_BUFFER, .from = MEMORY_PAGEABLE,
     .op = {OP_COPY, {NULL, {1, 8}, 100}, {.row_pitch = 100}, {100, 2, 1}}},
    {"2d-no-rows", INVALID, .op = {OP_COPY, {.row_pitch = 32}, {.row_pitch = 32}, {16, 0, 1}}},
    {"2d-source-pitch-below-width", INVALID, REFUSED,
     .op = {OP_COPY, {.row_pitch = 32}, {.row_pitch = 15}, {16, 4, 1}}},
    {"2d-destination-pitch-below-width", INVALID, REFUSED,
     .op = {OP_COPY, {.row_pitch = 15}, {.row_pitch = 32}, {16, 4, 1}}},
    {"2d-overlaps", OVERLAP, .op = {OP_COPY, {NULL, {8, 2}, 32}, {.row_pitch = 32}, {16, 4, 1}}},
    /* Also no multiple of the row pitch: OpenCL 1.2 and 2.x can be read as needing both faults. */
    {"3d-slice-pitch-below-rows", INVALID,
     .op = {OP_COPY, {NULL, {0}, 16, 63}, {NULL, {0}, 16, 64}, {16, 4, 2}}},
    {"to-symbol-past-end", REFUSED, .from = MEMORY_PAGEABLE, .to = MEMORY_SYMBOL,
     COPY(SYMBOL_END - 15, 0, 16)},
    {"from-symbol-past-end", REFUSED, .from = MEMORY_SYMBOL, .to = MEMORY_PAGEABLE,
     COPY(0, SYMBOL_END - 15, 16)},
};

typedef struct {
    const BadRange *range;
    BadRangeError required;
    BadRangeSubmit submit;
} BadRangeCase;

/* The operation is refused with the right code, and changes nothing. */
static void bad_range(Test *t)
{
    const BadRangeCase *data = test_data(t);
    const BadRange *range = data->range;
    MemoryOperation *op = test_alloc(t, sizeof *op);
    ByteModel *model = byte_model_new(t);
    *op = range->op;
    if (op->kind == OP_COPY)
        op->from.memory = byte_model_add(model, range->from, END - 2 * GUARD);
    op->to.memory =
        range->same_memory ? op->from.memory : byte_model_add(model, range->to, END - 2 * GUARD);
    if (!test_running(t))
        return;
    g_autofree char *text = byte_model_describe(op);
    data->submit(t, model, op);
    if (expect_refusal(t, test_format(t, "the %s", text), data->required.code, data->required.name))
        byte_model_check(model, "after the refusal");
}

/* A Level Zero driver need refuse nothing, and what it does with overlapping regions is undefined.
 * That leaves the other half of the rule: regions whose rows interleave are no overlap. */
static void interleaved_regions(Test *t)
{
    const TransferRunner *run = test_data(t);
    ByteModel *model = byte_model_new(t);
    Memory *memory = byte_model_add(model, MEMORY_DEVICE, END - 2 * GUARD);
    MemoryOperation op = {OP_COPY, {memory, {16, 10}, 32}, {memory, {0, 8}, 32}, {16, 4, 1}};
    (*run)(t, model, &op);
}

void bad_ranges_add(Catalog *catalog, const Case *model, BadRangeSubmit submit, TransferRunner run,
                    const char *prefix)
{
    Backend backend = catalog_backend(catalog);
    Case row = *model;
    if (backend == BACKEND_LEVEL_ZERO) {
        row.run = interleaved_regions;
        row.data = catalog_copy(catalog, &run, sizeof run);
        catalog_add(catalog, &row, "%s/2d-overlaps", prefix);
        return;
    }
    row.run = bad_range;
    for (size_t i = 0; i < G_N_ELEMENTS(bad_ranges); i++) {
        const BadRange *range = &bad_ranges[i];
        BadRangeCase data = {range, backend == BACKEND_OPENCL ? range->opencl : range->hip_and_cuda,
                             submit};
        row.data = catalog_copy(catalog, &data, sizeof data);
        if (data.required.code)
            catalog_add(catalog, &row, "%s/%s", prefix, range->name);
    }
}
