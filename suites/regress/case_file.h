/* A regression case as its YAML file describes it; docs/suites/regress.md has the format. */
#pragma once

#include "core/base/node.h"
#include "core/numeric/scalar.h"
#include "drivers/driver.h"

enum { CASE_FILE_MAX_ARGS = 128, CASE_FILE_MAX_BUFFER_BYTES = 256 << 20 };

typedef struct {
    ScalarType type;
    bool is_buffer;
    size_t count;
    void *data;     /* NULL for zeros */
    void *expected; /* or NULL */
    double ulp;
} CaseArg;

typedef enum { REFUSAL_NONE = -1, REFUSAL_BUILD, REFUSAL_LINK } CaseFileRefusal;

typedef struct {
    Language language;
    char **units;
    char *kernel;
    char *options; /* or NULL */
    Route route;
    uint32_t capabilities; /* those that the route and the types imply */
    char **requires;       /* or NULL */
    CaseFileRefusal refusal;
    size_t global[3], local[3];
    CaseArg *args;
    guint arg_count;
    bool signature_checked; /* each parameter was held against its argument */
    char *parameter_list;   /* as the source has it, or NULL if that does not show */
    guint kernel_unit;      /* the unit that has it */
    bool needs_dynamic_shared_memory;
} CaseFile;

CaseFile *case_file_read(const Node *root, GError **error);
void case_file_free(CaseFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaseFile, case_file_free)

/* Holds the kernel's name and arguments against its source, as far as that can be done without a
 * compiler. A runtime would be blamed for such a mistake, and might crash of it. */
bool case_file_check_signature(CaseFile *file, const Node *root, GError **error);
