/* The kernel of a collective case. The host chooses every operand and every branch, so the kernel
 * only loads them, calls the function and stores the result. */
#include "suites/group/collective.h"

#include "core/base/resource.h"

GroupResultType group_collective_result(const GroupCollective *self, Language language)
{
    const GroupFunction *function = self->function;
    if (group_function_gives_mask(function))
        return language == LANGUAGE_HIP ? (GroupResultType){SCALAR_U64, 1}
                                        : (GroupResultType){SCALAR_U32, 4};
    if (group_function_gives_truth(function))
        return (GroupResultType){SCALAR_I32, 1};
    return (GroupResultType){self->type, group_function_moves(function) ? self->width : 1};
}

const char *group_collective_unpromised(const GroupCollective *self, const Device *device)
{
    return group_function_unpromised(self->function, self->flow->choice == FLOW_BY_LANE, device);
}

const char *group_collective_arguments(const GroupCollective *self)
{
    const size_t *extent = self->shape->extent;
    if (self->function->action == GROUP_BROADCAST && self->function->traits & GROUP_WHOLE &&
        extent[1] > 1)
        return extent[2] > 1 ? "x, a, b, c" : "x, a, b";
    return self->function->arguments;
}

char *group_collective_header(const Device *device)
{
    const char *hip = "KERNEL void group_warp_size(u32 *size) { *size = warpSize; }\n";
    return g_strconcat(resource_text("suites/group/kernels/group.cl"),
                       device->driver->language == LANGUAGE_HIP ? hip : "", NULL);
}

/* Statements that leave the function's result in r. */
static void append_call(GString *source, const GroupCollective *self, Language language)
{
    const GroupFunction *function = self->function;
    const char *name = function->name, *arguments = group_collective_arguments(self);
    if (function->traits & GROUP_BARRIER) {
        bool whole = function->traits & GROUP_WHOLE, hip = language == LANGUAGE_HIP;
        g_string_append_printf(
            source, "u32 first = %s; shared[%s] = x; %s(%s); r = shared[first + a];",
            whole ? "0"
            : hip ? "LOCAL_INDEX / warpSize * warpSize"
                  : "c",
            whole || hip ? "LOCAL_INDEX" : "first + get_sub_group_local_id()", name, arguments);
    } else if (function->traits & GROUP_CLUSTERED) {
        for (unsigned b = 0; 1U << b <= GROUP_LARGEST_CLUSTER; b++)
            g_string_append_printf(source, "\\\n    if (b == %u) r = %s(%s, %uu);", b, name,
                                   arguments, 1U << b);
    } else if (function->action == GROUP_MATCH_ALL) {
        /* A wrong predicate shows as a wrong mask. */
        g_string_append_printf(source, "int same = 2; r = %s(%s); if (!same != !r) r = ~r;", name,
                               arguments);
    } else {
        g_string_append_printf(source, "r = %s(%s);", name, arguments);
    }
}

static void append_call_macro(GString *source, const GroupCollective *self, const Device *device)
{
    Language language = device->driver->language;
    const GroupFunction *function = self->function;
    GroupResultType result = group_collective_result(self, language);
    g_autofree char *x = group_type_spelling(self->type, self->width, language);
    g_autofree char *r = group_type_spelling(result.type, result.width, language);
    g_string_append(source,
                    "#define CALL(n) { const u32 at = (n) * count + i; OPERANDS(n) \\\n    ");
    if (self->width > 1)
        g_string_append_printf(source, "%s x = vload%u(at, in); ", x, self->width);
    else
        g_string_append_printf(source, "%s x = in[at]; ", x);
    if (function->traits & GROUP_MASKED)
        g_string_append_printf(source, "%s mask = MASK(n); ",
                               device->driver->backend == BACKEND_CUDA ? "u32" : "u64");
    g_string_append_printf(source, "%s r = 0; ", r);
    append_call(source, self, language);
    g_string_append(source, " \\\n    ");
    if (group_function_gives_truth(function))
        g_string_append(source, "r = r != 0; ");
    if (group_function_moves(function))
        g_string_append(source, "r = UNDEFINED(n) ? x : r; ");
    if (result.width > 1)
        g_string_append_printf(source, "vstore%u(r, at, out); }\n", result.width);
    else
        g_string_append(source, "out[at] = r; }\n");
}

char *group_collective_source(const Case *self, const Device *device)
{
    const GroupCollective *collective = self->data;
    if (group_collective_unpromised(collective, device))
        return g_strdup("");
    Language language = device->driver->language;
    unsigned traits = collective->function->traits;
    g_autofree char *name = group_kernel_name(self);
    g_autofree char *in = group_type_spelling(collective->type, 1, language);
    g_autofree char *out =
        group_type_spelling(group_collective_result(collective, language).type, 1, language);
    GString *source = g_string_new(NULL);
    append_call_macro(source, collective, device);
    g_string_append_printf(source,
                           "KERNEL void %s(GLOBAL u32 *places, GLOBAL const u32 *controls,\n"
                           "    GLOBAL const %s *in, GLOBAL %s *out, GLOBAL u32 *marks, u32 count, "
                           "u32 calls)\n{\n    const u32 i = ITEM;\n",
                           name, in, out);
    if (traits & GROUP_BARRIER) {
        const size_t *extent = collective->shape->extent;
        g_string_append_printf(source, "    LOCAL_ARRAY %s shared[%zu];\n", in,
                               extent[0] * extent[1] * extent[2]);
    }
    if (language == LANGUAGE_OPENCL && !(traits & GROUP_WHOLE))
        g_string_append(source, "    NOTE_PLACE\n");
    g_string_append_printf(source, "    %s\n}\n#undef CALL\n", collective->flow->text);
    return g_string_free(source, FALSE);
}
