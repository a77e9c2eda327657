#include "tests/support/support.h"

static void only_the_embedded_profile_excuses_floats(void)
{
    static const struct {
        const char *env;
        Verdict verdict;
    } rows[] = {{"FAULT: embedded", VERDICT_SKIP}, {"FAULT: full", VERDICT_PASS}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_pocl_targets("round_to_zero", rows[i].env);
        g_auto(Outcome) outcome =
            gpuconform("run --targets targets.yaml --cache --out run math/ceil/f32 math/ceil/f64");
        assert_status(&outcome, 0);
        g_autoptr(RunRecord) record = load_run("run");
        assert_verdict(record, "math/ceil/f32", rows[i].verdict);
        assert_verdict(record, "math/ceil/f64", VERDICT_PASS);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/math/reduced-arithmetic", only_the_embedded_profile_excuses_floats);
    return g_test_run();
}
