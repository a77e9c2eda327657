/* How to reach a target: an entry of the targets file, or a library that discovery will try. */
#pragma once

#include "core/base/capability.h"
#include "core/base/vocabulary.h"

typedef struct {
    char *name;
    Backend backend;
    char *library;
    char *device; /* index or UUID; NULL makes each device a target */
    char *arch;   /* or NULL */
    Depth depth;
    json_t *env, *tools;
    json_t *tools_as_typed; /* the same wherever the file is checked out */
    Facts *facts;
    Capabilities *required;
    bool discovered; /* its name and depth come from what the library offers */
    char *entry;     /* the name that it shares with the library's other devices, or NULL */
    bool optional;   /* a guess by discovery, dropped if the library is not there */
} TargetSpec;

TargetSpec *spec_new(void);
TargetSpec *spec_copy(const TargetSpec *spec);
void spec_free(TargetSpec *spec);
/* An array that owns the specs put in it. */
GPtrArray *specs_new(void);

/* For TargetInfo.setup. */
json_t *spec_setup(const TargetSpec *spec);

/* Every library that a driver suggests. */
GPtrArray *specs_discover(void);

/* Whether a --target word, which is a name, a backend or a glob, picks it. */
bool selector_picks(const char *selector, const TargetSpec *spec);
/* Whether it can, before the library's devices and so the final names are known. */
bool selector_may_pick(const char *selector, const TargetSpec *spec);

/* The characters that a target's name may have, since names become paths and test names. */
#define TARGET_NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.+"
