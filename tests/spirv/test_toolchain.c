/* The SPIR-V tools, with no runtime: what is an import, and whose fault a failure is. */
#include "drivers/spirv/spirv.h"
#include "tests/support/support.h"

#include <sys/stat.h>

#define KERNEL "kernel void k(global float *p, int n) { %s }"

static SpirvProgram *compile_with(const char *tool, const char *path, const char *const *units,
                                  BuildOptions options, Problem **problem)
{
    static RuntimeConfig config = {.scratch = ".", .cache = "."};
    static Runtime runtime;
    static Device device;
    static SpirvTools tools;
    g_autoptr(json_t) named = tool ? json_pack("{s:s}", tool, path) : json_object();
    config.tools = named;
    if (!runtime.config) {
        runtime_init(&runtime, NULL, &config);
        device_init(&device, &runtime, DEPTH_COMPILE);
    }
    g_free(tools.clang);
    g_free(tools.translator);
    g_free(tools.validator);
    g_clear_pointer(&tools.clang_version, g_free);
    spirv_find_tools(&tools, &runtime);
    return spirv_compile(&(SpirvTarget){&device, &tools, {{1, 2}, 2}}, units, &options, problem);
}

static SpirvProgram *compile(const char *const *units, Optimization optimization)
{
    g_autoptr(Problem) problem = NULL;
    SpirvProgram *program =
        compile_with(NULL, NULL, units, (BuildOptions){.optimization = optimization}, &problem);
    if (problem)
        g_error("%s\n%s", problem->message, problem->log ? problem->log : "");
    return program;
}

static void assert_problem(const char *tool, const char *path, const char *body, Blame blame,
                           const char *text)
{
    g_autofree char *unit = g_strdup_printf(KERNEL, body);
    g_autoptr(Problem) problem = NULL;
    g_assert_null(
        compile_with(tool, path, (const char *[]){unit, NULL}, (BuildOptions){0}, &problem));
    assert_contains(problem->message, text);
    g_assert_cmpint(problem->blame, ==, blame);
    g_assert_true(blame != BLAME_RUNTIME || problem->kind == KIND_TOOLCHAIN);
}

static void test_invented_import(void)
{
    g_autofree char *unit =
        g_strdup_printf(KERNEL, "/* ldexpf */ p[get_global_id(0)] = __builtin_powf(2.0f, n);");
    g_autoptr(SpirvProgram) plain = compile((const char *[]){unit, NULL}, OPTIMIZE_OFF);
    g_assert_cmpuint(plain->invented->len + plain->undefined->len, ==, 0);
    g_autoptr(Problem) refusal = NULL;
    g_autoptr(SpirvProgram) optimised =
        compile_with(NULL, NULL, (const char *[]){unit, NULL},
                     (BuildOptions){.optimization = OPTIMIZE_FULL}, &refusal);
    if (refusal) { /* LLVM 19 makes an intrinsic of it, which its translator refuses */
        g_assert_cmpint(refusal->kind, ==, KIND_TOOLCHAIN);
        assert_contains(refusal->log, "llvm.ldexp");
    }
    if (refusal || optimised->invented->len + optimised->undefined->len == 0) {
        g_test_skip("this LLVM makes no call of a power of two");
        return;
    }
    g_autoptr(Problem) problem = NULL;
    g_assert_true(spirv_check_resolved(optimised, "the build", &problem));
    problem_call(&problem, KIND_LINK, "clBuildProgram", "failure", -11);
    spirv_explain(optimised, problem);
    g_assert_cmpint(problem->kind, ==, KIND_TOOLCHAIN);
    assert_contains(problem->message, "ldexpf");
}

/* The second unit is the shorter, and must keep nothing of the first. */
static void test_missing_definition(void)
{
    const char *units[] = {"#define CALL(a) a##sent(1)\nint present(int), absent(int);\n"
                           "kernel void k(global int *p) { *p = CALL(pre) + CALL(ab); }",
                           "int present(int x) { return x; }", NULL};
    g_autoptr(SpirvProgram) program = compile(units, OPTIMIZE_DEFAULT);
    g_assert_cmpuint(program->invented->len, ==, 0);
    g_assert_cmpuint(program->undefined->len, ==, 1);
    g_autoptr(Problem) problem = NULL;
    g_assert_false(spirv_check_resolved(program, "the build", &problem));
    g_assert_cmpint(problem->kind, ==, KIND_LINK);
    assert_contains(problem->message, "absent");
}

static void test_mangled_names(void)
{
    g_assert_true(spirv_source_names("int helper(int);", "_Z6helperi"));
    g_assert_false(spirv_source_names("int helpers(int);", "_Z6helperi"));
    g_assert_false(spirv_source_names("__builtin_tanf(x)", "tanf"));
}

static void test_blame(void)
{
    assert_problem(NULL, NULL, "no such statement", BLAME_RUNTIME, "clang");
    assert_problem("llvm-spirv", "./absent", "", BLAME_HARNESS, "llvm-spirv is missing");
    assert_problem("llvm-spirv", "false", "", BLAME_HARNESS, "build no kernel at all");
    assert_problem("clang", "true", "", BLAME_HARNESS, "gives no clang version");
    write_file("strict-val", "#!/bin/sh\n! grep -q planted \"$1\"\n");
    g_assert_cmpint(chmod("strict-val", 0700), ==, 0);
    assert_problem("spirv-val", "./strict-val", "} void planted(void) {", BLAME_RUNTIME,
                   "strict-val failed");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/spirv/invented-import", test_invented_import);
    g_test_add_func("/spirv/missing-definition", test_missing_definition);
    g_test_add_func("/spirv/mangled-names", test_mangled_names);
    g_test_add_func("/spirv/blame", test_blame);
    return g_test_run();
}
