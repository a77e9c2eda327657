#include "suites/group/layout.h"

#include "suites/kit/recorder.h"

const GroupShape group_shapes[SHAPE_COUNT] = {
    [SHAPE_ROW] = {"100", {100, 1, 1}}, [SHAPE_PLANE] = {"12x7", {12, 7, 1}},
    [SHAPE_BOX] = {"5x3x5", {5, 3, 5}}, [SHAPE_EVEN] = {"64x2", {64, 2, 1}},
    [SHAPE_ALONE] = {"1", {1, 1, 1}},   [SHAPE_LARGEST] = {"largest"},
};

static void fit(size_t extent[3], size_t limit, const Device *device)
{
    if (!extent[0])
        memcpy(extent, (size_t[]){limit, 1, 1}, 3 * sizeof *extent);
    for (int d = 0; d < 3; d++)
        if (device->max_group_extent[d])
            extent[d] = MIN(extent[d], device->max_group_extent[d]);
    for (int d = 2; d >= 0; d--)
        while (extent[d] > 1 && extent[0] * extent[1] * extent[2] > limit)
            extent[d]--;
}

static void divide_in_order(GroupLayout *layout, uint32_t size)
{
    for (size_t item = 0; item < layout->item_count; item++) {
        uint32_t local = item % layout->group_size;
        layout->places[item] = (GroupPlace){local / size, local % size, size};
    }
}

GroupLayout *group_layout_new(Test *t, Kernel *kernel, const GroupShape *shape, size_t group_count)
{
    GroupLayout *layout = test_alloc(t, sizeof *layout);
    memcpy(layout->extent, shape->extent, sizeof layout->extent);
    fit(layout->extent, test_group_limit(t, kernel), test_device(t));
    layout->group_size = layout->extent[0] * layout->extent[1] * layout->extent[2];
    layout->group_count = group_count;
    layout->item_count = group_count * layout->group_size;
    layout->places = test_alloc(t, layout->item_count * sizeof *layout->places);
    divide_in_order(layout, layout->group_size);
    return layout;
}

Launch group_layout_launch(const GroupLayout *layout)
{
    Launch launch = {0};
    int dimensions = layout->extent[2] > 1 ? 3 : layout->extent[1] > 1 ? 2 : 1;
    for (int d = 0; d < dimensions; d++)
        launch.global[d] = launch.local[d] = layout->extent[d];
    launch.global[0] *= layout->group_count;
    return launch;
}

bool group_layout_use_warps(Test *t, GroupLayout *layout, uint32_t warp_size)
{
    if (!warp_size || warp_size > 64 || warp_size & (warp_size - 1))
        return expect_true(t, false, KIND_WRONG_RESULT,
                           "warpSize is %u, which is no power of two up to 64", warp_size);
    divide_in_order(layout, warp_size);
    return true;
}

bool group_layout_read(Test *t, GroupLayout *layout, Buffer *places)
{
    return test_read(t, places, 0, layout->places, layout->item_count * sizeof *layout->places) &&
           !recorder_is_dry();
}

char *group_layout_item_text(const GroupLayout *layout, size_t item)
{
    return g_strdup_printf("work-item %zu of group %zu (%zux%zux%zu)", item % layout->group_size,
                           item / layout->group_size, layout->extent[0], layout->extent[1],
                           layout->extent[2]);
}

unsigned group_layout_team_sizes(const GroupLayout *layout, size_t group, unsigned *sizes)
{
    const GroupPlace *places = layout->places + group * layout->group_size;
    unsigned count = 0;
    memset(sizes, 0, layout->group_size * sizeof *sizes);
    for (size_t i = 0; i < layout->group_size; i++)
        if (places[i].team < layout->group_size)
            count += !sizes[places[i].team]++;
    return count;
}

static bool refuse_place(Test *t, const GroupLayout *layout, size_t item, const char *why)
{
    g_autofree char *who = group_layout_item_text(layout, item);
    const GroupPlace *place = &layout->places[item];
    return expect_true(t, false, KIND_WRONG_RESULT,
                       "%s has get_sub_group_id() %u, get_sub_group_local_id() %u and "
                       "get_max_sub_group_size() %u, but %s",
                       who, place->team, place->lane, place->max_size, why);
}

bool group_layout_expect_teams(Test *t, const GroupLayout *layout)
{
    g_autofree unsigned *sizes = g_new(unsigned, layout->group_size);
    for (size_t item = 0, count = 0; item < layout->item_count; item++) {
        if (item % layout->group_size == 0)
            count = group_layout_team_sizes(layout, item / layout->group_size, sizes);
        if (layout->places[item].team >= count)
            return refuse_place(t, layout, item, "its group's ids do not count up from 0");
    }
    return true;
}

bool group_layout_expect_lanes(Test *t, const GroupLayout *layout)
{
    size_t n = layout->group_size;
    g_autofree unsigned *sizes = g_new(unsigned, n), *starts = g_new0(unsigned, n);
    g_autofree bool *taken = g_new0(bool, layout->item_count);
    for (size_t item = 0; item < layout->item_count; item++) {
        if (item % n == 0) {
            unsigned count = group_layout_team_sizes(layout, item / n, sizes);
            for (unsigned team = 1; team < count; team++)
                starts[team] = starts[team - 1] + sizes[team - 1];
        }
        const GroupPlace *place = &layout->places[item];
        if (place->lane >= sizes[place->team] || place->max_size < sizes[place->team] ||
            place->max_size != layout->places[0].max_size)
            return refuse_place(t, layout, item,
                                test_format(t,
                                            "its sub-group has %u work-items, and the launch's "
                                            "first work-item has a maximum of %u",
                                            sizes[place->team], layout->places[0].max_size));
        bool *slot = &taken[item - item % n + starts[place->team] + place->lane];
        if (*slot)
            return refuse_place(t, layout, item, "another in its group has the same ids");
        *slot = true;
    }
    return true;
}
