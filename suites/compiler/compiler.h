/* What the families of the compiler suite share. */
#pragma once

#include "suites/kit/values.h"

/* Builds the case's kernel optimised and unoptimised, and hands each to `check` where the target
 * can execute. */
void compiler_check_builds(Test *t, void (*check)(Test *t, Kernel *kernel));

/* For Sharing.header. */
char *compiler_header(const Device *device);
char *compiler_spirv_header(const Device *device);

/* The start of a case's source. It defines OWN(name), which makes a name that no other case uses;
 * the case's kernel is OWN(run). */
GString *compiler_source_new(const Case *self);
/* Defines a macro, whatever an earlier case of the program made of it. */
void compiler_define(GString *source, const char *name, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The text of suites/compiler/kernels/FILE.cl. */
const char *compiler_file(const char *file);
/* Appends the function that the file begins with the line MACRO(name), and what the file declares
 * between it and the one before. */
void compiler_append_section(GString *source, const char *file, const char *macro,
                             const char *name);

/* The identifier as it stands in a case's name. The catalog owns it. */
const char *compiler_case_word(Catalog *catalog, const char *identifier);

/* Not core's generator: users' baselines hold what these families gave for this one's numbers. */
GRand *compiler_random(Test *t);
uint64_t compiler_random_bits(GRand *random);

void compiler_add_idioms(Catalog *catalog);
void compiler_add_barriers(Catalog *catalog);
void compiler_add_carry_chains(Catalog *catalog);
void compiler_add_arguments(Catalog *catalog);
void compiler_add_everyday_kernels(Catalog *catalog);
void compiler_add_printf(Catalog *catalog);
