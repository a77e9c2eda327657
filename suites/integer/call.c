#include "suites/integer/call.h"

#include "suites/kit/requirement.h"

static ScalarType result_type(const IntegerCall *call, ScalarType promoted)
{
    size_t size = scalar_size(call->type);
    switch (call->operation->result) {
    case RESULT_SIGNED:
        return scalar_signed(size);
    case RESULT_UNSIGNED:
        return scalar_unsigned(size);
    case RESULT_DOUBLED:
        return (scalar_is_signed(call->type) ? scalar_signed : scalar_unsigned)(2 * size);
    case RESULT_PROMOTED:
        return promoted;
    case RESULT_TRUTH:
        return call->width == 1 ? SCALAR_I32 : scalar_signed(size);
    default:
        return call->type;
    }
}

static ScalarType operand_type(const IntegerCall *call, IntegerOperand operand)
{
    return operand == OPERAND_UNSIGNED      ? scalar_unsigned(scalar_size(call->type))
           : operand == OPERAND_FIELD       ? SCALAR_U32
           : operand == OPERAND_ACCUMULATOR ? call->result_type
                                            : call->type;
}

IntegerCall integer_call(const IntegerOperation *operation, ScalarType type, unsigned width,
                         IntegerForm form, Language language)
{
    bool promotes = operation->result >= RESULT_PROMOTED && width == 1 && scalar_size(type) < 4;
    ScalarType promoted = promotes ? SCALAR_I32 : type;
    IntegerCall call = {operation, type, width, form,
                        .context = {integer_range_of(promoted), width > 1, language}};
    call.result_type = result_type(&call, promoted);
    for (unsigned i = 0; i < INTEGER_MAX_OPERANDS && operation->operands[i]; i++) {
        call.operand_types[call.operand_count++] = operand_type(&call, operation->operands[i]);
        if (operation->operands[i] == OPERAND_FIELD || (form == FORM_SCALAR && i > 0))
            call.scalars |= 1U << i;
    }
    call.requires =
        requirements_of(scalar_types[type].capability | scalar_types[call.result_type].capability,
                        operation->requires);
    return call;
}

char *integer_call_name(const IntegerCall *call)
{
    static const char *const suffixes[] = {"", "-scalar", "-constant"};
    const IntegerOperation *operation = call->operation;
    const char *type = operation->label ? operation->label : scalar_names[call->type];
    if (call->width == 1)
        return g_strdup_printf("%s/%s%s", operation->name, type, suffixes[call->form]);
    return g_strdup_printf("%s/%sx%u%s", operation->name, type, call->width, suffixes[call->form]);
}

IntegerValue integer_call_result(const IntegerCall *call, const IntegerTuple *tuple)
{
    IntegerValue value = call->operation->model(tuple, &call->context);
    /* C leaves it to the compiler what a signed variable holds after a value that is too large. */
    if (call->operation->result == RESULT_ASSIGNED && value != INTEGER_UNDEFINED)
        return integer_narrow(integer_range_of(call->type), value);
    return value;
}

char *integer_call_text(const IntegerCall *call, char *const *operands)
{
    GString *text = g_string_new(call->operation->expression);
    for (unsigned i = 0; i < call->operand_count; i++)
        g_string_replace(text, (char[]){'$', (char)('a' + i), '\0'}, operands[i], 0);
    return g_string_free(text, FALSE);
}
