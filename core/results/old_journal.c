#include "core/results/old_journal.h"

#include <string.h>

enum { COUNTS, CALL, SIGNAL, PART, SYMBOL, RULE_NOTE, EXPRESSION_COUNT };

typedef struct {
    GRegex *expressions[EXPRESSION_COUNT];
} OldMessageReader;

bool journal_is_old(const Settings *settings)
{
    return !settings->version || g_str_has_prefix(settings->version, "0.1.");
}

/* The whole match and its groups, or NULL. */
static char **match(const OldMessageReader *reader, int which, const char *text)
{
    g_autoptr(GMatchInfo) info = NULL;
    return g_regex_match(reader->expressions[which], text, 0, &info) ? g_match_info_fetch_all(info)
                                                                     : NULL;
}

static void migrate_finding(const OldMessageReader *reader, Finding *finding)
{
    const char *message = finding->message;
    g_auto(GStrv) part = match(reader, PART, message);
    finding->part = g_intern_string(part ? part[1] : NULL);
    if (g_str_equal(message, "the launch reported success but stored nothing"))
        finding->kind = KIND_NOT_STORED;
    if (finding_is(finding, VALUE_KINDS | 1U << KIND_TOOLCHAIN)) {
        g_auto(GStrv) counts = match(reader, COUNTS, message);
        finding->wrong = counts ? g_ascii_strtoull(counts[1], NULL, 10) : 0;
        finding->checked = counts ? g_ascii_strtoull(counts[2], NULL, 10) : 0;
    }
    g_auto(GStrv) call = match(reader, CALL, message);
    g_auto(GStrv) signal = match(reader, SIGNAL, message);
    g_auto(GStrv) symbol = match(reader, SYMBOL, message);
    finding->call = g_intern_string(call ? call[1] : symbol ? symbol[1] : NULL);
    finding->code = call || signal ? (int)g_ascii_strtoll(call ? call[2] : signal[1], NULL, 10) : 0;
    if (symbol && !finding->detail)
        finding->detail = json_pack("{s:s}", DETAIL_SYMBOL, symbol[2]);
}

static void migrate_target(const OldMessageReader *reader, TargetRecord *target)
{
    bool foreign = target_is_foreign(&target->info);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, target->results);
    for (Result *result; g_hash_table_iter_next(&iterator, NULL, (void **)&result);) {
        result->error_is_a_rules = result->error && g_str_has_prefix(result->error, "the rule at ");
        for (guint a = 0; a < result->attempts->len && !foreign; a++) {
            const GPtrArray *findings = result->attempts->pdata[a];
            for (guint i = 0; i < findings->len; i++)
                migrate_finding(reader, findings->pdata[i]);
        }
    }
}

void old_journal_migrate(RunRecord *record)
{
    static const char *const sources[EXPRESSION_COUNT] = {
        [COUNTS] = "^.*?(\\d+) of (\\d+) ",
        [CALL] = "(\\w+) returned .*?\\((-?\\d+)\\)",
        [SIGNAL] = "^the process died of signal (\\d+)",
        [PART] = "(?|^((?:un)?optimised build): | \\(((?:un)?optimised build)\\)$)",
        [SYMBOL] = "(\\w+) refused the program, but no log names (\\w+)",
        [RULE_NOTE] = "^skip rules that these lists lack |^the rule at .* does not apply to ",
    };
    OldMessageReader reader;
    for (int i = 0; i < EXPRESSION_COUNT; i++)
        reader.expressions[i] = g_regex_new(sources[i], 0, 0, NULL);
    for (guint i = 0; i < record->targets->len; i++)
        migrate_target(&reader, record->targets->pdata[i]);
    for (guint i = 0; i < record->notes->len; i++)
        if (g_regex_match(reader.expressions[RULE_NOTE], record->notes->pdata[i], 0, NULL))
            record_add_note(record, record->notes->pdata[i], true);
    for (int i = 0; i < EXPRESSION_COUNT; i++)
        g_regex_unref(reader.expressions[i]);
}
