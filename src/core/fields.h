/* Comma-separated fields that any shell can hold: an awkward byte is written as ~XX. */
#ifndef CUDAENV_CORE_FIELDS_H
#define CUDAENV_CORE_FIELDS_H

#include "core/strbuf.h"
#include "core/strlist.h"

/* Adds a comma and the field. */
void fields_add(struct strbuf *record, const char *text);

void fields_split(const char *record, struct strlist *fields);

#endif
