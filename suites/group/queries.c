/* The sub-group queries. Which work-items form a sub-group is the device's choice, so each answer
 * is held against the sub-groups that get_sub_group_id shows. */
#include "suites/group/layout.h"

#include "core/base/resource.h"
#include "drivers/opencl/opencl.h"
#include "suites/kit/recorder.h"

enum { GROUPS = 3, SUB_GROUP_SIZES_INTEL = 0x4108 };

typedef enum {
    QUERY_ID,
    QUERY_LOCAL_ID,
    QUERY_SIZE,
    QUERY_MAX_SIZE,
    QUERY_NUMBER,
    QUERY_ENQUEUED_NUMBER,
    QUERY_COUNT,
} SubGroupQuery;

static const char *const query_names[QUERY_COUNT] = {
    "get_sub_group_id",       "get_sub_group_local_id", "get_sub_group_size",
    "get_max_sub_group_size", "get_num_sub_groups",     "get_enqueued_num_sub_groups",
};

typedef struct {
    SubGroupQuery query;
    const GroupShape *shape;
    unsigned required_size; /* or 0 */
} QueryCase;

static char *header(G_GNUC_UNUSED const Device *device)
{
    return g_strdup(resource_text("suites/group/kernels/group.cl"));
}

static char *source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    const QueryCase *query = self->data;
    g_autofree char *name = group_kernel_name(self);
    g_autofree char *attribute =
        g_strdup_printf("__attribute__((intel_reqd_sub_group_size(%u)))\n", query->required_size);
    return g_strdup_printf("%sKERNEL void %s(GLOBAL u32 *places, GLOBAL u32 *answers)\n{\n"
                           "    const u32 i = ITEM;\n    NOTE_PLACE\n    answers[i] = %s();\n}\n",
                           query->required_size ? attribute : "", name, query_names[query->query]);
}

static void skip_unless_offered(Test *t, size_t size)
{
    if (recorder_is_dry() || !test_enter(t, "asking for the sub-group sizes"))
        return;
    const OpenclDevice *device = (const OpenclDevice *)test_device(t);
    size_t bytes = 0;
    device->cl->clGetDeviceInfo(device->id, SUB_GROUP_SIZES_INTEL, 0, NULL, &bytes);
    size_t *sizes = test_alloc(t, bytes + 1);
    device->cl->clGetDeviceInfo(device->id, SUB_GROUP_SIZES_INTEL, bytes, sizes, NULL);
    test_leave(t, NULL);
    for (size_t i = 0; i < bytes / sizeof *sizes; i++)
        if (sizes[i] == size)
            return;
    test_skip(t, "the target does not advertise sub-groups of %zu", size);
}

/* All sub-groups of a group have one size, but the last may be smaller. */
static void expect_even_sizes(Test *t, const GroupLayout *layout, unsigned *sizes)
{
    for (size_t group = 0; group < layout->group_count; group++) {
        unsigned count = group_layout_team_sizes(layout, group, sizes);
        for (unsigned team = 1; team < count; team++)
            if (team + 1 < count ? sizes[team] != sizes[0] : sizes[team] > sizes[0]) {
                expect_true(t, false, KIND_WRONG_RESULT,
                            "get_sub_group_id() gives %u work-items to sub-group 0, but %u to "
                            "sub-group %u of %u, in a group of %zux%zux%zu",
                            sizes[0], sizes[team], team, count, layout->extent[0],
                            layout->extent[1], layout->extent[2]);
                return;
            }
    }
}

static uint32_t right_answer(const QueryCase *query, const GroupPlace *place, const unsigned *sizes,
                             unsigned count)
{
    switch (query->query) {
    case QUERY_ID:
        return place->team;
    case QUERY_LOCAL_ID:
        return place->lane;
    case QUERY_SIZE:
        return sizes[place->team];
    case QUERY_MAX_SIZE:
        if (count > 1 && query->required_size)
            return query->required_size;
        /* No sub-group need be full if there is only one, or if each ends with its row. */
        if (count == 1 || query->shape->extent[1] > 1)
            return MAX(place->max_size, sizes[place->team]);
        return sizes[0];
    default:
        return count;
    }
}

