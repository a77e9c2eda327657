/* Adding kernels to a SPIR-V module that tell where its variables are. */
#include "tests/stand_in/stand_in.h"

#include <string.h>

/* From the SPIR-V specification. */
enum {
    OP_MEMORY_MODEL = 14,
    OP_ENTRY_POINT = 15,
    OP_TYPE_VOID = 19,
    OP_TYPE_INT = 21,
    OP_TYPE_POINTER = 32,
    OP_TYPE_FUNCTION = 33,
    OP_CONSTANT = 43,
    OP_FUNCTION = 54,
    OP_FUNCTION_PARAMETER = 55,
    OP_FUNCTION_END = 56,
    OP_VARIABLE = 59,
    OP_STORE = 62,
    OP_PTR_ACCESS_CHAIN = 67,
    OP_DECORATE = 71,
    OP_LABEL = 248,
    OP_RETURN = 253,
};
enum {
    BOUND_WORD = 3,
    HEADER_WORDS = 5,
    CROSS_WORKGROUP = 5,
    KERNEL_MODEL = 6,
    LINKAGE_ATTRIBUTES = 41
};

typedef struct {
    uint32_t next_id, void_type, int_type;
    GArray *entry_points, *types, *functions; /* the words to add to each section */
} Patch;

static void emit(GArray *section, uint32_t opcode, const uint32_t *operands, size_t size)
{
    uint32_t count = size / sizeof *operands;
    uint32_t first = (count + 1) << 16 | opcode;
    g_array_append_val(section, first);
    g_array_append_vals(section, operands, count);
}
#define EMIT(section, opcode, ...)                                                                 \
    emit(section, opcode, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))

static void add_kernel(Patch *patch, uint32_t variable, uint32_t type, const char *name)
{
    enum { SLOT_TYPE, SIGNATURE, ONE, KERNEL, BEGIN_SLOT, END_SLOT, BLOCK, END, ID_COUNT };
    if (!patch->void_type) {
        patch->void_type = patch->next_id++;
        EMIT(patch->types, OP_TYPE_VOID, patch->void_type);
    }
    if (!patch->int_type) {
        patch->int_type = patch->next_id++;
        EMIT(patch->types, OP_TYPE_INT, patch->int_type, 32, 0);
    }
    uint32_t id = patch->next_id;
    patch->next_id += ID_COUNT;

    g_autofree char *kernel_name = g_strconcat(ADDRESS_KERNEL, name, NULL);
    size_t words = 2 + strlen(kernel_name) / 4 + 1;
    g_autofree uint32_t *entry = g_new0(uint32_t, words);
    entry[0] = KERNEL_MODEL;
    entry[1] = id + KERNEL;
    g_strlcpy((char *)&entry[2], kernel_name, (words - 2) * sizeof *entry);
    emit(patch->entry_points, OP_ENTRY_POINT, entry, words * sizeof *entry);

    EMIT(patch->types, OP_TYPE_POINTER, id + SLOT_TYPE, CROSS_WORKGROUP, type);
    EMIT(patch->types, OP_TYPE_FUNCTION, id + SIGNATURE, patch->void_type, id + SLOT_TYPE,
         id + SLOT_TYPE);
    EMIT(patch->types, OP_CONSTANT, patch->int_type, id + ONE, 1);

    GArray *code = patch->functions;
    EMIT(code, OP_FUNCTION, patch->void_type, id + KERNEL, 0, id + SIGNATURE);
    EMIT(code, OP_FUNCTION_PARAMETER, id + SLOT_TYPE, id + BEGIN_SLOT);
    EMIT(code, OP_FUNCTION_PARAMETER, id + SLOT_TYPE, id + END_SLOT);
    EMIT(code, OP_LABEL, id + BLOCK);
    EMIT(code, OP_PTR_ACCESS_CHAIN, type, id + END, variable, id + ONE);
    EMIT(code, OP_STORE, id + BEGIN_SLOT, variable);
    EMIT(code, OP_STORE, id + END_SLOT, id + END);
    emit(code, OP_RETURN, NULL, 0);
    emit(code, OP_FUNCTION_END, NULL, 0);
}

GBytes *with_address_kernels(GBytes *module)
{
    const uint32_t *words = g_bytes_get_data(module, NULL);
    size_t count = g_bytes_get_size(module) / sizeof *words;
    g_autoptr(GArray) entry_points = g_array_new(FALSE, FALSE, sizeof *words);
    g_autoptr(GArray) types = g_array_new(FALSE, FALSE, sizeof *words);
    g_autoptr(GArray) functions = g_array_new(FALSE, FALSE, sizeof *words);
    g_autoptr(GHashTable) exported = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) variables = g_ptr_array_new();
    Patch patch = {words[BOUND_WORD], 0, 0, entry_points, types, functions};
    size_t at = HEADER_WORDS, after_model = at;
    for (; at < count && (words[at] & 0xffff) != OP_FUNCTION; at += words[at] >> 16) {
        const uint32_t *op = &words[at];
        uint32_t opcode = op[0] & 0xffff, length = op[0] >> 16;
        if (opcode == OP_MEMORY_MODEL)
            after_model = at + length;
        else if (opcode == OP_TYPE_VOID)
            patch.void_type = op[1];
        else if (opcode == OP_TYPE_INT && op[2] == 32)
            patch.int_type = op[1];
        else if (opcode == OP_DECORATE && op[2] == LINKAGE_ATTRIBUTES && op[length - 1] == 0)
            g_hash_table_insert(exported, GUINT_TO_POINTER(op[1]), (void *)&op[3]);
        else if (opcode == OP_VARIABLE && op[3] == CROSS_WORKGROUP)
            g_ptr_array_add(variables, (void *)op);
    }
    for (guint i = 0; i < variables->len; i++) {
        const uint32_t *op = variables->pdata[i];
        const char *name = g_hash_table_lookup(exported, GUINT_TO_POINTER(op[2]));
        if (name)
            add_kernel(&patch, op[2], op[1], name);
    }
    GArray *result = g_array_new(FALSE, FALSE, sizeof *words);
    g_array_append_vals(result, words, after_model);
    g_array_append_vals(result, entry_points->data, entry_points->len);
    g_array_append_vals(result, words + after_model, at - after_model);
    g_array_append_vals(result, types->data, types->len);
    g_array_append_vals(result, words + at, count - at);
    g_array_append_vals(result, functions->data, functions->len);
    g_array_index(result, uint32_t, BOUND_WORD) = patch.next_id;
    size_t size = result->len * sizeof *words;
    return g_bytes_new_take(g_array_free(result, FALSE), size);
}
