/* The targets file. */
#pragma once

#include "harness/targets/spec.h"

GPtrArray *targets_file_load(const char *path, GError **error);
bool targets_file_save(const char *path, const GPtrArray *specs, GError **error);
