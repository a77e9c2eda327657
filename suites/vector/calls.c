#include "suites/vector/calls.h"

#include "core/numeric/random.h"
#include "suites/kit/values.h"
#include "suites/vector/operands.h"

static const char *const operand_names[VECTOR_MAX_OPERANDS] = {"a", "b", "c"};

void vector_add_call(GPtrArray *calls, const VectorCall *call, const char *code_format, ...)
{
    VectorCall *copy = g_memdup2(call, sizeof *call);
    va_list args;
    va_start(args, code_format);
    copy->code = g_strdup_vprintf(code_format, args);
    va_end(args);
    g_ptr_array_add(calls, copy);
}

uint64_t vector_picked(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    return x->lanes[call->picks[lane].operand][call->picks[lane].lane];
}

static void call_free(void *pointer)
{
    g_free(((VectorCall *)pointer)->code);
    g_free(pointer);
}

/* Leaves out those from a type that the device lacks, as as_long(double) may be. */
static GPtrArray *calls_on(const Case *self, const Device *device)
{
    const VectorSubject *subject = self->data;
    GPtrArray *calls = g_ptr_array_new_with_free_func(call_free);
    subject->family->add_calls(calls, subject);
    for (guint i = calls->len; i-- > 0;) {
        const VectorCall *call = calls->pdata[i];
        uint32_t needs = scalar_types[call->result.scalar].capability;
        for (unsigned n = 0; n < vector_operand_count(call); n++)
            needs |= scalar_types[call->operands[n].scalar].capability;
        if (!device_has(device, needs))
            g_ptr_array_remove_index(calls, i);
    }
    return calls;
}

/* Of one operand or result, for all work-items. Such arrays lie one after another in a buffer, and
 * VECTOR_ITEMS keeps each aligned. */
static size_t array_size(VectorType type)
{
    return scalar_size(type.scalar) * type.width * VECTOR_ITEMS;
}

char *vector_calls_source(const Case *self, const Device *device)
{
    Language language = device->driver->language;
    g_autoptr(GPtrArray) calls = calls_on(self, device);
    g_autofree char *name = case_identifier(self);
    GString *source = g_string_new(NULL);
    g_string_printf(source,
                    "KERNEL void %s(GLOBAL u8 *out, GLOBAL const u8 *in)\n{\n"
                    "    size_t i = GLOBAL_ID(0);\n",
                    name);
    size_t read = 0, written = 0;
    for (guint i = 0; i < calls->len; i++) {
        const VectorCall *call = calls->pdata[i];
        g_string_append(source, "    {\n");
        for (unsigned n = 0; n < vector_operand_count(call); n++) {
            g_autofree char *array = g_strdup_printf("in + %zu", read);
            vector_append_read(source, operand_names[n], call->operands[n], array, language);
            read += array_size(call->operands[n]);
        }
        const char *last = strrchr(call->code, ';'), *expression = last ? last + 2 : call->code;
        g_string_append_printf(source, "        %.*s%s r = %s;\n", (int)(expression - call->code),
                               call->code, vector_spelling(call->result, language), expression);
        g_autofree char *array = g_strdup_printf("out + %zu", written);
        vector_append_write(source, "r", call->result, array, language);
        written += array_size(call->result);
        g_string_append(source, "    }\n");
    }
    g_string_append(source, "}\n");
    return g_string_free(source, FALSE);
}

typedef struct {
    const GPtrArray *calls;
    const Device *device;
    uint64_t seed;
} VectorBatch;

static VectorOperands operands_of(const VectorBatch *batch, guint call, unsigned item)
{
    return vector_operands(batch->calls->pdata[call], batch->device, random_at(batch->seed, call),
                           item);
}

static char *describe_result(size_t index, const void *context)
{
    const VectorBatch *batch = context;
    guint number = 0;
    const VectorCall *call = batch->calls->pdata[0];
    while (index >= (size_t)call->result.width * VECTOR_ITEMS) {
        index -= (size_t)call->result.width * VECTOR_ITEMS;
        call = batch->calls->pdata[++number];
    }
    VectorOperands x = operands_of(batch, number, index / call->result.width);
    GString *text = g_string_new("with ");
    for (unsigned n = 0; n < vector_operand_count(call); n++) {
        g_autofree char *value = vector_text(call->operands[n], x.lanes[n]);
        g_string_append_printf(text, "%s %s = %s, ",
                               vector_spelling(call->operands[n], batch->device->driver->language),
                               operand_names[n], value);
    }
    if (call->result.width > 1)
        g_string_append_printf(text, "lane %zu of ", index % call->result.width);
    g_string_append(text, call->code);
    return g_string_free(text, FALSE);
}

/* Appends the call's arrays to those of the calls before it. */
static void model_call(const VectorBatch *batch, guint number, GByteArray *in, GByteArray *out)
{
    const VectorCall *call = batch->calls->pdata[number];
    size_t starts[VECTOR_MAX_OPERANDS] = {0}, result_start = out->len;
    unsigned count = vector_operand_count(call);
    for (unsigned n = 0; n < count; n++) {
        starts[n] = in->len;
        g_byte_array_set_size(in, in->len + array_size(call->operands[n]));
    }
    g_byte_array_set_size(out, out->len + array_size(call->result));
    for (unsigned item = 0; item < VECTOR_ITEMS; item++) {
        VectorOperands x = operands_of(batch, number, item);
        for (unsigned n = 0; n < count; n++)
            for (size_t lane = 0, width = call->operands[n].width; lane < width; lane++)
                scalar_store(call->operands[n].scalar, in->data + starts[n], item * width + lane,
                             x.lanes[n][lane]);
        for (size_t lane = 0, width = call->result.width; lane < width; lane++)
            scalar_store(call->result.scalar, out->data + result_start, item * width + lane,
                         call->model(call, &x, lane));
    }
}

void vector_calls_run(Test *t)
{
    g_autofree char *name = case_identifier(test_case(t));
    Kernel *kernel = test_kernel(t, test_build_shared(t), name);
    if (!test_can_launch(t))
        return;
    g_autoptr(GPtrArray) calls = calls_on(test_case(t), test_device(t));
    VectorBatch batch = {calls, test_device(t), test_seed(t)};
    g_autoptr(GByteArray) operands = g_byte_array_new(), results = g_byte_array_new();
    for (guint i = 0; i < calls->len; i++)
        model_call(&batch, i, operands, results);
    Buffer *in = test_buffer_from(t, operands->data, operands->len);
    Buffer *out = test_buffer(t, results->len);
    test_launch(t, kernel, &(Launch){.global = {VECTOR_ITEMS}, ARGS({out}, {in})});
    ScalarType type = ((const VectorCall *)calls->pdata[0])->result.scalar;
    expect_values(t, out,
                  &(Expected){type, results->len / scalar_size(type), results->data,
                              .describe = describe_result, .context = &batch});
}
