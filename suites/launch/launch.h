/* The families of the launch suite. */
#pragma once

#include "suites/kit/values.h"

/* For Sharing.source: all of this suite's kernels are in the header. */
char *launch_no_source(const Case *self, const Device *device);

void launch_add_work_item_functions(Catalog *catalog);
void launch_add_sizes(Catalog *catalog);
