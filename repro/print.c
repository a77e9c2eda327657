/* From steps to repro.c. Each is printed as the call that it stands for. */
#include "core/base/names.h"
#include "core/numeric/scalar.h"
#include "repro/script.h"

#include <inttypes.h>
#include <string.h>

enum { INLINE_BYTES = 256, LINE_WIDTH = 80 };

typedef struct {
    const ReproScript *script;
    ReproProgram *program;
    bool loads_modules;
    GString *declarations;
    GHashTable *variables;  /* ReproStep -> its variable's name */
    GHashTable *counts;     /* a type's name -> how many variables have it */
    GHashTable *data_files; /* GBytes -> the name of the file that holds them */
    unsigned open_blocks;   /* that a refusal may leave, and that last to the end */
} ReproPrinter;

static const char *declare(ReproPrinter *printer, const ReproStep *step)
{
    const char *type = recording_steps[step->kind].makes;
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(printer->counts, type)) + 1;
    g_hash_table_insert(printer->counts, (char *)type, GUINT_TO_POINTER(number));
    char *name = g_strdup_printf("%c%s%u", g_ascii_tolower(*type), type + 1, number);
    g_hash_table_insert(printer->variables, (void *)step, name);
    g_string_append_printf(printer->declarations, "    static %s %s;\n", type, name);
    return name;
}

static void append_comma(const ReproPrinter *printer, GString *line, size_t next_width)
{
    const char *start = strrchr(line->str, '\n');
    if (strlen(start ? start : line->str) + next_width > LINE_WIDTH)
        g_string_append_printf(line, ",\n%s        ", printer->program->margin);
    else
        g_string_append(line, ", ");
}

static const char *file_stem(const ReproStep *step, guint index)
{
    if (step->kind == STEP_EXPECT_BETWEEN)
        return index == 1 ? "lowest" : "highest";
    return repro_step_is_check(step) ? "expected" : "input";
}

static const char *data_file(ReproPrinter *printer, const ReproStep *step, guint index)
{
    GBytes *data = repro_step_arg(step, index)->data;
    const char *name = g_hash_table_lookup(printer->data_files, data);
    if (!name)
        name = repro_add_file(printer->program, file_stem(step, index),
                              step->kind == STEP_EXPECT_OUTPUT ? "txt" : "bin",
                              g_bytes_get_data(data, NULL), g_bytes_get_size(data));
    g_hash_table_insert(printer->data_files, data, (char *)name);
    return name;
}

/* A check's data is of its type. */
static size_t element_size(const ReproStep *step, size_t size)
{
    int type =
        repro_step_is_check(step) ? names_find(scalar_names, repro_step_arg(step, 0)->text) : -1;
    size_t element = type < 0 ? sizeof(uint32_t) : scalar_size(type);
    return size % element ? 1 : element;
}

/* Short data stands in the program; long data is a file. */
static void append_data(ReproPrinter *printer, GString *line, const ReproStep *step, guint index)
{
    size_t size;
    const guint8 *bytes = g_bytes_get_data(repro_step_arg(step, index)->data, &size);
    bool uniform =
        size == 0 || (size > sizeof(uint64_t) && memcmp(bytes, bytes + 1, size - 1) == 0);
    if (step->kind == STEP_EXPECT_OUTPUT || (size > INLINE_BYTES && !uniform)) {
        g_string_append_printf(line, "file(\"%s\")", data_file(printer, step, index));
        return;
    }
    if (uniform) {
        g_string_append_printf(line, "filled(0x%02x, %zu)", size ? bytes[0] : 0, size);
        return;
    }
    size_t element = element_size(step, size);
    g_string_append_printf(line, "ARRAY(uint%zu_t", 8 * element);
    for (size_t i = 0; i < size / element; i++) {
        append_comma(printer, line, 2 * element);
        g_string_append_printf(line, "0x%0*" PRIx64, (int)element * 2,
                               scalar_load(scalar_unsigned(element), bytes, i));
    }
    g_string_append_c(line, ')');
}

