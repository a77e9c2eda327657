/* Case files that launch 64 work-items, with and without a group size of their own. */
#pragma once

#include "tests/support/support.h"

#define GROUP_CASES "--cases groups 'regress/group-*'"

static inline void write_group_cases(void)
{
#define DECLARED "__attribute__((reqd_work_group_size(4, 1, 1)))"
    static const char *const rows[][3] = {{"of-32", "", "local: 32"},
                                          {"chosen", "", ""},
                                          {"declared", DECLARED, ""},
                                          {"contradicted", DECLARED, "local: 2"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *name = g_strdup_printf("groups/group-%s.yaml", rows[i][0]);
        write_file(name,
                   "language: opencl\nkernel: k\nglobal: 64\n%s\n"
                   "source: 'kernel %s void k(global uint *p) { atomic_inc(p); }'\n"
                   "args: [{buffer: u32, data: [0], expect: [64]}]\n",
                   rows[i][2], rows[i][1]);
    }
}
