/* The values of integer functions and operators.
 *
 * A kernel costs far more to build than to run. So cases form bundles, and one kernel serves a
 * whole bundle. No kernel holds two functions: a runtime that lacks one loses no other. */
#include "suites/integer/check.h"
#include "suites/integer/kernel.h"
#include "suites/kit/recorder.h"
#include "suites/suites.h"

enum { IN_A_LARGE_PROGRAM = 256, IN_A_SMALL_PROGRAM = 24 };
enum { SIMPLE_IN_A_BUNDLE = 48, IN_A_PIECE = 8 };

static const unsigned widths[] = {1, 2, 3, 4, 8, 16};

typedef struct {
    const IntegerCall *calls;
    unsigned count, which;
} Bundle;

/* On llvmpipe the time to compile a kernel grows with the square of its size, and a long switch
 * takes the wrong label, as compiler/size/switch-256 shows. So there a bundle is cut into pieces.
 */
static Bundle bundle_on(const Case *self, const Device *device)
{
    const Bundle *whole = self->data;
    if (!device_is_llvmpipe(device))
        return *whole;
    bool is_long = self->level != LEVEL_QUICK && whole->calls[whole->which].form == FORM_CONSTANT;
    unsigned size = is_long ? 1 : IN_A_PIECE;
    unsigned which = whole->which % size, first = whole->which - which;
    return (Bundle){whole->calls + first, MIN(whole->count - first, size), which};
}

static char *case_source(const Case *self, const Device *device)
{
    Bundle bundle = bundle_on(self, device);
    return integer_kernel_source(device, bundle.calls, bundle.count);
}

static void check_call(Test *t)
{
    const Device *device = test_device(t);
    Bundle bundle = bundle_on(test_case(t), device);
    integer_check(t, test_build_shared(t), bundle.calls, bundle.which);
    if (bundle.count == 1 || !test_take_refusal(t))
        return;
    /* What the runtime refused may be another type or width. */
    const Sharing *sharing = test_case(t)->sharing;
    const IntegerCall *call = &bundle.calls[bundle.which];
    g_autofree char *header = integer_kernel_header(device);
    g_autofree char *kernel = integer_kernel_source(device, call, 1);
    BuildOptions options = {.flags = sharing->flags ? sharing->flags(device) : NULL};
    recorder_begin_round();
    integer_check(t, test_build_source(t, test_format(t, "%s%s", header, kernel), &options), call,
                  0);
}

/* A worker that meets a failure builds its program again, so large kernels get a small one. */
static const Sharing *sharing_of(const IntegerCall *call, Level level)
{
    static const Sharing sharings[2][2] = {
        {{integer_kernel_header, case_source, .max_cases = IN_A_LARGE_PROGRAM},
         {integer_kernel_header, case_source, .max_cases = IN_A_LARGE_PROGRAM,
          .flags = newest_language_option}},
        {{integer_kernel_header, case_source, .max_cases = IN_A_SMALL_PROGRAM},
         {integer_kernel_header, case_source, .max_cases = IN_A_SMALL_PROGRAM,
          .flags = newest_language_option}},
    };
    bool is_small = level != LEVEL_QUICK || call->operation->is_bulky;
    return &sharings[is_small][strstr(call->requires, "2.0") != NULL];
}

/* Empties `calls`. */
static void add_bundle(Catalog *catalog, GArray *calls, Level level)
{
    if (!calls->len)
        return;
    const IntegerCall *kept = catalog_copy(catalog, calls->data, calls->len * sizeof *kept);
    for (guint i = 0; i < calls->len; i++) {
        g_autofree char *name = integer_call_name(&kept[i]);
        Bundle bundle = {kept, calls->len, i};
        Case model = {.run = check_call,
                      .data = catalog_copy(catalog, &bundle, sizeof bundle),
                      .requires = kept[i].requires,
                      .needs = NEEDS_COMPILER,
                      .level = level,
                      .sharing = sharing_of(&kept[i], level)};
        catalog_add(catalog, &model, "integer/%s", name);
    }
    g_array_set_size(calls, 0);
}

static bool is_function(const IntegerOperation *operation)
{
    return operation->result < RESULT_PROMOTED;
}

static bool is_simple(const IntegerOperation *operation)
{
    return !is_function(operation) && !operation->is_rewritten;
}

/* The quick level has every scalar, and one vector of each type. That one's width turns with the
 * type, so that an operation meets every width. */
static Level level_of(const IntegerOperation *operation, ScalarType type, unsigned width,
                      IntegerForm form)
{
    unsigned turn = g_str_hash(operation->name) % 5 + type + form;
    bool is_chosen = width == widths[1 + turn % 5];
    bool is_quick = width == 1 || is_chosen;
    if (form == FORM_SCALAR)
        is_quick = is_chosen && (is_function(operation) || operation->operands[1] == OPERAND_COUNT);
    if (form == FORM_CONSTANT)
        is_quick = width == 1 && !is_simple(operation);
    return is_quick ? LEVEL_QUICK : LEVEL_FULL;
}

static void append_calls(GArray *calls, const IntegerOperation *operation, ScalarType type,
                         IntegerForm form, Level level, Language language)
{
    if ((operation->types && !(operation->types >> type & 1)) ||
        (form == FORM_SCALAR && !operation->takes_scalars))
        return;
    size_t end = operation->only_scalar || language == LANGUAGE_HIP ? 1 : G_N_ELEMENTS(widths);
    for (size_t i = form == FORM_SCALAR; i < end; i++) {
        if (level_of(operation, type, widths[i], form) != level)
            continue;
        IntegerCall call = integer_call(operation, type, widths[i], form, language);
        g_array_append_val(calls, call);
    }
}

/* Bundles are as large as builds in a few seconds on Intel's CPU runtime, which turns each call
 * into one for 16 work-items. */
static void add_operations(Catalog *catalog, const IntegerOperation *operations, Level level)
{
    g_autoptr(GArray) calls = g_array_new(FALSE, FALSE, sizeof(IntegerCall));
    for (const IntegerOperation *operation = operations; operation->name; operation++) {
        for (ScalarType type = SCALAR_I8; type <= SCALAR_U64; type++) {
            for (IntegerForm form = FORM_PLAIN; form <= FORM_CONSTANT; form++) {
                append_calls(calls, operation, type, form, level, catalog_language(catalog));
                if (level == LEVEL_FULL)
                    add_bundle(catalog, calls, level);
            }
            if (operation->is_bulky)
                add_bundle(catalog, calls, level);
        }
        if (!is_simple(operation) || calls->len >= SIMPLE_IN_A_BUNDLE)
            add_bundle(catalog, calls, level);
    }
    add_bundle(catalog, calls, level);
}

bool integer_add_cases(Catalog *catalog, G_GNUC_UNUSED GError **error)
{
    for (Level level = LEVEL_QUICK; level <= LEVEL_FULL; level++) {
        add_operations(catalog, integer_operators, level);
        if (catalog_language(catalog) == LANGUAGE_OPENCL)
            add_operations(catalog, integer_functions, level);
    }
    return true;
}
