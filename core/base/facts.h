/* What is known about a target: named strings, in the order in which they were learnt. */
#pragma once

#include "core/base/error.h"
#include "core/base/json.h"

typedef json_t Facts;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Facts, json_decref)

/* The facts that the harness reads itself; users may add others. */
extern const char *const standard_fact_names[];

/* NULL if the fact is unknown. */
const char *facts_get(const Facts *facts, const char *name);
/* A NULL or blank value leaves the fact unknown. */
void facts_set(Facts *facts, const char *name, const char *value);
bool facts_equal(const Facts *facts, const char *name, const char *value);

/* Adds NAME=VALUE, as given to --fact. */
bool facts_set_assignment(Facts *facts, const char *assignment, GError **error);
/* Adds os, host and cpu_isa. */
void facts_add_machine(Facts *facts);

/* Whether rules compare this fact as a version. */
bool fact_is_version(const char *name);

/* Such as "pocl 3.1, LLVM 15.0.6". */
char *facts_describe(const Facts *facts);
