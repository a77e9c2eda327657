/* From steps to repro.c. */
#include "drivers/hip/hip.h"
#include "harness/core/resource.h"
#include "harness/core/text.h"
#include "harness/repro/repro.h"

#include <inttypes.h>
#include <string.h>

enum { INLINE_BYTES = 256, VALUES_PER_LINE = 6 };

static const char *interned(char *text)
{
    g_autofree char *own = text;
    return g_intern_string(own);
}

void repro_line(Repro *repro, const char *format, ...)
{
    g_string_append(repro->code, repro->margin);
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(repro->code, format, args);
    va_end(args);
    g_string_append_c(repro->code, '\n');
}

const char *repro_add_file(Repro *repro, const char *stem, const char *suffix, const void *bytes,
                           size_t size)
{
    const char *name = interned(g_strconcat(stem, ".", suffix, NULL));
    for (unsigned number = 2; g_hash_table_contains(repro->files, name); number++)
        name = interned(g_strdup_printf("%s%u.%s", stem, number, suffix));
    g_hash_table_insert(repro->files, (char *)name, g_bytes_new(bytes, size));
    return name;
}

/* A question mark could start a trigraph. */
const char *repro_literal(const char *text)
{
    g_autofree char *escaped = g_strescape(text ? text : "", NULL);
    GString *literal = g_string_new(NULL);
    g_string_printf(literal, "\"%s\"", escaped);
    g_string_replace(literal, "?", "\\?", 0);
    return interned(g_string_free(literal, FALSE));
}

void repro_run_tool(Repro *repro, const char *tool, const char *command)
{
    g_autofree char *logged = g_strconcat(command, " >tool.log 2>&1", NULL);
    repro_line(repro, "run_tool(\"%s\", %s);", tool, repro_literal(logged));
}

char **repro_units(const Step *build)
{
    Route route = build->options.route;
    if (route != ROUTE_DIRECT && route != ROUTE_BINARY && route != ROUTE_AHEAD_OF_TIME)
        return g_strdupv(build->units);
    char **units = g_new0(char *, 2);
    units[0] = g_strjoinv("\n", build->units);
    return units;
}

static const char *variable_of(const Repro *repro, const Step *maker)
{
    bool buffer = maker->kind == STEP_ALLOCATE || maker->kind == STEP_VARIABLE;
    unsigned number = 1;
    for (const Step *const *step = (const Step *const *)repro->steps->pdata; *step != maker; step++)
        number += buffer ? (*step)->kind == STEP_ALLOCATE || (*step)->kind == STEP_VARIABLE
                         : (*step)->kind == maker->kind;
    return interned(g_strdup_printf("%s%u",
                                    buffer                      ? "buffer"
                                    : maker->kind == STEP_BUILD ? "module"
                                                                : "kernel",
                                    number));
}

/* An expression of type Data. Short data stands in the program; long data is a file. */
static const char *data_expression(Repro *repro, GBytes *data, size_t element, const char *stem)
{
    size_t size;
    const guint8 *bytes = g_bytes_get_data(data, &size);
    if (size == 0 || (size > sizeof(uint64_t) && memcmp(bytes, bytes + 1, size - 1) == 0))
        return interned(g_strdup_printf("filled(0x%02x, %zu)", size ? bytes[0] : 0, size));
    if (size > INLINE_BYTES)
        return interned(
            g_strdup_printf("file(\"%s\")", repro_add_file(repro, stem, "bin", bytes, size)));
    element = element ? element : size % 4 ? 1 : 4;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "ARRAY(uint%zu_t", 8 * element);
    for (size_t i = 0; i < size / element; i++)
        g_string_append_printf(text, ",%s0x%0*" PRIx64,
                               i && i % VALUES_PER_LINE == 0 ? "\n            " : " ",
                               (int)element * 2, scalar_load(scalar_unsigned(element), bytes, i));
    return interned(g_string_free(g_string_append_c(text, ')'), FALSE));
}

