#include "store/shims.h"

#include "catalog/document.h"
#include "core/files.h"
#include "core/installed.h"
#include "core/path.h"
#include "core/text.h"
#include "store/lock.h"

char *shim_program(struct error *err)
{
    AUTO_FREE char *own_path = process_own_path();
    AUTO_FREE char *folder = path_parent(text_or(own_path, ""));
    AUTO_FREE char *path = path_join(folder, "cudaenv-shim");
    if (own_path && fs_is_program(path))
        return take_string(&path);
    fail(err, "%s is missing", path);
    error_hint(err, "It belongs beside cudaenv; install cudaenv again.");
    return NULL;
}

static void add_programs(const char *prefix, const json_t *facts, struct strlist *programs)
{
    AUTO_FREE char *bin = path_join(prefix, "bin");
    AUTO(strlist) names = {0};
    folder_match(bin, "[!.]*", &names);
    bool is_general = false;
    FOR_EACH_STRING (name, &names)
        is_general |= patterns_match(json_object_get(facts, "general"), name);
    FOR_EACH_STRING (name, &names) {
        AUTO_FREE char *path = path_join(bin, name);
        if ((!is_general || patterns_match(json_object_get(facts, "cuda"), name)) &&
            !patterns_match(json_object_get(facts, "never"), name) && fs_is_program(path))
            strlist_add_unique(programs, name);
    }
}

/* Each shim is replaced by rename, so one that is being started is never missing. */
static bool write_shims(const char *folder, const struct strlist *programs, struct error *err)
{
    AUTO_FREE char *original = programs->count > 0 ? shim_program(err) : NULL;
    if (programs->count > 0 && !original)
        return false;
    AUTO_FREE char *draft = path_join(folder, ".draft");
    for (size_t i = 0; i < programs->count; i++) {
        AUTO_FREE char *shim = path_join(folder, programs->items[i]);
        if (!tree_remove(draft, err))
            return false;
        if (!(i == 0 ? fs_copy : fs_share)(original, draft, OPEN_CREATE_PROGRAM) ||
            !fs_rename(draft, shim))
            return fail_errno(err, "cannot write %s", shim);
        replace_string(&original, take_string(&shim));
    }
    return true;
}

bool shims_rehash(const struct root *root, struct error *err)
{
    AUTO_FREE char *folder = root_path(root, "shims");
    AUTO(lock) lock = {0};
    if (!lock_take(&lock, root, "shims", NULL, err) || !folder_create(folder, err))
        return false;

    json_auto_t *facts = document_embedded("programs.yaml");
    AUTO(strlist) programs = {0};
    AUTO(installed_list) versions;
    installed_list_init(&versions, root);
    for (size_t i = 0; i < versions.count; i++)
        add_programs(versions.items[i].prefix, facts, &programs);

    AUTO(strlist) present = {0};
    fs_list(folder, &present);
    FOR_EACH_STRING (name, &present) {
        AUTO_FREE char *shim = path_join(folder, name);
        if (!strlist_contains(&programs, name) && !tree_remove(shim, err))
            return false;
    }
    return write_shims(folder, &programs, err);
}

void shims_list(const struct root *root, struct strlist *names)
{
    AUTO_FREE char *folder = root_path(root, "shims");
    folder_match(folder, "[!.]*", names);
}
