/* A case's kernel. It holds every form of its function that the device advertises, such as each
 * order and scope, and its work-items take turns among them. */
#include "suites/atomic/atomic.h"

#include "core/base/resource.h"
#include "suites/kit/promise.h"

typedef struct {
    const char *prefix, *suffix;
    const char *order, *scope; /* or NULL */
} AtomicForm;

const char *atomic_unpromised(const AtomicCase *self, const Device *device)
{
    bool scoped = self->place == ATOMIC_SYSTEM || self->place == ATOMIC_GLOBAL_GROUP;
    return unpromised_below_sm(device, scoped || self->type == SCALAR_F64 ? 60 : 0);
}

char *atomic_header(G_GNUC_UNUSED const Device *device)
{
    return g_strdup(resource_text("suites/atomic/kernels/extensions.cl"));
}

char *atomic_kernel_name(const Case *self)
{
    return g_strdelimit(g_strconcat("check_", self->name, NULL), "/-", '_');
}

static void add_form(GArray *forms, AtomicForm form)
{
    g_array_append_val(forms, form);
}

static void add_opencl_1_forms(GArray *forms, const AtomicCase *self, const Device *device)
{
    bool extended = self->effect >= ATOMIC_MIN && self->effect <= ATOMIC_XOR;
    g_autofree char *extension = g_strdup_printf("cl_khr_%s_int32_%s_atomics",
                                                 self->place == ATOMIC_LOCAL ? "local" : "global",
                                                 extended ? "extended" : "base");
    if (scalar_size(self->type) == 4)
        add_form(forms, (AtomicForm){"atomic_", ""});
    if (scalar_size(self->type) == 8 ||
        (!scalar_is_float(self->type) && requirements_met(device, extension)))
        add_form(forms, (AtomicForm){"atom_", ""});
}

static void add_orders(GArray *forms, const Device *device, const char *scope)
{
    static const char *const orders[][2] = {{"relaxed", NULL},
                                            {"acquire", "__opencl_c_atomic_order_acq_rel"},
                                            {"release", "__opencl_c_atomic_order_acq_rel"},
                                            {"acq_rel", "__opencl_c_atomic_order_acq_rel"},
                                            {"seq_cst", "__opencl_c_atomic_order_seq_cst"}};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++)
        if (requirements_met(device, orders[i][1]))
            add_form(forms, (AtomicForm){"atomic_", "_explicit", orders[i][0], scope});
}

static void add_opencl_2_forms(GArray *forms, const AtomicCase *self, const Device *device)
{
    add_orders(forms, device,
               atomic_is_by_group(self)       ? "work_group"
               : self->place == ATOMIC_SYSTEM ? "all_svm_devices"
                                              : "device");
    if (self->place == ATOMIC_SYSTEM || !requirements_met(device, "__opencl_c_atomic_scope_device"))
        return;
    add_form(forms, (AtomicForm){"atomic_", "_explicit", "relaxed"});
    if (requirements_met(device, "__opencl_c_atomic_order_seq_cst"))
        add_form(forms, (AtomicForm){"atomic_", ""});
}

static GArray *forms_of(const AtomicCase *self, const Device *device)
{
    GArray *forms = g_array_new(FALSE, FALSE, sizeof(AtomicForm));
    if (self->dialect == ATOMIC_OPENCL_1)
        add_opencl_1_forms(forms, self, device);
    else if (self->dialect == ATOMIC_OPENCL_2)
        add_opencl_2_forms(forms, self, device);
    else
        add_form(forms, (AtomicForm){"atomic", self->place == ATOMIC_SYSTEM         ? "_system"
                                               : self->place == ATOMIC_GLOBAL_GROUP ? "_block"
                                                                                    : ""});
    return forms;
}

typedef enum { ACCESS_BOTH, ACCESS_LOAD, ACCESS_STORE, ACCESS_COMPARE } AtomicAccess;

