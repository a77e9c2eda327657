/* What OpenCL's API says of the language, and whether the compiler's macros say the same. */
#include "suites/builtins/opencl.h"

#include "drivers/opencl/opencl.h"

/* Those that change the language, for which the OpenCL C specification demands a macro "if and only
 * if the extension is supported". */
static const char *const language_extensions[] = {
    "cl_khr_3d_image_writes",
    "cl_khr_async_work_group_copy_fence",
    "cl_khr_byte_addressable_store",
    "cl_khr_depth_images",
    "cl_khr_extended_async_copies",
    "cl_khr_extended_bit_ops",
    "cl_khr_fp16",
    "cl_khr_fp64",
    "cl_khr_gl_msaa_sharing",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_int64_base_atomics",
    "cl_khr_int64_extended_atomics",
    "cl_khr_integer_dot_product",
    "cl_khr_kernel_clock",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
    "cl_khr_mipmap_image",
    "cl_khr_mipmap_image_writes",
    "cl_khr_subgroup_ballot",
    "cl_khr_subgroup_clustered_reduce",
    "cl_khr_subgroup_extended_types",
    "cl_khr_subgroup_non_uniform_arithmetic",
    "cl_khr_subgroup_non_uniform_vote",
    "cl_khr_subgroup_rotate",
    "cl_khr_subgroup_shuffle",
    "cl_khr_subgroup_shuffle_relative",
    "cl_khr_subgroups",
    "cl_khr_work_group_uniform_arithmetic",
    NULL,
};

static const char *const features[] = {
    "__opencl_c_3d_image_writes",
    "__opencl_c_atomic_order_acq_rel",
    "__opencl_c_atomic_order_seq_cst",
    "__opencl_c_atomic_scope_all_devices",
    "__opencl_c_atomic_scope_device",
    "__opencl_c_device_enqueue",
    "__opencl_c_fp64",
    "__opencl_c_generic_address_space",
    "__opencl_c_images",
    "__opencl_c_int64",
    "__opencl_c_integer_dot_product_input_4x8bit",
    "__opencl_c_integer_dot_product_input_4x8bit_packed",
    "__opencl_c_kernel_clock_scope_device",
    "__opencl_c_kernel_clock_scope_sub_group",
    "__opencl_c_kernel_clock_scope_work_group",
    "__opencl_c_pipes",
    "__opencl_c_program_scope_global_variables",
    "__opencl_c_read_write_images",
    "__opencl_c_subgroups",
    "__opencl_c_work_group_collective_functions",
    NULL,
};

typedef struct {
    const char *condition;     /* for #if; holds when the compiler and the API agree */
    const char *contradiction; /* what to say if it does not */
} Claim;

/* The compiler's verdict is read from which kernels exist, so it needs no launch, and no log. */
static void check_claims(Test *t, const GArray *claims, const char *option)
{
    g_autoptr(GString) source = g_string_new("kernel void present(global int *p) { *p = 0; }\n");
    for (guint i = 0; i < claims->len; i++)
        g_string_append_printf(
            source, "#if !(%s)\nkernel void wrong_%u(global int *p) { *p = 0; }\n#endif\n",
            g_array_index(claims, Claim, i).condition, i);
    Module *module =
        test_build_units(t, (const char *[]){source->str, NULL}, &(BuildOptions){.flags = option});
    test_kernel(t, module, "present");
    for (guint i = 0; i < claims->len && test_running(t); i++) {
        test_kernel(t, module, test_format(t, "wrong_%u", i));
        const Problem *absent = test_take_refusal(t);
        expect_true(t, absent && absent->code == CL_INVALID_KERNEL_NAME, KIND_API, "%s",
                    g_array_index(claims, Claim, i).contradiction);
    }
}

static void claim_macro(Test *t, GArray *claims, const char *macro, bool advertised,
                        const char *query)
{
    bool is_feature = g_str_has_prefix(macro, "__");
    Claim claim = {
        advertised ? test_format(t, is_feature ? "%s + 0 >= 1" : "defined(%s)", macro)
                   : test_format(t, "!defined(%s)", macro),
        advertised ? test_format(t, "%s has %s, but the compiler does not define it", query, macro)
                   : test_format(t, "the compiler defines %s, but %s lacks it", macro, query)};
    g_array_append_val(claims, claim);
}

static void check_list(Test *t, const char *const *names, const char *query)
{
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    for (size_t i = 0; names[i]; i++)
        claim_macro(t, claims, names[i], requirements_met(test_device(t), names[i]), query);
    /* Some extensions exist only in the newer language. */
    check_claims(t, claims, newest_language_option(test_device(t)));
}

static void check_extension_macros(Test *t)
{
    check_list(t, language_extensions, "CL_DEVICE_EXTENSIONS");
}

static void check_feature_macros(Test *t)
{
    if (!requirements_met(test_device(t), "3.0"))
        test_skip(t, "the target does not advertise OpenCL C 3.0, which brought feature macros");
    check_list(t, features, "CL_DEVICE_OPENCL_C_FEATURES");
}

static bool device_says(const OpenclDevice *device, cl_device_info query)
{
    cl_bool value = CL_FALSE;
    device->cl->clGetDeviceInfo(device->id, query, sizeof value, &value, NULL);
    return value;
}

static void check_device_macros(Test *t)
{
    const OpenclDevice *device = (const OpenclDevice *)test_native_device(t);
    if (!test_enter(t, "asking about the device"))
        return;
    const struct {
        const char *macro, *subject;
        bool advertised;
    } rows[] = {
        {"__IMAGE_SUPPORT__", "image support", device_says(device, CL_DEVICE_IMAGE_SUPPORT)},
        {"__ENDIAN_LITTLE__", "little-endian order", device_says(device, CL_DEVICE_ENDIAN_LITTLE)},
        {"__EMBEDDED_PROFILE__", "the embedded profile",
         !device_has(&device->base, CAP_FULL_PROFILE)},
    };
    test_leave(t, NULL);
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        bool yes = rows[i].advertised;
        Claim claim = {test_format(t, yes ? "%s + 0 == 1" : "!defined(%s)", rows[i].macro),
                       test_format(t, "the device %s %s, but %s is %s",
                                   yes ? "reports" : "does not report", rows[i].subject,
                                   rows[i].macro, yes ? "not 1" : "defined")};
        g_array_append_val(claims, claim);
    }
    unsigned version = device->version.parts[0] * 100 + device->version.parts[1] * 10;
    Claim claim = {
        test_format(t, "__OPENCL_VERSION__ + 0 == %u", version),
        test_format(t, "__OPENCL_VERSION__ is not %u, as in CL_DEVICE_VERSION", version)};
    g_array_append_val(claims, claim);
    check_claims(t, claims, NULL);
}

void builtins_add_macro_cases(Catalog *catalog)
{
    static const Case cases[] = {
        {"builtins/macros/extensions", check_extension_macros, .needs = NEEDS_COMPILER},
        {"builtins/macros/features", check_feature_macros, .needs = NEEDS_COMPILER},
        {"builtins/macros/device", check_device_macros, .needs = NEEDS_COMPILER},
    };
    catalog_add_all(catalog, cases, G_N_ELEMENTS(cases));
}
