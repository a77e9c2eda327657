#include "drivers/elf_symbols.h"

#include <gelf.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Elf, elf_end)

void elf_visit_symbols(const char *image, size_t size, ElfVisitor visit, void *data)
{
    elf_version(EV_CURRENT);
    g_autoptr(Elf) elf = elf_memory((char *)image, size);
    GElf_Ehdr file;
    if (!elf || !gelf_getehdr(elf, &file))
        return;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) ||
            (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM))
            continue;
        Elf_Data *table = elf_getdata(section, NULL);
        GElf_Sym raw;
        for (int i = 1; gelf_getsym(table, i, &raw); i++) {
            ElfSymbol symbol = {.name = elf_strptr(elf, header.sh_link, raw.st_name),
                                .value = raw.st_value,
                                .machine = file.e_machine,
                                .defined = raw.st_shndx != SHN_UNDEF,
                                .weak = GELF_ST_BIND(raw.st_info) == STB_WEAK,
                                .dynamic = header.sh_type == SHT_DYNSYM};
            if (symbol.name && *symbol.name && GELF_ST_TYPE(raw.st_info) != STT_FILE)
                visit(&symbol, data);
        }
    }
}
