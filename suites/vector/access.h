/* Cases that load or store vectors, in each address space and at each alignment. */
#pragma once

#include "suites/kit/test.h"

char *vector_access_header(const Device *device);
char *vector_access_source(const Case *self, const Device *device);
void vector_access_run(Test *t);