typedef struct {
    const QueryCase *query;
    const GroupLayout *layout;
} QueryContext;

static char *describe(size_t item, const void *data)
{
    const QueryContext *context = data;
    const GroupPlace *place = &context->layout->places[item];
    g_autofree char *who = group_layout_item_text(context->layout, item);
    return g_strdup_printf("for %s, which is lane %u of sub-group %u, %s()", who, place->lane,
                           place->team, query_names[context->query->query]);
}

static void check_query(Test *t)
{
    const QueryCase *query = test_data(t);
    if (query->required_size)
        skip_unless_offered(t, query->required_size);
    Kernel *kernel = group_kernel(t);
    if (!kernel)
        return;
    GroupLayout *layout = group_layout_new(t, kernel, query->shape, GROUPS);
    size_t count = layout->item_count;
    Buffer *places = test_buffer(t, count * sizeof(GroupPlace));
    Buffer *answers = test_buffer(t, count * sizeof(uint32_t));
    Launch launch = group_layout_launch(layout);
    launch.args = (const Arg[]){{places}, {answers}};
    launch.arg_count = 2;
    test_launch(t, kernel, &launch);
    if (!group_layout_read(t, layout, places) || !group_layout_expect_teams(t, layout))
        return;

    unsigned *sizes = test_alloc(t, layout->group_size * sizeof *sizes), teams = 0;
    if (query->query == QUERY_ID)
        expect_even_sizes(t, layout, sizes);
    if (query->query == QUERY_LOCAL_ID)
        group_layout_expect_lanes(t, layout);
    uint32_t *expected = test_alloc(t, count * sizeof *expected);
    for (size_t item = 0; item < count; item++) {
        if (item % layout->group_size == 0)
            teams = group_layout_team_sizes(layout, item / layout->group_size, sizes);
        expected[item] = right_answer(query, &layout->places[item], sizes, teams);
    }
    if (query->query == QUERY_ID && query->required_size && teams > 1 &&
        query->shape->extent[1] == 1)
        expect_true(t, sizes[0] == query->required_size, KIND_WRONG_RESULT,
                    "the kernel requires sub-groups of %u, but the first has %u work-items",
                    (unsigned)query->required_size, sizes[0]);
    expect_values(t, answers,
                  &(Expected){SCALAR_U32, count, expected, .describe = describe,
                              .context = &(QueryContext){query, layout}});
}

void group_add_query_cases(Catalog *catalog)
{
    static const unsigned required_sizes[] = {0, 8, 16, 32};
    for (size_t i = 0; i < G_N_ELEMENTS(required_sizes); i++) {
        unsigned size = required_sizes[i];
        /* A size that the device does not offer must stay out of the others' programs. */
        const Sharing sharing = {header, source, .max_cases = 36, .flags = newest_language_option};
        Case model = {.run = check_query,
                      .requires =
                          size ? HAS_SUB_GROUPS " cl_intel_required_subgroup_size" : HAS_SUB_GROUPS,
                      .needs = NEEDS_COMPILER,
                      .sharing = catalog_copy(catalog, &sharing, sizeof sharing)};
        g_autofree char *suffix = size ? g_strdup_printf("-required-%u", size) : g_strdup("");
        for (SubGroupQuery query = 0; query < QUERY_COUNT; query++) {
            for (int shape = 0; shape < (size ? SHAPE_ALONE : SHAPE_COUNT); shape++) {
                QueryCase data = {query, &group_shapes[shape], size};
                bool quick = size ? size == 16 && shape == SHAPE_ROW && query == QUERY_NUMBER
                                  : shape == SHAPE_ROW || shape == SHAPE_BOX;
                model.data = catalog_copy(catalog, &data, sizeof data);
                model.level = quick ? LEVEL_QUICK : LEVEL_FULL;
                catalog_add(catalog, &model, "group/%s/%s%s", query_names[query], data.shape->name,
                            suffix);
            }
        }
    }
}
