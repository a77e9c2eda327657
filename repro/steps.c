#include "repro/steps.h"

#include <string.h>

enum { MOST_NESTING = 4 };

typedef struct {
    const uint8_t *tokens;
    size_t position, length;
    size_t uniform_room; /* bounds what a damaged file can make us allocate */
    GHashTable *steps;   /* position -> ReproStep */
} StepReader;

static void step_free(ReproStep *step)
{
    g_clear_pointer(&step->args, g_ptr_array_unref);
    g_free(step->text);
    g_bytes_unref(step->data);
    g_free(step);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReproStep, step_free)

static const uint8_t *take(StepReader *reader, size_t size)
{
    if (size > reader->length - reader->position)
        return NULL;
    reader->position += size;
    return reader->tokens + reader->position - size;
}

static bool read_bytes(StepReader *reader, ReproStep *step)
{
    size_t size = step->number;
    bool uniform = step->tag == TOKEN_UNIFORM_DATA;
    const uint8_t *bytes = take(reader, uniform ? 1 : size);
    if (!bytes || (uniform && size >= reader->uniform_room))
        return false;
    if (step->tag == TOKEN_TEXT) {
        step->text = g_strndup((const char *)bytes, size);
        return true;
    }
    reader->uniform_room -= uniform ? size : 0;
    step->tag = TOKEN_DATA;
    step->data = uniform ? g_bytes_new_take(memset(g_malloc(size + 1), *bytes, size), size)
                         : g_bytes_new(bytes, size);
    return true;
}

static ReproStep *read_token(StepReader *reader, unsigned depth);

static bool read_arguments(StepReader *reader, ReproStep *step, unsigned depth)
{
    /* Only a step's arguments nest, and steps alone have a list of them. */
    if (step->number >= STEP_KIND_COUNT || depth > MOST_NESTING ||
        (depth == 0) != (recording_steps[step->number].arguments != NULL))
        return false;
    step->kind = step->number;
    step->args = g_ptr_array_new_with_free_func((GDestroyNotify)step_free);
    for (;;) {
        g_autoptr(ReproStep) arg = read_token(reader, depth + 1);
        if (!arg || arg->tag == TOKEN_CLOSE)
            return arg != NULL;
        if (step->kind == STEP_UNITS ? arg->tag != TOKEN_TEXT
                                     : arg->kind == STEP_UNITS && step->kind != STEP_BUILD)
            return false;
        g_ptr_array_add(step->args, g_steal_pointer(&arg));
    }
}

static ReproStep *read_token(StepReader *reader, unsigned depth)
{
    const uint8_t *token = take(reader, TOKEN_SIZE);
    if (!token || token[0] > TOKEN_UNIFORM_DATA)
        return NULL;
    g_autoptr(ReproStep) step = g_new0(ReproStep, 1);
    step->tag = token[0];
    memcpy(&step->number, token + 1, sizeof step->number);
    bool ok = true;
    if (step->tag == TOKEN_OPEN)
        ok = read_arguments(reader, step, depth);
    else if (step->tag == TOKEN_OBJECT)
        ok = (step->object = g_hash_table_lookup(reader->steps, GSIZE_TO_POINTER(step->number)));
    else if (step->tag >= TOKEN_TEXT)
        ok = read_bytes(reader, step);
    return ok ? g_steal_pointer(&step) : NULL;
}

const ReproStep *repro_step_arg(const ReproStep *step, guint index)
{
    return step->args->pdata[index];
}

static bool fits_letter(const ReproStep *arg, char letter)
{
    if (letter == 'U')
        return arg->kind == STEP_UNITS && arg->args->len;
    return arg->tag == (strchr("in", letter) ? TOKEN_NUMBER
                        : letter == 's'      ? TOKEN_TEXT
                        : letter == 'd'      ? TOKEN_DATA
                        : letter == 'o'      ? TOKEN_OBJECT
                                             : TOKEN_OPEN);
}

static bool is_well_formed(const ReproStep *step)
{
    const char *letters = recording_steps[step->kind].arguments;
    bool ok = step->tag == TOKEN_OPEN && step->args->len == strlen(letters);
    for (guint i = 0; ok && letters[i]; i++)
        ok = fits_letter(repro_step_arg(step, i), letters[i]);
    return ok;
}

GPtrArray *repro_steps_read(const Recording *recording, size_t length)
{
    g_autoptr(GHashTable) by_position = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func((GDestroyNotify)step_free);
    StepReader reader = {recording->tokens, 0, length, (size_t)4 * RECORDING_LARGEST, by_position};
    if (length > recording->length)
        return NULL;
    for (const char *part = NULL; reader.position < length;) {
        size_t position = reader.position;
        g_autoptr(ReproStep) step = read_token(&reader, 0);
        if (!step || !is_well_formed(step))
            return NULL;
        if (step->kind == STEP_PART)
            part = g_intern_string(repro_step_arg(step, 0)->text);
        step->part = part;
        g_hash_table_insert(by_position, GSIZE_TO_POINTER(position), step);
        g_ptr_array_add(steps, g_steal_pointer(&step));
    }
    return g_steal_pointer(&steps);
}

bool repro_step_is_call(const ReproStep *step)
{
    return step->kind < STEP_FAILED;
}

bool repro_step_is_check(const ReproStep *step)
{
    return step->kind >= STEP_EXPECT && step->kind <= STEP_EXPECT_OUTPUT;
}

static bool uses_another_part(const ReproStep *step, const char *part)
{
    for (guint i = 0; step->args && i < step->args->len; i++)
        if (uses_another_part(repro_step_arg(step, i), part))
            return true;
    return step->object && step->object->part && step->object->part != part;
}

GPtrArray *repro_steps_of_part(const GPtrArray *steps, const char *part)
{
    bool all = false;
    for (guint i = 0; i < steps->len && !all; i++)
        all = ((ReproStep *)steps->pdata[i])->part == part &&
              uses_another_part(steps->pdata[i], part);
    GPtrArray *chosen = g_ptr_array_new();
    for (guint i = 0; i < steps->len; i++) {
        ReproStep *step = steps->pdata[i];
        if (all || !step->part || step->part == part || step->kind == STEP_CUT)
            g_ptr_array_add(chosen, step);
    }
    return chosen;
}

/* `twins` maps the earlier steps of one list to those of the other. */
static bool are_alike(const ReproStep *a, const ReproStep *b, GHashTable *twins)
{
    if (a->tag != b->tag)
        return false;
    if (a->tag == TOKEN_OBJECT)
        return g_hash_table_lookup(twins, a->object) == b->object;
    bool alike = a->number == b->number && g_strcmp0(a->text, b->text) == 0 &&
                 (!a->data || g_bytes_equal(a->data, b->data)) &&
                 (!a->args || a->args->len == b->args->len);
    for (guint i = 0; alike && a->args && i < a->args->len; i++)
        alike = are_alike(repro_step_arg(a, i), repro_step_arg(b, i), twins);
    return alike;
}

bool repro_steps_start_alike(const GPtrArray *shorter, const GPtrArray *longer, guint *end)
{
    g_autoptr(GHashTable) twins = g_hash_table_new(NULL, NULL);
    *end = 0;
    for (guint i = 0; i < shorter->len; i++) {
        if (!repro_step_is_call(shorter->pdata[i]))
            continue;
        while (*end < longer->len && !repro_step_is_call(longer->pdata[*end]))
            ++*end;
        if (*end == longer->len || !are_alike(shorter->pdata[i], longer->pdata[*end], twins))
            return false;
        g_hash_table_insert(twins, shorter->pdata[i], longer->pdata[(*end)++]);
    }
    return true;
}
