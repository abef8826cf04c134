/* fnmatch() and memmem(), which Windows lacks. */
#include "platform/platform.h"

#include <string.h>

static int folded(char character)
{
    if (character == '\\')
        return '/';
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Returns what follows the pattern's first element if that matches, and otherwise NULL. */
static const char *match_one(const char *pattern, char character)
{
    const char *end = *pattern == '[' ? strchr(pattern, ']') : NULL;
    if (!end)
        return *pattern == '?' || folded(*pattern) == folded(character) ? pattern + 1 : NULL;

    bool negated = pattern[1] == '!';
    bool found = false;
    for (const char *at = pattern + 1 + negated; at < end; at++) {
        int first = folded(*at);
        if (at + 2 < end && at[1] == '-')
            at += 2;
        found |= first <= folded(character) && folded(character) <= folded(*at);
    }
    return found != negated ? end + 1 : NULL;
}

bool wildcard_match(const char *pattern, const char *text)
{
    const char *after_star = NULL;
    const char *retry_from = NULL;
    while (*text) {
        const char *rest = NULL;
        if (*pattern == '*') {
            after_star = ++pattern;
            retry_from = text;
        } else if ((rest = match_one(pattern, *text))) {
            pattern = rest;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++retry_from;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

const char *bytes_find(const void *bytes, size_t length, const void *needle, size_t needle_length)
{
    for (size_t at = 0; at + needle_length <= length; at++) {
        const char *here = (const char *)bytes + at;
        if (*here == *(const char *)needle && memcmp(here, needle, needle_length) == 0)
            return here;
    }
    return NULL;
}
