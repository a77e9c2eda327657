#include "cli/cli.h"

#include "core/base/text.h"
#include "reports/terminal.h"
#include "runner/interrupt.h"
#include "runner/require.h"
#include "runner/survey.h"
#include "runner/targets/targets_file.h"

static json_t *target_to_json(const Target *target)
{
    json_t *object = target_info_to_json(&target->info);
    json_object_del(object, "type");
    json_object_del(object, "setup");
    json_object_set_new(object, "backend", json_string(backend_names[target->spec->backend]));
    json_object_set_new(object, "library", json_text(target->spec->library));
    json_object_set(object, "missing_tools", json_object_get(target->listing, "missing_tools"));
    json_object_set_new(object, "usable", json_boolean(!target->failure));
    if (target->failure) {
        json_object_set_new(object, "error", json_text(target->failure->error));
        json_object_set_new(object, "findings", findings_to_json(result_findings(target->failure)));
    }
    return object;
}

static void print_json(const GPtrArray *targets)
{
    g_autoptr(json_t) array = json_array();
    for (guint i = 0; i < targets->len; i++)
        json_array_append_new(array, target_to_json(targets->pdata[i]));
    json_dumpf(array, stdout, JSON_INDENT(2));
    putchar('\n');
}

static void print_target(const Target *target)
{
    text_line(stdout, "%s: %s, depth %s%s", target->info.name, target->spec->library,
              depth_names[target->info.depth], target->failure ? ", NOT USABLE" : "");
    if (target->failure) {
        terminal_findings(stdout, target->failure);
        return;
    }
    const char *name;
    json_t *value;
    json_object_foreach (target->info.facts, name, value)
        text_line(stdout, "  %-16s %s", name, json_string_value(value));
    g_autoptr(GString) has = g_string_new(NULL);
    for (size_t i = 0; capability_names[i]; i++)
        if (capabilities_have_name(target->info.capabilities, capability_names[i]))
            g_string_append_printf(has, " %s", capability_names[i]);
    if (has->len)
        text_line(stdout, "  %-16s%s", "has", has->str);
    g_auto(GStrv) missing = json_to_strv(json_object_get(target->listing, "missing_tools"));
    for (size_t i = 0; missing[i]; i++)
        text_line(stdout, "  %-16s %s", "missing tool", missing[i]);
}

static bool check_save(const char *path, const Settings *settings, GError **error)
{
    return !path || (targets_file_check_not_source(path, settings->targets_file, error) &&
                     targets_file_check_replaceable(path, error));
}

static bool save(const GPtrArray *targets, const char *path, GError **error)
{
    g_autoptr(GPtrArray) specs = g_ptr_array_new();
    for (guint i = 0; i < targets->len; i++) {
        require_all_advertised(targets->pdata[i]);
        g_ptr_array_add(specs, ((Target *)targets->pdata[i])->spec);
    }
    return targets_file_save(path, specs, error);
}

static int targets_main(char ***argv)
{
    g_auto(Flags) flags;
    flags_init(&flags);
    gboolean as_json = FALSE;
    g_autofree char *save_to = NULL;
    const GOptionEntry entries[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &as_json,
                                     "Print JSON, with extensions and checksums too"},
                                    {"save", 0, 0, G_OPTION_ARG_FILENAME, &save_to,
                                     "Also write a targets file that requires what they advertise",
                                     "FILE"},
                                    {0}};
    g_autoptr(GOptionContext) options =
        cli_options(NULL, "Lists the targets, after running the canary on each.", entries);
    flags_add_targets(options, &flags);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) targets = NULL;
    if (!cli_parse(options, argv, NULL, &error) || !flags_finish(&flags, &error) ||
        !check_save(save_to, &flags.settings, &error) || !flags_prepare_workers(&flags, &error) ||
        !(targets = survey_targets(&flags.context, notes, &error)))
        return cli_fail(error);
    if (interrupted())
        return STATUS_ERROR;

    for (guint i = 0; i < notes->len; i++)
        text_line(stderr, "warning: %s", (char *)notes->pdata[i]);
    if (as_json)
        print_json(targets);
    for (guint i = 0; !as_json && i < targets->len; i++)
        print_target(targets->pdata[i]);
    if (targets->len ? save_to && !save(targets, save_to, &error)
                     : !survey_check_depth(targets, &flags.settings, &error))
        return cli_fail(error);
    return STATUS_OK;
}

const Command targets_command = {"targets", targets_main,
                                 "Find the runtimes and devices, and show their facts"};