static void append_call(ReproPrinter *printer, GString *line, const ReproStep *step)
{
    bool ends_with_nodes = step->kind == STEP_ADD_NODE || step->kind == STEP_PLAN_CAPTURE;
    g_string_append_printf(line, "%s(", recording_steps[step->kind].function);
    for (guint i = 0; i < step->args->len; i++) {
        const ReproStep *arg = repro_step_arg(step, i);
        const char *variable = g_hash_table_lookup(printer->variables, arg->object);
        if (i)
            append_comma(printer, line, arg->args || arg->data ? 16 : 0);
        if (arg->tag == TOKEN_OPEN)
            append_call(printer, line, arg);
        else if (arg->tag == TOKEN_DATA)
            append_data(printer, line, step, i);
        else if (arg->tag == TOKEN_TEXT)
            g_string_append(line, repro_literal(arg->text));
        else if (arg->tag == TOKEN_OBJECT)
            g_string_append(line, variable ? variable : "NULL");
        else if (ends_with_nodes)
            g_string_append_printf(line, "%#" PRIx64, arg->number);
        else
            g_string_append_printf(line, "%" PRId64, (int64_t)arg->number);
    }
    g_string_append_c(line, ')');
}

ReproBuild repro_build_of(const ReproStep *step)
{
    const ReproStep *units = repro_step_arg(step, 4);
    const char *flags = repro_step_arg(step, 3)->text;
    ReproBuild build = {g_new0(char *, units->args->len + 1),
                        {repro_step_arg(step, 0)->number, repro_step_arg(step, 1)->number,
                         repro_step_arg(step, 2)->number, *flags ? flags : NULL}};
    for (guint i = 0; i < units->args->len; i++)
        build.units[i] = g_strdup(repro_step_arg(units, i)->text);
    return build;
}

static bool is_lookup(const ReproStep *step)
{
    return step->kind == STEP_KERNEL || step->kind == STEP_VARIABLE;
}

static bool print_build(ReproPrinter *printer, const ReproStep *step, GError **error)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < printer->script->steps->len; i++) {
        const ReproStep *user = printer->script->steps->pdata[i];
        if (is_lookup(user) && repro_step_arg(user, 0)->object == step)
            g_strv_builder_add(names, repro_step_arg(user, 1)->text);
    }
    ReproBuild build = repro_build_of(step);
    g_auto(GStrv) units G_GNUC_UNUSED = build.units;
    g_auto(GStrv) symbols G_GNUC_UNUSED = build.symbols = g_strv_builder_end(names);
    build.module = printer->loads_modules ? declare(printer, step) : NULL;
    return printer->program->driver->write_build(printer->program, &build, error);
}

/* Before a run takes these steps, it asks whether the device can. */
static bool needs_support(const ReproStep *step)
{
    return step->kind == STEP_LAUNCH || step->kind == STEP_ENQUEUE ||
           step->kind == STEP_CREATE_QUEUE || step->kind == STEP_CREATE_GRAPH ||
           step->kind == STEP_ADD_NODE || step->kind == STEP_UPDATE_NODE ||
           step->kind == STEP_ENABLE_NODE;
}

static bool print_step(ReproPrinter *printer, guint index, GError **error)
{
    const ReproStep *step = printer->script->steps->pdata[index];
    if (step->kind == STEP_BUILD)
        return print_build(printer, step, error);
    if (!repro_step_is_call(step) || (is_lookup(step) && !printer->loads_modules))
        return true;
    bool untried = index >= printer->script->tried && needs_support(step);
    g_autoptr(GString) line = g_string_new(untried ? "UNTRIED(" : "");
    if (recording_steps[step->kind].makes)
        g_string_append_printf(line, "%s = ", declare(printer, step));
    append_call(printer, line, step);
    repro_line(printer->program, "%s%s;", line->str, untried ? ")" : "");
    return true;
}

static RecordingStepKind kind_at(const ReproPrinter *printer, guint index)
{
    return ((const ReproStep *)printer->script->steps->pdata[index])->kind;
}

/* Where the steps start that the refusal at `end` is about: those that make a kernel, those that
 * fill a graph and instantiate it, or else the last alone. */
static guint first_refusable(const ReproPrinter *printer, guint start, guint end)
{
    guint first = end;
    while (first > start && !repro_step_is_call(printer->script->steps->pdata[--first]))
        continue;
    for (; first > start; first--) {
        RecordingStepKind kind = kind_at(printer, first), before = kind_at(printer, first - 1);
        if (!(kind == STEP_KERNEL && before == STEP_BUILD) &&
            !((kind == STEP_INSTANTIATE || kind == STEP_ADD_NODE) && before == STEP_ADD_NODE))
            break;
    }
    return first;
}

