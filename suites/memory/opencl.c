/* The errors that OpenCL requires for the ranges of maps and sub-buffers. */
#include "drivers/opencl/memory.h"
#include "suites/kit/refusal.h"
#include "suites/memory/memory.h"

static void map_past_end(Test *t)
{
    ByteModel *model = byte_model_new(t);
    Memory *memory = byte_model_add(model, MEMORY_DEVICE, 100);
    if (!test_running(t))
        return;
    CALL_DRIVER(t, "mapping",
                byte_model_driver(model)->map(memory, memory->size - 15, 16, MAP_READ, &problem));
    EXPECT_REFUSAL(t, "a map that ends one byte past its buffer", CL_INVALID_VALUE);
}

static void sub_buffer_past_end(Test *t)
{
    ByteModel *model = byte_model_new(t);
    Memory *parent = byte_model_add(model, MEMORY_DEVICE, 100);
    if (!test_running(t))
        return;
    byte_model_add_sub_buffer(model, parent, 0, parent->size + 1);
    EXPECT_REFUSAL(t, "a sub-buffer one byte longer than its parent", CL_INVALID_VALUE);
}

static void sub_buffer_empty(Test *t)
{
    ByteModel *model = byte_model_new(t);
    Memory *parent = byte_model_add(model, MEMORY_DEVICE, 100);
    if (!test_running(t))
        return;
    byte_model_add_sub_buffer(model, parent, 0, 0);
    EXPECT_REFUSAL(t, "a sub-buffer of no bytes", CL_INVALID_BUFFER_SIZE);
}

static void sub_buffer_misaligned(Test *t)
{
    ByteModel *model = byte_model_new(t);
    Memory *parent = byte_model_add(model, MEMORY_DEVICE, 100);
    if (test_running(t) && byte_model_driver(model)->sub_buffer_alignment(test_device(t)) == 1)
        test_skip(t, "the device aligns sub-buffers to one byte");
    if (!test_running(t))
        return;
    byte_model_add_sub_buffer(model, parent, 1, 16);
    EXPECT_REFUSAL(t, "a sub-buffer at offset 1", CL_MISALIGNED_SUB_BUFFER_OFFSET);
}

static void sub_buffers_overlap(Test *t)
{
    ByteModel *model = byte_model_new(t);
    Memory *parent = byte_model_add(model, MEMORY_DEVICE, 100);
    MemoryOperation op =
        copy_of(at(byte_model_add_sub_buffer(model, parent, 0, parent->size), 0),
                at(byte_model_add_sub_buffer(model, parent, 0, parent->size - 1), 15), 16);
    if (!test_running(t))
        return;
    CALL_DRIVER(
        t, "passing a bad range",
        byte_model_driver(model)->enqueue(test_native_device(t)->queue, &op, true, &problem));
    EXPECT_REFUSAL(t, "an overlapping copy between two sub-buffers", CL_MEM_COPY_OVERLAP);
}

void memory_add_opencl_cases(Catalog *catalog)
{
    static const Case cases[] = {
        {"memory/errors/map-past-end", map_past_end},
        {"memory/errors/sub-buffer-past-end", sub_buffer_past_end},
        {"memory/errors/sub-buffer-empty", sub_buffer_empty},
        {"memory/errors/sub-buffer-misaligned", sub_buffer_misaligned},
        {"memory/errors/sub-buffers-overlap", sub_buffers_overlap},
    };
    catalog_add_all(catalog, cases, G_N_ELEMENTS(cases));
}
