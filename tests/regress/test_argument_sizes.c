/* By-value arguments whose size only the compiler knows. */
#include "tests/support/support.h"

static void write_case(const char *name, const char *parameters, const char *type)
{
    g_autofree char *path = g_strdup_printf("cases/my-%s.yaml", name);
    write_file(path,
               "language: opencl\nkernel: k\nsource: |\n  typedef long wide;\n  typedef global int "
               "*place;\n"
               "  struct pair { int a, b; };\n  #define BOTH global int *p, wide n\n"
               "  kernel void k(%s) { *p = 2; }\n"
               "args: [{buffer: i32, count: 1, expect: 2}, {scalar: %s, value: 2}]\n",
               parameters, type);
}

static void a_wrong_size_is_the_files_mistake(void)
{
    static const char *const mistakes[] = {"regress/my-typedef", "regress/my-struct",
                                           "regress/my-macro",   "regress/my-kind",
                                           "regress/my-pointer", "regress/my-attribute"};
    write_case("right", "BOTH", "i64");
    write_case("typedef", "global int *p, const wide n", "i32");
    write_case("struct", "global int *p, struct pair n", "i16");
    write_case("macro", "BOTH", "i32");
    write_case("right-struct", "global int *p, struct pair n", "i64");
    write_case("kind", "BOTH", "f64");
    write_case("pointer", "global int *p, place n", "i64");
    write_case("attribute", "global int *p, wide n __attribute__((unused))", "i32");
    write_pocl_targets(NULL, NULL);
    g_auto(Outcome) run =
        gpuconform("run --targets targets.yaml --cache --out out --cases cases 'regress/my-*'");
    assert_status(&run, 2);
    g_autoptr(RunRecord) record = load_run("out");
    assert_verdict(record, "regress/my-right", VERDICT_PASS);
    assert_verdict(record, "regress/my-right-struct", VERDICT_PASS);
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++)
        assert_contains(result_of(record, mistakes[i])->error, "args[1] is a scalar of");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/wrong-size", a_wrong_size_is_the_files_mistake);
    return g_test_run();
}
