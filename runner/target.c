#include "runner/target.h"

#include "runner/host.h"

#include <errno.h>
#include <stdatomic.h>

Target *target_new(const RunContext *context, TargetSpec *spec)
{
    static atomic_uint count;
    Target *target = g_new(Target, 1);
    *target = (Target){context, spec, g_strdup_printf("%s/%u", context->scratch, count++)};
    target_info_init(&target->info, spec->name, spec->depth);
    facts_set(target->info.facts, "backend", backend_names[spec->backend]);
    json_object_update_new(target->info.setup, spec_setup(spec));
    return target;
}

void target_free(Target *target)
{
    g_clear_pointer(&target->idle, worker_stop);
    g_clear_pointer(&target->failure, result_free);
    json_decref(target->listing);
    target_info_clear(&target->info);
    g_free(target->scratch);
    spec_free(target->spec);
    g_free(target);
}

static Worker *start_and_load(const Target *target, json_t **listing, Result **failure)
{
    const TargetSpec *spec = target->spec;
    g_autofree char *cache =
        target->context->keep_cache
            ? g_build_filename(g_get_user_cache_dir(), "gpuconform", spec->name, NULL)
            : g_build_filename(target->scratch, "cache", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Worker) worker = NULL;
    if (g_mkdir_with_parents(target->scratch, 0700) != 0 || g_mkdir_with_parents(cache, 0700) != 0)
        error_from_errno(&error, "create", cache);
    else
        worker = worker_start(spec->env, target->scratch, target->context->timeout,
                              target->context->recording_limit, &error);
    if (!worker) {
        *failure = result_new(CANARY_CASE);
        (*failure)->error = g_strdup(error->message);
        g_autoptr(HostWatch) host = host_watch_new(target->scratch);
        host_watch_explain(host, 0, *failure);
        return NULL;
    }
    worker_set_cache(worker, cache);
    json_t *request = json_pack("{s:s, s:s, s:o, s:o*, s:O, s:o, s:o}", "op", "load", "backend",
                                backend_names[spec->backend], "library", json_text(spec->library),
                                "arch", json_text(spec->arch), "tools", spec->tools, "scratch",
                                json_text(target->scratch), "cache", json_text(cache));
    *listing = worker_call(worker, request, CANARY_CASE, failure);
    return *listing ? g_steal_pointer(&worker) : NULL;
}

static json_t *open_device(const Target *target, Worker *worker, json_t *known_facts,
                           Result **failure)
{
    json_t *request =
        json_pack("{s:s, s:o*, s:s, s:o, s:O*}", "op", "open", "device",
                  json_text(target->spec->device), "depth", depth_names[target->spec->depth],
                  "settings", settings_to_json(target->context->settings), "facts", known_facts);
    json_t *reply = worker_call(worker, request, CANARY_CASE, failure);
    worker_set_device_threads(worker, json_integer_value(json_object_get(reply, "host_threads")));
    return reply;
}

void target_list_devices(Target *target)
{
    target->idle = start_and_load(target, &target->listing, &target->failure);
    /* A kept cache goes by the target's name, which is not known yet. */
    if (target->context->keep_cache)
        g_clear_pointer(&target->idle, worker_stop);
}

void target_take_over(Target *target, Target *library)
{
    if (!library->idle)
        return;
    target->idle = g_steal_pointer(&library->idle);
    target->listing = json_incref(library->listing);
    g_free(target->scratch);
    target->scratch = g_strdup(library->scratch);
}

void target_probe(Target *target)
{
    g_autoptr(Worker) worker = target->idle
                                   ? g_steal_pointer(&target->idle)
                                   : start_and_load(target, &target->listing, &target->failure);
    if (!worker)
        return;
    json_object_update(target->info.facts, json_object_get(target->listing, "facts"));
    g_autoptr(json_t) description = open_device(target, worker, NULL, &target->failure);
    if (!description)
        return;
    target_info_update(&target->info, description);

    g_autoptr(Result) canary = worker_run(worker, &(WorkerRequest){CANARY_CASE});
    if (canary->error || canary->skip_reason || result_findings(canary)->len) {
        target->failure = g_steal_pointer(&canary);
        return;
    }
    /* After the canary, since runtimes load their compilers on first use. */
    g_autoptr(json_t) libraries =
        worker_call(worker, json_pack("{s:s}", "op", "libraries"), CANARY_CASE, &target->failure);
    target_info_update(&target->info, libraries);
    if (libraries)
        target->idle = g_steal_pointer(&worker);
}

Worker *target_start_worker(Target *target, Result **failure)
{
    g_autoptr(json_t) listing = NULL;
    g_autoptr(Worker) worker = start_and_load(target, &listing, failure);
    g_autoptr(json_t) description =
        worker ? open_device(target, worker, target->info.facts, failure) : NULL;
    return description ? g_steal_pointer(&worker) : NULL;
}