static void open_refusal(ReproPrinter *printer, guint first, guint end)
{
    ReproProgram *program = printer->program;
    for (guint i = first; i < end; i++) {
        const ReproStep *step = printer->script->steps->pdata[i];
        bool logged = step->kind == STEP_RIGHT_LOGGED_REFUSAL;
        if (logged || step->kind == STEP_RIGHT_REFUSAL)
            repro_line(program, "allow_refusal(%s, %d, %s);",
                       repro_literal(repro_step_arg(step, 0)->text),
                       (int)repro_step_arg(step, 1)->number,
                       repro_literal(logged ? repro_step_arg(step, 2)->text : ""));
    }
    repro_line(program, "if (!setjmp(refusal.done)) {");
    program->margin = "        ";
}

static void close_block(ReproProgram *program)
{
    program->margin = "    ";
    repro_line(program, "}");
}

/* What may be refused and was not is then used, and a refusal skips all that. */
static void close_refusal(ReproPrinter *printer, guint first, guint end)
{
    ReproProgram *program = printer->program;
    bool required = repro_step_arg(printer->script->steps->pdata[end], 0)->number, refused = false;
    for (guint i = first; i < end; i++)
        refused |= kind_at(printer, i) == STEP_FAILED;
    /* A refusal ended the recorded steps, and one that came later might be right too. */
    bool may_come_later = refused && printer->script->unchecked;
    if (required && !may_come_later)
        repro_line(program, "stop(BUG, \"it was accepted, and must be refused\");");
    else if (refused)
        repro_line(program, "stop(CANNOT_TELL, \"what the run saw refused is now accepted\");");
    if (required || refused)
        close_block(program);
    else
        printer->open_blocks++;
    repro_line(program, "refusal.count = 0, *outcome = BUG;");
}

/* Prints up to the next refusal and past it, or else all that is left. */
static bool print_stretch(ReproPrinter *printer, guint *index, GError **error)
{
    guint count = printer->script->steps->len, end = *index;
    while (end < count && kind_at(printer, end) != STEP_REFUSAL)
        end++;
    guint first = end < count ? first_refusable(printer, *index, end) : count;
    for (; *index < MIN(end + 1, count); ++*index) {
        if (*index == first)
            open_refusal(printer, first, end);
        if (!print_step(printer, *index, error))
            return false;
    }
    if (end < count)
        close_refusal(printer, first, end);
    return true;
}

static bool print_steps(ReproPrinter *printer, GError **error)
{
    const ReproScript *script = printer->script;
    for (guint index = 0; index < script->steps->len;)
        if (!print_stretch(printer, &index, error))
            return false;
    if (printer->program->target->depth == DEPTH_EXECUTE)
        repro_line(printer->program, "finish();");
    if (script->unchecked)
        repro_line(printer->program,
                   "stop(CANNOT_TELL, \"the failure is gone, but what follows it is not checked: "
                   "%%s\",\n%s     %s);",
                   printer->program->margin, repro_literal(script->unchecked));
    for (; printer->open_blocks; printer->open_blocks--)
        close_block(printer->program);
    return true;
}

bool repro_print(const ReproScript *script, const char *case_name, ReproProgram *program,
                 GError **error)
{
    bool runs_kernels = program->target->depth == DEPTH_EXECUTE;
    g_autoptr(GString) declarations = g_string_new(NULL);
    g_autoptr(GHashTable) variables = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) data_files = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    ReproPrinter printer = {
        script,       program,   runs_kernels || program->driver->loads_without_device,
        declarations, variables, counts,
        data_files};
    if (!print_steps(&printer, error))
        return false;
    g_autofree char *body = repro_program_text(program, declarations->str);
    g_autofree char *name = g_strdelimit(g_strdup(case_name), "*", '_');
    g_autofree char *text = g_strdup_printf(
        "/* Exits 1 while the bug of %s is there, 0 once it is gone, and 2 if it\n"
        " * cannot tell. Start at reproduce(), near the end. README.txt has the commands. */\n"
        "#define DEVICE_NAME %s\n#define RUNS_KERNELS %d\n%s",
        name, repro_literal(facts_get(program->target->facts, "device")), runs_kernels, body);
    repro_add_file(program, "repro", "c", text, strlen(text));
    return true;
}
