/* The kit's models and checks, on a stand-in device that is only host memory. */
#include "suites/kit/outcomes.h"
#include "suites/kit/session.h"
#include "suites/kit/work_group.h"
#include "tests/support/support.h"

typedef struct {
    Buffer base;
    uint8_t bytes[];
} HostBuffer;

static Buffer *allocate(Device *device, size_t size, G_GNUC_UNUSED Problem **problem)
{
    HostBuffer *buffer = g_malloc(sizeof *buffer + size);
    buffer->base = (Buffer){device, size};
    return &buffer->base;
}

static void release(Buffer *buffer)
{
    g_free(buffer);
}

static bool write_bytes(G_GNUC_UNUSED Queue *queue, Buffer *buffer, size_t offset, const void *data,
                        size_t size, G_GNUC_UNUSED Problem **problem)
{
    memcpy(((HostBuffer *)buffer)->bytes + offset, data, size);
    return true;
}

static bool read_bytes(G_GNUC_UNUSED Queue *queue, Buffer *buffer, size_t offset, void *data,
                       size_t size, G_GNUC_UNUSED Problem **problem)
{
    memcpy(data, ((HostBuffer *)buffer)->bytes + offset, size);
    return true;
}

/* The device has OpenCL C 2.0, fp64 and cl_khr_subgroups. */
static Result *run(Case self)
{
    static const Driver driver = {
        .allocate = allocate, .release_buffer = release, .write = write_bytes, .read = read_bytes};
    g_autoptr(json_t) facts = json_pack("{s:s}", "opencl_c", "2.0");
    g_autoptr(json_t) capabilities = json_pack("[s, s]", "fp64", "cl_khr_subgroups");
    Device device = {&driver, .depth = DEPTH_EXECUTE, .facts = facts, .capabilities = capabilities};
    self.name = "kit/case";
    return session_run(&(Session){&device, .pulse = &(Pulse){0}}, &self, NULL);
}

static uint64_t seen[3];

static void check_message_passing(Test *t)
{
    static const uint16_t allowed[3][2] = {{0, 0}, {0, 1}, {1, 1}};
    Buffer *buffer = test_data(t) ? test_buffer_from(t, test_data(t), 16) : test_buffer(t, 16);
    expect_outcomes(t, buffer,
                    &(AllowedOutcomes){SCALAR_U16, 4, 2, allowed, 3, "(flag, data)", seen});
}

static void only_allowed_outcomes_pass(void)
{
    g_autoptr(Result) right =
        run((Case){.run = check_message_passing, .data = (uint16_t[]){1, 1, 0, 0, 1, 1, 1, 1}});
    g_assert_null(right->error);
    g_assert_cmpuint(result_findings(right)->len, ==, 0);
    g_assert_cmpmem(seen, sizeof seen, ((uint64_t[]){1, 0, 3}), sizeof seen);

    g_autoptr(Result) wrong =
        run((Case){.run = check_message_passing, .data = (uint16_t[]){1, 1, 0, 0, 0, 1, 1, 0}});
    const Finding *finding = result_findings(wrong)->pdata[0];
    g_assert_cmpint(finding->kind, ==, KIND_WRONG_RESULT);
    g_assert_cmpuint(finding->wrong, ==, 1);
    assert_contains(finding->message,
                    "instance 3, (flag, data) is (1, 0), expected (0, 0) or (0, 1)");

    g_autoptr(Result) idle = run((Case){.run = check_message_passing});
    g_assert_cmpint(((Finding *)result_findings(idle)->pdata[0])->kind, ==, KIND_NOT_STORED);
}

static void uneven_groups_cover_the_grid_once(void)
{
    const Launch launch = {.global = {5, 3, 2}, .local = {2, 2, 1}};
    unsigned visits[30] = {0};
    g_assert_cmpuint(work_group_count(&launch), ==, 3 * 2 * 2);
    for (size_t g = 0; g < work_group_count(&launch); g++) {
        WorkGroup group = work_group_at(&launch, g);
        for (size_t i = 0; i < group.item_count; i++) {
            WorkItem item = work_item_at(&group, i);
            g_assert_cmpuint(item.global_index, ==,
                             item.global_id[0] + 5 * item.global_id[1] + 15 * item.global_id[2]);
            visits[item.global_index]++;
            g_autofree char *text = work_item_text(&launch, item.global_index);
            g_autofree char *wanted = g_strdup_printf("work-item %zu in group %zu", i, g);
            g_assert_cmpstr(text, ==, wanted);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(visits); i++)
        g_assert_cmpuint(visits[i], ==, 1);
    g_assert_cmpuint(work_group_at(&launch, 5).item_count, ==, 1);
}

static bool leave_early(const WorkItem *item, unsigned phase, G_GNUC_UNUSED void *context)
{
    return phase < 1 + (item->global_index == 6);
}

static void model_a_divergent_barrier(Test *t)
{
    work_groups_run(t, &(Launch){.global = {8}, .local = {4}}, leave_early, NULL);
    test_checked(t);
}

static void a_divergent_barrier_is_our_error(void)
{
    g_autoptr(Result) result = run((Case){.run = model_a_divergent_barrier});
    assert_contains(result->error, "only 1 of the 4 work-items of group 1");
}

static void a_case_is_skipped_for_the_first_name_lacking(void)
{
    static const char *const rows[][2] = {
        {"fp64 cl_khr_subgroups", NULL},
        {"3.0|cl_khr_subgroups 2.0 __opencl_c_generic_address_space", NULL},
        {"fp64 cl_khr_subgroup_ballot fp16", "does not advertise cl_khr_subgroup_ballot"},
        {"3.0", "does not advertise OpenCL C 3.0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_assert_true(requirements_are_valid(rows[i][0]));
        g_autoptr(Result) result = run((Case){.run = test_checked, .requires = rows[i][0]});
        if (rows[i][1])
            assert_contains(result->skip_reason, rows[i][1]);
        else
            g_assert_null(result->skip_reason);
    }
    g_assert_false(requirements_are_valid("fp64|fp46"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kit/outcomes", only_allowed_outcomes_pass);
    g_test_add_func("/kit/groups/uneven", uneven_groups_cover_the_grid_once);
    g_test_add_func("/kit/groups/divergent", a_divergent_barrier_is_our_error);
    g_test_add_func("/kit/requirements", a_case_is_skipped_for_the_first_name_lacking);
    return g_test_run();
}
