/* A launch's groups and work-items, for a model on the host. The launch must give its local size.
 * Linear indices count the first dimension fastest, as OpenCL and HIP do. */
#pragma once

#include "suites/kit/test.h"

typedef struct {
    const Launch *launch;
    size_t index, id[3];
    size_t size[3], item_count; /* less than the launch's where the groups are not uniform */
} WorkGroup;

typedef struct {
    const WorkGroup *group;
    size_t local_index, local_id[3];
    size_t global_index, global_id[3]; /* both leave out the launch's offset */
} WorkItem;

size_t work_item_count(const Launch *launch);
size_t work_group_count(const Launch *launch);
WorkGroup work_group_at(const Launch *launch, size_t index);
WorkItem work_item_at(const WorkGroup *group, size_t local_index);
/* Such as "work-item 3 in group 1", by linear indices. */
char *work_item_text(const Launch *launch, size_t global_index);

/* What one work-item does between two barriers; phase 0 comes before the first. It returns whether
 * it has reached a barrier, and not the kernel's end. */
typedef bool WorkPhase(const WorkItem *item, unsigned phase, void *context);
/* Runs one group after another, each a phase at a time. If only some of a group reach a barrier,
 * the kernel that is modelled is illegal, and the case is an error. */
void work_groups_run(Test *t, const Launch *launch, WorkPhase *run_phase, void *context);
