/* What the files of the group suite give each other. */
#pragma once

#include "suites/kit/values.h"

#define HAS_SUB_GROUPS "2.0 cl_khr_subgroups|__opencl_c_subgroups"

void group_add_query_cases(Catalog *catalog);
void group_add_collective_cases(Catalog *catalog);
void group_add_copy_cases(Catalog *catalog);

char *group_kernel_name(const Case *self);
/* The case's kernel; NULL if the test has stopped, or if the target only compiles. */
Kernel *group_kernel(Test *t);

/* Such as "f32" or "f32x4", and the same in the kernel's language. */
char *group_type_name(ScalarType type, unsigned width);
char *group_type_spelling(ScalarType type, unsigned width, Language language);
/* Any value that every device must carry unchanged: no NaN and no subnormal. */
uint64_t group_random_value(ScalarType type, uint64_t *random);
