/* The targets file. */
#pragma once

#include "runner/targets/spec.h"

GPtrArray *targets_file_load(const char *path, GError **error);
bool targets_file_save(const char *path, const GPtrArray *specs, GError **error);

/* Refuses to save over the targets file that was read, which may be NULL. */
bool targets_file_check_not_source(const char *path, const char *source, GError **error);
/* Refuses to save over anything but an unedited file that we saved. */
bool targets_file_check_replaceable(const char *path, GError **error);
