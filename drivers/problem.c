#include "drivers/problem.h"

static void G_GNUC_PRINTF(4, 0)
    set(Problem **problem, Blame blame, FindingKind kind, const char *format, va_list args)
{
    if (*problem)
        return;
    *problem = g_new(Problem, 1);
    **problem = (Problem){blame, kind, g_strdup_vprintf(format, args)};
}

bool problem_finding(Problem **problem, FindingKind kind, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    set(problem, BLAME_RUNTIME, kind, format, args);
    va_end(args);
    return false;
}

bool problem_unsupported(Problem **problem, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    set(problem, BLAME_NOBODY, KIND_API, format, args);
    va_end(args);
    return false;
}

bool problem_ours(Problem **problem, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    set(problem, BLAME_HARNESS, KIND_API, format, args);
    va_end(args);
    return false;
}

bool problem_call(Problem **problem, FindingKind kind, const char *call, const char *code_name,
                  int code)
{
    if (*problem)
        return false;
    problem_finding(problem, kind, "%s returned %s (%d)", call, code_name, code);
    (*problem)->call = call;
    (*problem)->code = code;
    return false;
}

void problem_set_log(Problem *problem, const char *log)
{
    g_free(problem->log);
    problem->log = g_strdup(log);
}

void problem_free(Problem *problem)
{
    g_free(problem->message);
    g_free(problem->log);
    g_free(problem);
}
