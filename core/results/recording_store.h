/* A results folder's recordings: the steps that led to each finding, for `gpuconform repro`. Each
 * is a file that is named by its checksum, so folders can be copied and merged freely. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define RECORDINGS_FOLDER "recordings"
enum { RECORDING_STORE_LIMIT = 128 << 20 };

char *recording_store_name(GBytes *recording);

/* How many bytes the results folder's recordings take. */
size_t recording_store_size(const char *folder);
/* Adds to `size`. False if that would pass the limit, or if the file cannot be written. */
bool recording_store_add(const char *folder, const char *name, GBytes *recording, size_t *size);
/* NULL if it is not there, or is damaged. */
GBytes *recording_store_load(const char *folder, const char *name);
/* Any other file stays. */
void recording_store_clear(const char *folder);
