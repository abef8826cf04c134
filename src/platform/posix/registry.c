#include "platform/platform.h"

#include <errno.h>

bool registry_read(enum registry_key key, const char *name, char **text)
{
    (void)key, (void)name;
    *text = NULL;
    return true;
}

bool registry_write(enum registry_key key, const char *name, const char *text)
{
    (void)key, (void)name, (void)text;
    errno = ENOTSUP;
    return false;
}

bool registry_save_variables(const struct strlist *names, const char *path)
{
    (void)names, (void)path;
    errno = ENOTSUP;
    return false;
}

void registry_announce(void)
{
}

char *registry_expand(const char *text)
{
    return xstrdup(text);
}
