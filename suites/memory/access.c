/* Memory as kernels, maps and sub-buffers see it. */
#include "suites/memory/kernels.h"
#include "suites/memory/memory.h"

enum { SIZE = 5003 };

typedef struct {
    MemoryKind kind;
    MemoryMapAccess access;
} Access;

/* A kernel reads the memory, and another writes it. */
static void kernel_access(Test *t)
{
    const Access *access = test_data(t);
    if (test_device(t)->depth != DEPTH_EXECUTE) {
        kernels_only_build(t, access->kind == MEMORY_SYMBOL);
        return;
    }
    Model *model = model_new(t);
    Memory *memory = model_add(model, access->kind, SIZE);
    Memory *device = model_add(model, MEMORY_DEVICE, SIZE);
    MemoryOperation read = model_kernel(model, at(device, 1), at(memory, 3), SIZE - 3, 1);
    MemoryOperation write = model_kernel(model, at(memory, 2), at(device, 0), SIZE - 5, 2);
    model_run(model, &read, false);
    model_run(model, &write, false);
    model_check(model, NULL);
}

static bool map_range(Test *t, Model *model, Memory *memory, MemoryMapAccess access, size_t offset,
                      size_t size)
{
    const MemoryDriver *driver = model_driver(model);
    uint8_t *mapped = NULL;
    CALL_DRIVER(t, "mapping", mapped = driver->map(memory, offset, size, access, &problem));
    if (!test_running(t))
        return false;
    /* A pointer that cannot be used is the runtime's fault. */
    test_set_device_busy(t, true);
    const Difference *difference =
        access == MAP_OVERWRITE ? NULL : model_difference(model, memory, mapped, offset, size);
    model_report(model, difference, test_format(t, "through a map at %zu", offset));
    for (size_t i = 0; access != MAP_READ && i < size; i++)
        mapped[i] = model_bytes(memory)[offset + i] ^= 0xff;
    CALL_DRIVER(t, "unmapping", driver->unmap(memory, mapped, &problem));
    return !difference && model_check(model, "after the unmap");
}

/* A map shows what an unfinished copy wrote, and what is written through it reaches the memory. */
static void map_access(Test *t)
{
    static const size_t ranges[][2] = {
        {GUARD, SIZE}, {GUARD + 1, 1}, {GUARD + 7, 4097}, {0, GUARD + SIZE + GUARD}};
    const Access *access = test_data(t);
    Model *model = model_new(t);
    if (test_running(t) && !model_driver(model)->map)
        test_skip(t, "this API has no maps");
    Memory *source = model_add(model, MEMORY_DEVICE, SIZE);
    Memory *memory = model_add(model, access->kind, SIZE);
    MemoryOperation copy = copy_of(at(memory, 0), at(source, 0), SIZE);
    bool ok = true;
    for (size_t i = 0; ok && i < G_N_ELEMENTS(ranges); i++) {
        model_reset(model);
        model_run(model, &copy, false);
        ok = map_range(t, model, memory, access->access, ranges[i][0], ranges[i][1]);
    }
}

/* Two sub-buffers side by side and their parent are written in turn, and each sees the others. */
static void sub_buffer_siblings(Test *t)
{
    Model *model = model_new(t);
    size_t half = 4 * KIB;
    if (test_running(t) && model_driver(model)->sub_buffer_alignment)
        half = MAX(half, model_driver(model)->sub_buffer_alignment(test_device(t)));
    Memory *parent = model_add(model, MEMORY_DEVICE, 2 * half);
    Memory *low = model_add_sub_buffer(model, parent, 0, half);
    Memory *high = model_add_sub_buffer(model, parent, half, half + 1);
    Memory *other = model_add(model, MEMORY_DEVICE, half);
    const MemoryOperation ops[] = {
        copy_of((MemoryPlace){high, {1}}, (MemoryPlace){low}, half),
        copy_of((MemoryPlace){parent, {half - 100}}, at(other, 0), 200),
        copy_of((MemoryPlace){low}, (MemoryPlace){high, {50}}, 101),
        copy_of(at(other, 300), (MemoryPlace){parent}, half - 300),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ops); i++)
        model_run(model, &ops[i], false);
    model_check(model, NULL);
}

void memory_add_access_cases(Catalog *catalog)
{
    static const MemoryKind for_kernels[] = {MEMORY_DEVICE, MEMORY_PINNED, MEMORY_SHARED,
                                             MEMORY_SUB_BUFFER, MEMORY_SYMBOL};
    static const MemoryKind for_maps[] = {MEMORY_DEVICE, MEMORY_SHARED, MEMORY_SUB_BUFFER};
    static const char *const map_names[] = {"read", "write", "overwrite"};
    for (size_t i = 0; i < G_N_ELEMENTS(for_kernels); i++) {
        const Access *access = catalog_copy(catalog, &(Access){for_kernels[i]}, sizeof *access);
        /* Between them, these two have every kernel of the memory and graph suites. */
        bool builds = access->kind == MEMORY_DEVICE || access->kind == MEMORY_SYMBOL;
        catalog_add(catalog,
                    &(Case){.run = kernel_access,
                            .data = access,
                            .needs = builds ? NEEDS_COMPILER : NEEDS_DEVICE},
                    "memory/access/kernel/%s", memory_kind_names[access->kind]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(for_maps); i++) {
        for (MemoryMapAccess how = MAP_READ; how <= MAP_OVERWRITE; how++) {
            const Access *access =
                catalog_copy(catalog, &(Access){for_maps[i], how}, sizeof *access);
            catalog_add(catalog, &(Case){.run = map_access, .data = access},
                        "memory/access/map/%s/%s", memory_kind_names[access->kind], map_names[how]);
        }
    }
    catalog_add(catalog, &(Case){.run = sub_buffer_siblings}, "memory/access/sub-buffer-siblings");
}
