/* A target as rules and reports see it. */
#pragma once

#include "core/base/capability.h"
#include "core/base/facts.h"
#include "core/base/vocabulary.h"

typedef struct {
    char *name;
    Depth depth;
    Facts *facts;
    Capabilities *capabilities;
    json_t *libraries; /* path -> "sha256:HEX" or "build-id:HEX" */
    json_t *setup; /* a key of the targets file -> a checksum of its value, which may be secret */
} TargetInfo;

void target_info_init(TargetInfo *info, const char *name, Depth depth);
void target_info_clear(TargetInfo *info);

json_t *target_info_to_json(const TargetInfo *info);
/* Takes the depth, facts, capabilities, libraries and setup that the object has. */
void target_info_update(TargetInfo *info, const json_t *object);

/* How the two differ in depth or software, or NULL. */
char *target_info_difference(const TargetInfo *a, const TargetInfo *b);
/* Why results from the two cannot stand in one run, or NULL: that, or how they were set up. */
char *target_info_conflict(const TargetInfo *a, const TargetInfo *b);
