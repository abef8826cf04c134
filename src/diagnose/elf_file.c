#include "diagnose/elf_file.h"

#include <gelf.h>

#include "platform/platform.h"

static char *soname_in(Elf *elf, Elf_Scn *section)
{
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) || header.sh_type != SHT_DYNAMIC)
        return NULL;
    Elf_Data *data = elf_getdata(section, NULL);
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(data, i, &entry); i++) {
        if (entry.d_tag == DT_SONAME)
            return xstrdup(elf_strptr(elf, header.sh_link, entry.d_un.d_val));
    }
    return NULL;
}

char *elf_soname(const char *path)
{
    elf_version(EV_CURRENT);
    AUTO_CLOSE int file = fs_open(path, OPEN_READ);
    Elf *elf = file < 0 ? NULL : elf_begin(file, ELF_C_READ, NULL);
    char *soname = NULL;
    for (Elf_Scn *section = NULL; !soname && (section = elf_nextscn(elf, section));)
        soname = soname_in(elf, section);
    elf_end(elf);
    return soname;
}