/* Only OpenCL chooses the size of a group for itself. */
static void write_launch(Repro *repro, const Step *step)
{
    Launch shape = {0};
    memcpy(shape.global, step->global, sizeof shape.global);
    memcpy(shape.local, step->local, sizeof shape.local);
    HipDim3 grid, block;
    g_autoptr(Problem) problem = NULL;
    if (repro->backend != BACKEND_OPENCL && hip_launch_shape(NULL, &shape, &grid, &block, &problem))
        shape = (Launch){{grid.x * block.x, grid.y * block.y, grid.z * block.z},
                         {block.x, block.y, block.z}};
    g_autoptr(GString) args = g_string_new(NULL);
    for (guint i = 0; i < step->args->len; i++) {
        const StepArg *arg = &g_array_index(step->args, StepArg, i);
        if (arg->buffer)
            g_string_append_printf(args, "{&%s, sizeof(Buffer)}, ",
                                   variable_of(repro, arg->buffer));
        else
            g_string_append_printf(args, "%s, ", data_expression(repro, arg->value, 0, "argument"));
    }
    if (step->text)
        repro_line(repro, "capture_output();");
    repro_line(repro, "launch(%s, (size_t[]){%zu, %zu, %zu}, (size_t[]){%zu, %zu, %zu},",
               variable_of(repro, step->subject), shape.global[0], shape.global[1], shape.global[2],
               shape.local[0], shape.local[1], shape.local[2]);
    repro_line(repro, "       (Data[]){%s{NULL, 0}});", args->str);
    if (step->text)
        repro_line(repro, "expect_output(\"%s\");",
                   repro_add_file(repro, "expected", "txt", step->text, strlen(step->text)));
}

static void write_check(Repro *repro, const Step *step)
{
    size_t size = scalar_size(step->type);
    bool exact = g_bytes_equal(step->data, step->high);
    const char *low = data_expression(repro, step->data, size, exact ? "expected" : "lowest");
    const char *high = exact ? low : data_expression(repro, step->high, size, "highest");
    if (step->text) {
        g_autoptr(GString) words = g_string_new(interned(text_printable(step->text)));
        g_string_replace(words, "*/", "* /", 0);
        repro_line(repro, "/* expected: %s */", words->str);
    }
    repro_line(repro, "expect(%s, %zu, '%c', %zu, %s,", variable_of(repro, step->subject),
               step->offset, scalar_names[step->type][0], size, low);
    repro_line(repro, "       %s, %d);", high, step->nan_passes);
}

static const ReproRecipe *recipe_of(const Repro *repro)
{
    return repro->backend == BACKEND_OPENCL       ? &repro_opencl
           : repro->backend == BACKEND_LEVEL_ZERO ? &repro_level_zero
                                                  : &repro_hip;
}

/* Without a device, HIP and CUDA stop at the compiler's output. */
static bool loads_modules(const Repro *repro)
{
    return recipe_of(repro) != &repro_hip || repro->request->target->depth == DEPTH_EXECUTE;
}

static bool write_step(Repro *repro, const Step *step, GError **error)
{
    const char *subject = step->subject ? variable_of(repro, step->subject) : NULL;
    switch (step->kind) {
    case STEP_BUILD:
        return recipe_of(repro)->build(
            repro, step, loads_modules(repro) ? variable_of(repro, step) : NULL, error);
    case STEP_KERNEL:
    case STEP_VARIABLE:
        if (loads_modules(repro))
            repro_line(repro, "%s = %s(%s, %s);", variable_of(repro, step),
                       step->kind == STEP_KERNEL ? "create_kernel" : "find_variable", subject,
                       repro_literal(step->name));
        break;
    case STEP_ALLOCATE:
        repro_line(repro, "%s = allocate(%zu);", variable_of(repro, step), step->size);
        break;
    case STEP_WRITE:
        repro_line(repro, "write_buffer(%s, %zu, %s);", subject, step->offset,
                   data_expression(repro, step->data, 0, "input"));
        break;
    case STEP_LAUNCH:
        write_launch(repro, step);
        break;
    case STEP_WAIT:
        repro_line(repro, "finish();");
        break;
    case STEP_CHECK:
        write_check(repro, step);
        break;
    }
    return true;
}

/* A refusal is right, unless it is the very one that the finding complains of. */
static void allow_refusal(Repro *repro)
{
    const Finding *finding = repro->request->finding;
    const char *symbol = json_get_text(finding->detail, DETAIL_SYMBOL);
    bool wrong = finding->call && !symbol;
    g_autofree char *call = g_strescape(wrong ? finding->call : "", NULL);
    g_autofree char *name = g_strescape(symbol ? symbol : "", NULL);
    repro_line(repro,
               "refusal.wrong_call = \"%s\", refusal.wrong_code = %d, refusal.symbol = \"%s\";",
               call, wrong ? finding->code : 0, name);
    repro_line(repro, "if (!setjmp(refusal.done)) {");
    repro->margin = "        ";
    repro_line(repro, "refusal.allowed = 1;");
}

