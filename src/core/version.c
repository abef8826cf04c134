#include "core/version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

enum { MAX_DIGITS = 9 };

const char *version_scan(const char *text, struct version *version)
{
    *version = (struct version){0};
    const char *end = text;
    while (version->count < VERSION_MAX_PARTS) {
        size_t digits = strspn(text, TEXT_DIGITS);
        if (digits == 0 || digits > MAX_DIGITS)
            break;
        version->part[version->count++] = (unsigned)strtoul(text, NULL, 10);
        end = text + digits;
        if (*end != '.')
            break;
        text = end + 1;
    }
    return end;
}

bool version_parse(const char *text, struct version *version)
{
    return *version_scan(text, version) == '\0' && version->count > 0;
}

struct version version_of(const char *text)
{
    struct version version;
    version_scan(text_or(text, ""), &version);
    return version;
}

struct version version_cut(struct version version, size_t count)
{
    while (version.count > count)
        version.part[--version.count] = 0;
    return version;
}

int version_compare(struct version left, struct version right)
{
    for (size_t i = 0; i < VERSION_MAX_PARTS; i++) {
        if (left.part[i] != right.part[i])
            return left.part[i] < right.part[i] ? -1 : 1;
    }
    return (int)left.count - (int)right.count;
}

bool version_has(struct version version, struct version wanted)
{
    return version_compare(version_cut(version, wanted.count), wanted) == 0;
}

struct version_text version_text(struct version version)
{
    struct version_text out = {""};
    size_t used = 0;
    for (size_t i = 0; i < version.count; i++)
        used += (size_t)snprintf(out.text + used, sizeof out.text - used, "%s%u", i ? "." : "",
                                 version.part[i]);
    return out;
}
