/* Offsets, dynamic local memory and limits, as a case sees them. */
#include "tests/drivers/checks.h"

#include "drivers/memory.h"

static const char source[] =
    "KERNEL void ids(GLOBAL i32 *out)\n"
    "{ out[LOCAL_ID(1) * 2 + LOCAL_ID(0)] = 100 * GLOBAL_ID(1) + GLOBAL_ID(0); }\n"
    "KERNEL void reverse(GLOBAL i32 *out, i32 count AND_DYNAMIC_LOCAL(i32, tile))\n"
    "{\n"
    "    DYNAMIC_LOCAL_ARRAY(i32, tile);\n"
    "    for (i32 i = LOCAL_ID(0); i < count; i += LOCAL_SIZE(0))\n"
    "        tile[i] = i + GROUP_ID(0);\n"
    "    BARRIER();\n"
    "    out[GLOBAL_ID(0)] = tile[count - 1 - LOCAL_ID(0)];\n"
    "}\n";

static Kernel *kernel_named(Test *t, const char *name)
{
    return test_kernel(t, test_build_source(t, source, NULL), name);
}

static bool speaks_hip(void)
{
    return device->driver->language == LANGUAGE_HIP;
}

/* The second launch shows that the kernel does not keep the offset. */
static void offset_then_none(Test *t)
{
    Kernel *kernel = kernel_named(t, "ids");
    Buffer *out = test_buffer(t, 4 * sizeof(int32_t));
    test_launch(t, kernel, &(Launch){{2, 2}, {2, 2}, ARGS({out}), .offset = {7, 3}});
    expect_i32(t, out, (int32_t[]){307, 308, 407, 408}, 4);
    test_launch(t, kernel, &(Launch){{2, 2}, {2, 2}, ARGS({out})});
    expect_i32(t, out, (int32_t[]){0, 1, 100, 101}, 4);
}

static void offset(void)
{
    assert_case(offset_then_none, speaks_hip() ? "no global offset" : NULL);
}

static void reverse(Test *t, Kernel *kernel, size_t bytes, size_t group)
{
    int32_t count = (int32_t)(bytes / sizeof count);
    int32_t *expected = test_alloc(t, 2 * group * sizeof *expected);
    for (size_t i = 0; i < 2 * group; i++)
        expected[i] = count - 1 - (int32_t)(i % group) + (int32_t)(i / group);
    Buffer *out = test_buffer(t, 2 * group * sizeof *expected);
    test_launch(t, kernel,
                &(Launch){{2 * group}, {group}, ARGS({out}, VALUE(count), LOCAL_BYTES(bytes))});
    expect_i32(t, out, expected, 2 * group);
}

/* Together the two are more than the device has, so the first must not count against the second. */
static void most_local_memory_twice(Test *t)
{
    Kernel *kernel = kernel_named(t, "reverse");
    reverse(t, kernel, device->local_memory_size / 4 * 3, 8);
    reverse(t, kernel, device->local_memory_size / 2, 8);
}

static void too_much_local_memory(Test *t)
{
    reverse(t, kernel_named(t, "reverse"), device->local_memory_size + 4, 8);
}

static void two_local_arrays(Test *t)
{
    Kernel *kernel = test_kernel(
        t,
        test_build_source(
            t,
            "KERNEL void two(GLOBAL i32 *out AND_DYNAMIC_LOCAL(i32, a) AND_DYNAMIC_LOCAL(i32, b))\n"
            "{\n"
            "    DYNAMIC_LOCAL_ARRAY(i32, a);\n"
            "    DYNAMIC_LOCAL_ARRAY(i32, b);\n"
            "    a[LOCAL_ID(0)] = 1;\n"
            "    b[LOCAL_ID(0)] = 20;\n"
            "    BARRIER();\n"
            "    out[LOCAL_ID(0)] = a[1 - LOCAL_ID(0)] + b[1 - LOCAL_ID(0)];\n"
            "}\n",
            NULL),
        "two");
    Buffer *out = test_buffer(t, 8);
    test_launch(t, kernel, &(Launch){{2}, {2}, ARGS({out}, LOCAL_BYTES(8), LOCAL_BYTES(8))});
    expect_i32(t, out, (int32_t[]){21, 21}, 2);
}

static void local_memory(void)
{
    assert_case(most_local_memory_twice, NULL);
    assert_case(too_much_local_memory, "bytes of local memory");
    assert_case(two_local_arrays, speaks_hip() ? "one array of dynamic shared memory" : NULL);
}

static void largest_group(Test *t)
{
    Kernel *kernel = kernel_named(t, "reverse");
    size_t limit = test_group_limit(t, kernel);
    g_assert_cmpuint(limit, >=, 64);
    g_assert_cmpuint(limit, ==, device->driver->kernel_group_limit(kernel));
    reverse(t, kernel, limit * sizeof(int32_t), MIN(limit, device->max_group_extent[0]));
}

static void limits(void)
{
    for (int d = 0; d < 3; d++) {
        g_assert_cmpuint(device->max_group_extent[d], >=, 64);
        g_assert_cmpuint(device->max_group_extent[d], <=, device->max_group_size);
        g_assert_cmpuint(device->max_grid[d], >=, G_MAXUINT16);
    }
    g_assert_cmpuint(device->max_global_size, >=, UINT32_MAX);
    g_assert_cmpuint(device->local_memory_size, >=, 32 << 10);
    assert_case(largest_group, NULL);
}

static void read_into_pinned(Test *t)
{
    char *text = test_alloc_pinned(t, 4);
    test_read(t, test_buffer_from(t, "abc", 4), 0, text, 4);
    expect_true(t, g_str_equal(text, "abc"), KIND_WRONG_RESULT, "read %s", text);
}

static unsigned allocations;
static const MemoryDriver *real_memory;

static bool allocate_once(Memory *memory, Problem **problem)
{
    g_assert_cmpint(memory->kind, ==, MEMORY_PINNED);
    return allocations++ ? problem_finding(problem, KIND_API, "refused")
                         : real_memory->allocate(memory, problem);
}

/* The device passes for a GPU whose runtime pins memory once, and then refuses to. */
static void pinned_memory(void)
{
    const Device before = *device;
    Driver driver = *device->driver;
    MemoryDriver memory = *(real_memory = driver.memory);
    memory.allocate = allocate_once;
    driver.memory = &memory;
    device->driver = &driver;
    device->host_threads = 0;
    assert_case(read_into_pinned, NULL);
    assert_case(read_into_pinned, NULL);
    g_assert_cmpuint(allocations, ==, 2);
    *device = before;
}

void add_launch_checks(void)
{
    g_test_add_func("/launch/offset", offset);
    g_test_add_func("/launch/local-memory", local_memory);
    g_test_add_func("/launch/limits", limits);
    g_test_add_func("/pinned-memory", pinned_memory);
}