/* A load cannot release, and a store cannot acquire. */
static const char *order_for(const char *order, AtomicAccess access)
{
    const char *lacked = access == ACCESS_LOAD ? "release" : "acquire";
    if (access != ACCESS_LOAD && access != ACCESS_STORE)
        return order;
    if (g_str_equal(order, "acq_rel"))
        return access == ACCESS_LOAD ? "acquire" : "release";
    return g_str_equal(order, lacked) ? "relaxed" : order;
}

/* The call of a function on the cell `p`. */
static void append_call(GString *source, const AtomicForm *form, const char *function,
                        const char *arguments, AtomicAccess access)
{
    g_string_append_printf(source, "%s%s%s(p%s", form->prefix, function, form->suffix, arguments);
    if (form->order)
        g_string_append_printf(source, ", memory_order_%s", order_for(form->order, access));
    if (form->order && access == ACCESS_COMPARE)
        g_string_append_printf(source, ", memory_order_%s", order_for(form->order, ACCESS_LOAD));
    if (form->scope)
        g_string_append_printf(source, ", memory_scope_%s", form->scope);
    g_string_append_c(source, ')');
}

/* The loop's first guess is wrong, so that the comparison fails as well as succeeds. */
static void append_swap_loop(GString *source, const AtomicCase *self, const AtomicForm *form)
{
    const char *sum = scalar_is_float(self->type)    ? "old + v"
                      : scalar_size(self->type) == 4 ? "(u32)old + (u32)v"
                                                     : "(u64)old + (u64)v";
    bool by_pointer = self->dialect == ATOMIC_OPENCL_2;
    g_autofree char *arguments = g_strdup_printf(", %sold, (T)(%s)", by_pointer ? "&" : "", sum);
    g_string_append(source, by_pointer ? "while (!" : "for (T seen; (seen = ");
    append_call(source, form, self->function, arguments, ACCESS_COMPARE);
    g_string_append(source, by_pointer ? ") {}" : ") != old;) old = seen;");
}

static void append_statement(GString *source, const AtomicCase *self, const AtomicForm *form)
{
    AtomicEffect effect = self->effect;
    if (effect == ATOMIC_SWAP_LOOP) {
        append_swap_loop(source, self, form);
        return;
    }
    if (effect == ATOMIC_INIT) {
        g_string_append(source, "atomic_init(p, v); ");
    } else if (effect >= ATOMIC_STORE) {
        g_string_append(source, effect == ATOMIC_LOAD ? "if (i % 2) " : "");
        append_call(source, form, "store", ", v", ACCESS_STORE);
        g_string_append(source, "; ");
    }
    g_string_append(source, "old = ");
    bool no_operand = effect == ATOMIC_INC || effect == ATOMIC_DEC || effect == ATOMIC_FLAG;
    if (effect >= ATOMIC_STORE)
        append_call(source, form, "load", "", ACCESS_LOAD);
    else
        append_call(source, form, self->function, no_operand ? "" : ", v", ACCESS_BOTH);
    g_string_append_c(source, ';');
}

/* Scopes must match on one cell. So where forms differ in scope, a whole group takes one form. */
static void append_switch(GString *source, const AtomicCase *self, const GArray *forms, bool clears)
{
    g_string_append_printf(source, "    switch (%s %% %u) {\n",
                           atomic_is_by_group(self) ? "(u32)GROUP_ID(0)" : "i / 2", forms->len);
    for (guint i = 0; i < forms->len; i++) {
        const AtomicForm *form = &g_array_index(forms, AtomicForm, i);
        g_string_append_printf(source, "    case %u: ", i);
        if (clears)
            append_call(source, form, "flag_clear", "", ACCESS_STORE);
        else
            append_statement(source, self, form);
        g_string_append(source, clears ? "; break;\n" : " break;\n");
    }
    g_string_append(source, "    }\n");
}

/* A flag has no value that the host could write or read. One work-item sets and clears each, and
 * later asks whether it is set. */
