/* The symbols of an ELF file in memory. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    size_t value;
    int machine; /* the file's, such as EM_AMDGPU */
    bool defined, weak;
    bool dynamic; /* from the table that the dynamic linker reads */
} ElfSymbol;

typedef void (*ElfVisitor)(const ElfSymbol *symbol, void *data);

/* Visits both tables, so a name may come twice. What is no ELF file has no symbols. */
void elf_visit_symbols(const char *image, size_t size, ElfVisitor visit, void *data);
