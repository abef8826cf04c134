#include "core/path.h"

#include <string.h>

#include "core/strbuf.h"
#include "core/text.h"

char *path_join(const char *folder, const char *name)
{
    struct strbuf path = {0};
    strbuf_add(&path, folder);
    if (*folder && *name && !text_ends_with(folder, "/"))
        strbuf_add_char(&path, '/');
    strbuf_add(&path, name);
    return strbuf_take(&path);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_parent(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return xstrndup(path, length > 1 ? length - 1 : length);
}

char *path_normalize(const char *path)
{
    AUTO(strlist) steps = {0};
    AUTO(strlist) kept = {0};
    strlist_split(&steps, path, '/');
    FOR_EACH_STRING (step, &steps) {
        if (text_equal(step, "..")) {
            if (kept.count == 0)
                return NULL;
            strlist_remove_at(&kept, kept.count - 1);
        } else if (*step && !text_equal(step, ".")) {
            strlist_add(&kept, step);
        }
    }
    AUTO_FREE char *joined = strlist_join(&kept, "/");
    return path_join(path[0] == '/' ? "/" : "", joined);
}

char *path_relative_link(const char *link, const char *target)
{
    size_t shared = 0;
    for (size_t at = 0; link[at] && link[at] == target[at]; at++) {
        if (link[at] == '/')
            shared = at + 1;
    }
    struct strbuf relative = {0};
    for (const char *slash = strchr(link + shared, '/'); slash; slash = strchr(slash + 1, '/'))
        strbuf_add(&relative, "../");
    strbuf_add(&relative, text_or(target + shared, "."));
    return strbuf_take(&relative);
}

bool path_is_below(const char *path, const char *folder)
{
    const char *rest = text_after(path, folder);
    return rest && rest[0] == '/';
}