static void append_flag_body(GString *source, const AtomicCase *self, const GArray *forms)
{
#define SET "atomic_flag_test_and_set_explicit(p, memory_order_relaxed, memory_scope_work_group)"
    g_string_append(source, "    if (me < CELLS) {\n    POINTER p = (POINTER)here + me;\n");
    append_switch(source, self, forms, true);
    g_string_append(source, "    " SET ";\n");
    append_switch(source, self, forms, true);
    g_string_append(source, "    }\n    BARRIER();\n");
    append_switch(source, self, forms, false);
    g_string_append(
        source,
        "    BARRIER();\n    T end = 0;\n    if (me < CELLS) {\n        p = (POINTER)here + me;\n"
        "        end = " SET
        ";\n    }\n    BARRIER();\n    if (me < CELLS)\n        own[me] = end;\n");
}

static void append_local_body(GString *source, const AtomicCase *self, const GArray *forms)
{
    bool is_object = self->dialect == ATOMIC_OPENCL_2;
    g_string_append_printf(source, "    if (me < CELLS)\n        %s;\n    BARRIER();\n",
                           is_object ? "atomic_init(here + me, own[me])" : "here[me] = own[me]");
    append_switch(source, self, forms, false);
    g_string_append_printf(
        source, "    BARRIER();\n    if (me < CELLS)\n        own[me] = %s;\n",
        is_object ? "atomic_load_explicit(here + me, memory_order_relaxed, memory_scope_work_group)"
                  : "here[me]");
}

char *atomic_source(const Case *the_case, const Device *device)
{
    const AtomicCase *self = the_case->data;
    if (atomic_unpromised(self, device))
        return g_strdup("");
    const ScalarInfo *info = &scalar_types[self->type];
    bool hip = self->dialect == ATOMIC_HIP, local = self->place == ATOMIC_LOCAL;
    const char *type = hip ? info->hip : info->opencl;
    g_autofree char *object =
        self->effect == ATOMIC_FLAG
            ? g_strdup("atomic_flag")
            : g_strconcat(self->dialect == ATOMIC_OPENCL_2 ? "atomic_" : "", type, NULL);
    g_autofree char *name = atomic_kernel_name(the_case);
    g_autoptr(GArray) forms = forms_of(self, device);
    GString *source = g_string_new(NULL);
    g_string_printf(source,
                    "\n#define T %s\n#define POINTER %s%s %s *\n#define CELLS %d\n"
                    "KERNEL void %s(GLOBAL T *returned, GLOBAL T *cells, GLOBAL const T *operands, "
                    "GLOBAL const u32 *choices)\n{\n"
                    "    u32 i = GLOBAL_ID(0);\n    T v = operands[i], old = 0;\n",
                    type, hip ? "" : "volatile ",
                    local                           ? "LOCAL_POINTER"
                    : self->place == ATOMIC_GENERIC ? ""
                                                    : "GLOBAL",
                    object, ATOMIC_CELLS_OF_A_GROUP, name);
    if (local || self->effect == ATOMIC_FLAG) {
        g_string_append(
            source,
            "    u32 me = LOCAL_ID(0);\n    GLOBAL T *own = cells + GROUP_ID(0) * CELLS;\n");
        g_string_append_printf(source,
                               local ? "    LOCAL_ARRAY %s here[CELLS];\n"
                                     : "    GLOBAL %1$s *here = (GLOBAL %1$s *)own;\n",
                               object);
        g_string_append(source, "    POINTER p = here + choices[i] % CELLS;\n");
        (self->effect == ATOMIC_FLAG ? append_flag_body : append_local_body)(source, self, forms);
    } else {
        g_string_append(source, "    POINTER p = (POINTER)cells + choices[i];\n");
        append_switch(source, self, forms, false);
    }
    g_string_append(source, "    returned[i] = old;\n}\n#undef T\n#undef POINTER\n");
    return g_string_free(source, FALSE);
}
