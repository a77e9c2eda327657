#include "oracle/function.h"

#include <glib.h>

static Operand operand_for(const Operation *operation, char letter)
{
    static const Format unsigned_formats[] = {FORMAT_U16, FORMAT_U32, FORMAT_U64};
    switch (letter) {
    case 'T':
        return (Operand){operation->format, operation->width};
    case 'o':
        return (Operand){operation->function->other, 1};
    case 'i':
    case 'j':
        return (Operand){FORMAT_I32, 1, letter == 'j'};
    case 'u':
        return (Operand){unsigned_formats[operation->format], 1};
    default:
        return (Operand){operation->format, 1, letter == 's'};
    }
}

/* Returns the number of values. */
static unsigned read_signature(Operation *operation, const char *letters, Operand *operands,
                               Format *values)
{
    unsigned count = 0;
    for (size_t i = 0; letters[i]; i++) {
        operands[i] = operand_for(operation, letters[i]);
        if (letters[i] == 'T')
            operation->lanes = 1;
        if (formats[operands[i].format].size == 8)
            operation->narrow = false;
        g_assert(count + operands[i].span <= MAX_VALUES);
        for (unsigned j = 0; j < operands[i].span; j++)
            values[count++] = operands[i].format;
    }
    return count;
}

static void choose_bound(Operation *operation)
{
    const Function *function = operation->function;
    Format column = format_is_float(operation->format) ? operation->format : FORMAT_F32;
    double cuda = function->cuda[column], opencl = function->opencl[column];
    g_assert(cuda != 0 || opencl != 0);
    if (operation->conditions.hip_bounds && function->hip_allows[column] != 0) {
        operation->bound = function->hip_allows[column] + 0.5;
        operation->bound_source = "HIP math API";
        operation->conditions.flushes[column] |= function->hip_flushes;
    } else if (opencl == 0 || (cuda != 0 && operation->conditions.cuda_bounds)) {
        operation->bound = cuda > 0 ? cuda + 0.5 : cuda;
        operation->bound_source =
            function->cuda_source ? function->cuda_source : "CUDA C++ Programming Guide";
    } else if (operation->conditions.embedded && function->embedded[column] != 0) {
        operation->bound = function->embedded[column];
        operation->bound_source = "OpenCL C specification, embedded profile";
    } else {
        operation->bound = opencl + function->per_component[column] * (operation->width - 1);
        operation->bound_source =
            function->opencl_source ? function->opencl_source : "OpenCL C specification";
    }
}

Operation operation_make(const Function *function, Format format, unsigned width,
                         Conditions conditions)
{
    const char *operands = function->operands ? function->operands : "t";
    const char *results = function->results ? function->results : "t";
    Operation self = {function,
                      format,
                      width,
                      .lanes = width,
                      .operand_count = strlen(operands),
                      .result_count = strlen(results),
                      .narrow = function->estimate && function->estimate->narrow,
                      .conditions = conditions};
    g_assert(self.operand_count <= MAX_OPERANDS && self.result_count <= MAX_RESULTS);
    self.input_count = read_signature(&self, operands, self.operands, self.inputs);
    self.output_count = read_signature(&self, results, self.results, self.outputs);
    choose_bound(&self);
    return self;
}

bool operation_flushes(const Operation *operation, Format format)
{
    return format_is_float(format) &&
           (operation->function->may_flush || operation->conditions.flushes[format]);
}
