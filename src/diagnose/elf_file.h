/* Facts from ELF files, which are read and never loaded. */
#ifndef CUDAENV_DIAGNOSE_ELF_FILE_H
#define CUDAENV_DIAGNOSE_ELF_FILE_H

/* The name by which programs ask for a shared library, or NULL if the file states none. */
char *elf_soname(const char *path);

#endif
