#include "suites/integer/kernel.h"

#include "core/base/resource.h"
#include "suites/integer/inputs.h"
#include "suites/kit/requirement.h"

char *integer_kernel_header(G_GNUC_UNUSED const Device *device)
{
    return g_strdup(resource_text("suites/integer/kernels/access.cl"));
}

char *integer_kernel_name(const IntegerCall *call)
{
    g_autofree char *name = integer_call_name(call);
    return g_strdelimit(g_strconcat("integer_", name, NULL), "/-", '_');
}

static char *type_name(ScalarType type, unsigned width)
{
    return width == 1 ? g_strdup(scalar_names[type])
                      : g_strdup_printf("%s%u", scalar_types[type].opencl, width);
}

static char *loaded_operand(const IntegerCall *call, unsigned operand, const char *index)
{
    ScalarType lane = call->operand_types[operand];
    unsigned width = integer_operand_width(call, operand);
    g_autofree char *type = type_name(lane, width);
    if (width == 3)
        return g_strdup_printf("LOAD3(%s, %s, %c, %s)", type, scalar_names[lane], 'a' + operand,
                               index);
    return g_strdup_printf("LOAD(%s, %c, %s)", type, 'a' + operand, index);
}

static char *constant_operand(const IntegerCall *call, unsigned operand, const IntegerItem *values)
{
    ScalarType type = call->operand_types[operand];
    unsigned width = integer_operand_width(call, operand);
    GString *text = g_string_new("(");
    if (width > 1)
        g_string_append_printf(text, "(%s%u)(", scalar_types[type].opencl, width);
    for (unsigned lane = 0; lane < width; lane++) {
        IntegerValue value = values->lanes[lane].at[operand];
        g_string_append_printf(text, "%s(%s)", lane ? ", " : "", scalar_names[type]);
        /* The lowest value of a type has no literal. */
        if (value < 0)
            g_string_append_printf(text, "(-%" G_GUINT64_FORMAT " - 1)", (uint64_t)(-value - 1));
        else
            g_string_append_printf(text, "%" G_GUINT64_FORMAT "U", (uint64_t)value);
    }
    g_string_append(text, width > 1 ? "))" : ")");
    return g_string_free(text, FALSE);
}

static void append_statement(GString *source, const IntegerCall *call, unsigned statement)
{
    g_autofree char *index =
        statement ? g_strdup_printf("i + %u", statement * INTEGER_ROW_ITEMS) : g_strdup("i");
    unsigned constants = 0;
    IntegerItem values = {0};
    if (call->form == FORM_CONSTANT) {
        constants = integer_statement_constants(call, statement);
        integer_statement_values(call, statement, &values);
    }
    g_auto(GStrv) operands = g_new0(char *, INTEGER_MAX_OPERANDS + 1);
    for (unsigned i = 0; i < call->operand_count; i++)
        operands[i] = constants >> i & 1 ? constant_operand(call, i, &values)
                                         : loaded_operand(call, i, index);
    g_autofree char *type = type_name(call->result_type, call->width);
    g_autofree char *value = integer_call_text(call, operands);
    bool assigns = call->operation->result == RESULT_ASSIGNED;
    g_string_append(source, "        ");
    if (assigns)
        g_string_append_printf(source, "{ %s x = %s; ", type, operands[0]);
    if (call->width == 3)
        g_string_append_printf(source, "STORE3(%s, %s, %s, %s)", type,
                               scalar_names[call->result_type], index, value);
    else
        g_string_append_printf(source, "STORE(%s, %s, %s);", type, index, value);
    g_string_append(source, assigns ? " }\n" : "\n");
}

char *integer_kernel_source(const Device *device, const IntegerCall *calls, unsigned count)
{
    g_autofree char *name = integer_kernel_name(calls);
    GString *source = g_string_new(NULL);
    g_string_printf(source,
                    "#ifndef HAS_%s\n#define HAS_%s\nKERNEL void %s(PARAMETERS)\n{\n"
                    "    size_t i = GLOBAL_ID(1) * %d + GLOBAL_ID(0);\n    switch (which) {\n",
                    name, name, name, INTEGER_ROW_ITEMS);
    for (unsigned i = 0; i < count; i++) {
        const IntegerCall *call = &calls[i];
        if (!requirements_met(device, call->requires))
            continue;
        g_string_append_printf(source, "    case %u:\n", i);
        unsigned statements = call->form == FORM_CONSTANT ? integer_statement_count(call) : 1;
        for (unsigned statement = 0; statement < statements; statement++)
            append_statement(source, call, statement);
        g_string_append(source, "        break;\n");
    }
    g_string_append(source, "    }\n}\n#endif\n");
    return g_string_free(source, FALSE);
}
