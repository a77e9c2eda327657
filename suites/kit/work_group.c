#include "suites/kit/work_group.h"

static size_t global_size(const Launch *launch, int dimension)
{
    return MAX(launch->global[dimension], 1);
}

static size_t local_size(const Launch *launch, int dimension)
{
    return MAX(launch->local[dimension], 1);
}

static size_t groups_along(const Launch *launch, int dimension)
{
    return (global_size(launch, dimension) - 1) / local_size(launch, dimension) + 1;
}

size_t work_item_count(const Launch *launch)
{
    return global_size(launch, 0) * global_size(launch, 1) * global_size(launch, 2);
}

size_t work_group_count(const Launch *launch)
{
    return groups_along(launch, 0) * groups_along(launch, 1) * groups_along(launch, 2);
}

WorkGroup work_group_at(const Launch *launch, size_t index)
{
    WorkGroup group = {launch, index, .item_count = 1};
    for (int d = 0; d < 3; d++) {
        group.id[d] = index % groups_along(launch, d);
        index /= groups_along(launch, d);
        size_t left = global_size(launch, d) - group.id[d] * local_size(launch, d);
        group.size[d] = MIN(local_size(launch, d), left);
        group.item_count *= group.size[d];
    }
    return group;
}

WorkItem work_item_at(const WorkGroup *group, size_t local_index)
{
    WorkItem item = {group, local_index};
    size_t stride = 1;
    for (int d = 0; d < 3; d++) {
        item.local_id[d] = local_index % group->size[d];
        local_index /= group->size[d];
        item.global_id[d] = group->id[d] * local_size(group->launch, d) + item.local_id[d];
        item.global_index += item.global_id[d] * stride;
        stride *= global_size(group->launch, d);
    }
    return item;
}

char *work_item_text(const Launch *launch, size_t global_index)
{
    size_t ids[3], group_index = 0, local_index = 0;
    for (int d = 0; d < 3; d++) {
        ids[d] = global_index % global_size(launch, d);
        global_index /= global_size(launch, d);
    }
    for (int d = 2; d >= 0; d--)
        group_index = group_index * groups_along(launch, d) + ids[d] / local_size(launch, d);
    WorkGroup group = work_group_at(launch, group_index);
    for (int d = 2; d >= 0; d--)
        local_index = local_index * group.size[d] + ids[d] % local_size(launch, d);
    return g_strdup_printf("work-item %zu in group %zu", local_index, group_index);
}

void work_groups_run(Test *t, const Launch *launch, WorkPhase *run_phase, void *context)
{
    for (size_t index = 0; index < work_group_count(launch); index++) {
        WorkGroup group = work_group_at(launch, index);
        size_t waiting = group.item_count;
        for (unsigned phase = 0; waiting == group.item_count; phase++) {
            waiting = 0;
            for (size_t i = 0; i < group.item_count; i++) {
                WorkItem item = work_item_at(&group, i);
                waiting += run_phase(&item, phase, context);
            }
        }
        if (waiting)
            test_error(t,
                       "in the model, only %zu of the %zu work-items of group %zu reach a barrier",
                       waiting, group.item_count, index);
    }
}
