/* Text files embedded at build time: kernels, manifests and the shipped lists. */
#pragma once

typedef struct {
    const char *path; /* relative to the project's root */
    const char *text;
} Resource;

/* Sorted by path; ends with a row whose path is NULL. */
extern const Resource resources[];

/* NULL if there is no such file. */
const char *resource_text(const char *path);
