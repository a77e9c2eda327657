/* Memory as kernels, maps and sub-buffers see it. */
#include "suites/kit/byte_kernels.h"
#include "suites/memory/memory.h"

enum { SIZE = 5003 };

typedef struct {
    MemoryKind kind;
    MemoryMapAccess access;
} MemoryAccessCase;

/* A kernel reads the memory, and another writes it. */
static void kernel_access(Test *t)
{
    const MemoryAccessCase *access = test_data(t);
    if (test_device(t)->depth != DEPTH_EXECUTE) {
        byte_kernels_only_build(t, access->kind == MEMORY_SYMBOL);
        return;
    }
    ByteModel *model = byte_model_new(t);
    Memory *memory = byte_model_add(model, access->kind, SIZE);
    Memory *device = byte_model_add(model, MEMORY_DEVICE, SIZE);
    MemoryOperation read = byte_model_kernel(model, at(device, 1), at(memory, 3), SIZE - 3, 1);
    MemoryOperation write = byte_model_kernel(model, at(memory, 2), at(device, 0), SIZE - 5, 2);
    byte_model_run(model, &read, false);
    byte_model_run(model, &write, false);
    byte_model_check(model, NULL);
}

static bool map_range(Test *t, ByteModel *model, Memory *memory, MemoryMapAccess access,
                      size_t offset, size_t size)
{
    const MemoryDriver *driver = byte_model_driver(model);
    uint8_t *mapped = NULL;
    CALL_DRIVER(t, "mapping", mapped = driver->map(memory, offset, size, access, &problem));
    if (!test_running(t))
        return false;
    /* A pointer that cannot be used is the runtime's fault. */
    test_set_device_busy(t, true);
    const ByteDifference *difference =
        access == MAP_OVERWRITE ? NULL : byte_model_difference(model, memory, mapped, offset, size);
    byte_model_report(model, difference, test_format(t, "through a map at %zu", offset));
    for (size_t i = 0; access != MAP_READ && i < size; i++)
        mapped[i] = byte_model_bytes(memory)[offset + i] ^= 0xff;
    CALL_DRIVER(t, "unmapping", driver->unmap(memory, mapped, &problem));
    return !difference && byte_model_check(model, "after the unmap");
}

/* A map shows what an unfinished copy wrote, and what is written through it reaches the memory. */
static void map_access(Test *t)
{
    static const size_t ranges[][2] = {
        {GUARD, SIZE}, {GUARD + 1, 1}, {GUARD + 7, 4097}, {0, GUARD + SIZE + GUARD}};
    const MemoryAccessCase *access = test_data(t);
    ByteModel *model = byte_model_new(t);
    if (test_running(t) && !byte_model_driver(model)->map)
        test_skip(t, "this API has no maps");
    Memory *source = byte_model_add(model, MEMORY_DEVICE, SIZE);
    Memory *memory = byte_model_add(model, access->kind, SIZE);
    MemoryOperation copy = copy_of(at(memory, 0), at(source, 0), SIZE);
    bool ok = true;
    for (size_t i = 0; ok && i < G_N_ELEMENTS(ranges); i++) {
        byte_model_reset(model);
        byte_model_run(model, &copy, false);
        ok = map_range(t, model, memory, access->access, ranges[i][0], ranges[i][1]);
    }
}

/* Two sub-buffers side by side and their parent are written in turn, and each sees the others. */
static void sub_buffer_siblings(Test *t)
{
    ByteModel *model = byte_model_new(t);
    size_t half = 4 * KIB;
    if (test_running(t) && byte_model_driver(model)->sub_buffer_alignment)
        half = MAX(half, byte_model_driver(model)->sub_buffer_alignment(test_device(t)));
    Memory *parent = byte_model_add(model, MEMORY_DEVICE, 2 * half);
    Memory *low = byte_model_add_sub_buffer(model, parent, 0, half);
    Memory *high = byte_model_add_sub_buffer(model, parent, half, half + 1);
    Memory *other = byte_model_add(model, MEMORY_DEVICE, half);
    const MemoryOperation ops[] = {
        copy_of((MemoryPlace){high, {1}}, (MemoryPlace){low}, half),
        copy_of((MemoryPlace){parent, {half - 100}}, at(other, 0), 200),
        copy_of((MemoryPlace){low}, (MemoryPlace){high, {50}}, 101),
        copy_of(at(other, 300), (MemoryPlace){parent}, half - 300),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ops); i++)
        byte_model_run(model, &ops[i], false);
    byte_model_check(model, NULL);
}

void memory_add_access_cases(Catalog *catalog)
{
    static const MemoryKind for_kernels[] = {MEMORY_DEVICE, MEMORY_PINNED, MEMORY_SHARED,
                                             MEMORY_SUB_BUFFER, MEMORY_SYMBOL};
    static const MemoryKind for_maps[] = {MEMORY_DEVICE, MEMORY_SHARED, MEMORY_SUB_BUFFER};
    static const char *const map_names[] = {"read", "write", "overwrite"};
    for (size_t i = 0; i < G_N_ELEMENTS(for_kernels); i++) {
        const MemoryAccessCase *access =
            catalog_copy(catalog, &(MemoryAccessCase){for_kernels[i]}, sizeof *access);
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
            const MemoryAccessCase *access =
                catalog_copy(catalog, &(MemoryAccessCase){for_maps[i], how}, sizeof *access);
            catalog_add(catalog, &(Case){.run = map_access, .data = access},
                        "memory/access/map/%s/%s", memory_kind_names[access->kind], map_names[how]);
        }
    }
    catalog_add(catalog, &(Case){.run = sub_buffer_siblings}, "memory/access/sub-buffer-siblings");
}