/* The steps from one build to the next. A program that the case goes on to use may be refused or
 * not; one that it does not use must be. */
static bool write_group(Repro *repro, guint *index, GError **error)
{
    Step **steps = (Step **)repro->steps->pdata;
    bool refusable = steps[*index]->refusable, used = false;
    if (refusable)
        allow_refusal(repro);
    do {
        if (refusable && !used && !steps[*index]->refusable) {
            repro_line(repro, "refusal.allowed = 0;");
            used = true;
        }
        if (!write_step(repro, steps[*index], error))
            return false;
    } while (++*index < repro->steps->len && steps[*index]->kind != STEP_BUILD);
    if (!refusable)
        return true;
    if (!used)
        repro_line(repro, "stop(BUG, \"the program was accepted, and must be refused\");");
    repro->margin = "    ";
    repro_line(repro, "}");
    repro_line(repro, "refusal.allowed = 0;");
    return true;
}

static bool calls(const char *code, const char *function)
{
    g_autofree char *expression = g_strdup_printf("\\b%s\\(", function);
    return g_regex_match_simple(expression, code, G_REGEX_RAW, 0);
}

/* Puts the template's paragraphs before the program, but for the functions that it does not call.
 */
static void prepend_template(GString *program, const char *name)
{
    g_autofree char *path = g_strdup_printf("reports/assets/repro/%s.c.in", name);
    g_auto(GStrv) paragraphs = g_strsplit(resource_text(path), "\n\n", -1);
    g_autoptr(GRegex) definition =
        g_regex_new("^static [^(=;{]*?(\\w+)\\([^;]*\\)\\n\\{", G_REGEX_MULTILINE, 0, NULL);
    for (guint i = g_strv_length(paragraphs); i-- > 0;) {
        g_autoptr(GMatchInfo) match = NULL;
        g_autofree char *function = g_regex_match(definition, paragraphs[i], 0, &match)
                                        ? g_match_info_fetch(match, 1)
                                        : NULL;
        if (!function || calls(program->str, function))
            g_string_prepend(g_string_prepend(program, "\n\n"), g_strchomp(paragraphs[i]));
    }
}

static void append_function(const Repro *repro, GString *program)
{
    g_string_append(program, "static void reproduce(void)\n{\n");
    for (guint i = 0; loads_modules(repro) && i < repro->steps->len; i++) {
        const Step *step = repro->steps->pdata[i];
        if (step->kind <= STEP_ALLOCATE)
            g_string_append_printf(program, "    static %s %s;\n",
                                   step->kind == STEP_BUILD    ? "Module"
                                   : step->kind == STEP_KERNEL ? "Kernel"
                                                               : "Buffer",
                                   variable_of(repro, step));
    }
    g_string_append_printf(program, "%s}\n\n%s", repro->code->str,
                           resource_text("reports/assets/repro/main.c.in"));
}

bool repro_write_program(Repro *repro, GError **error)
{
    const ReproRecipe *recipe = recipe_of(repro);
    g_ptr_array_add(repro->templates, "common");
    recipe->begin(repro);
    g_ptr_array_add(repro->templates, "checks");
    for (guint index = 0; index < repro->steps->len;)
        if (!write_group(repro, &index, error))
            return false;
    if (repro->request->target->depth == DEPTH_EXECUTE)
        repro_line(repro, "finish();");
    g_autoptr(GString) program = g_string_new(NULL);
    append_function(repro, program);
    for (guint i = repro->templates->len; i-- > 0;)
        prepend_template(program, repro->templates->pdata[i]);
    if (recipe->finish)
        recipe->finish(repro, program);
    g_autofree char *head = g_strdup_printf(
        "/* Exits 1 while the bug of %s is there, 0 once it is gone, and 2 if it\n"
        " * cannot tell. Start at reproduce(), near the end. README.txt has the commands. */\n"
        "#define DEVICE_NAME %s\n",
        repro->request->case_name,
        repro_literal(facts_get(repro->request->target->facts, "device")));
    g_string_prepend(program, head);
    repro_add_file(repro, "repro", "c", program->str, program->len);
    return true;
}
