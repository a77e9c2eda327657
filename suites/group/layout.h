/* The shapes of work-groups, and how a device divides them into teams. A team is the work-items
 * that call a collective function together. Work-items are numbered group by group, as
 * kernels/group.cl does. */
#pragma once

#include "suites/group/group.h"

typedef struct {
    const char *name;
    size_t extent[3]; /* all 0 for the largest row that the kernel allows */
} GroupShape;

/* The first three end in a partial sub-group at any width from 8 to 64. */
enum { SHAPE_ROW, SHAPE_PLANE, SHAPE_BOX, SHAPE_EVEN, SHAPE_ALONE, SHAPE_LARGEST, SHAPE_COUNT };
extern const GroupShape group_shapes[SHAPE_COUNT];

/* What NOTE_PLACE stores for a work-item. */
typedef struct {
    uint32_t team, lane, max_size;
} GroupPlace;

typedef struct {
    size_t extent[3], group_size, group_count, item_count;
    GroupPlace *places;
} GroupLayout;

/* So many groups of the shape, or of as much of it as the kernel allows. Each is one team. */
GroupLayout *group_layout_new(Test *t, Kernel *kernel, const GroupShape *shape, size_t group_count);
/* With no arguments yet. */
Launch group_layout_launch(const GroupLayout *layout);
/* Divides the groups into warps, as HIP and CUDA specify. */
bool group_layout_use_warps(Test *t, GroupLayout *layout, uint32_t warp_size);
/* Takes the teams from what a kernel noted. False if there is nothing real to read. */
bool group_layout_read(Test *t, GroupLayout *layout, Buffer *places);

/* Requires that each group's teams are numbered from 0 with no gap. The rest rely on that. */
bool group_layout_expect_teams(Test *t, const GroupLayout *layout);
/* Requires the same of each team's lanes, and that they are below the largest size. */
bool group_layout_expect_lanes(Test *t, const GroupLayout *layout);
/* Gives each team of the group its size, and returns how many there are. */
unsigned group_layout_team_sizes(const GroupLayout *layout, size_t group, unsigned *sizes);

/* Such as "work-item 37 of group 2 (12x7x1)". */
char *group_layout_item_text(const GroupLayout *layout, size_t item);
