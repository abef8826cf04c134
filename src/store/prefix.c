#include "store/prefix.h"

#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "store/assemble.h"
#include "store/edits.h"

/* These lie beside the versions, so that renames never cross a file system. */
#define STAGING_PREFIX ".new-"  /* being built, or being removed */
#define REPLACED_PREFIX ".old-" /* whole, and moved out of its replacement's way */

struct places {
    char *version;
    char *staging;
    char *replaced;
};

static struct places places_of(const struct root *root, const char *name)
{
    return (struct places){root_path(root, "versions/%s", name),
                           root_path(root, "versions/" STAGING_PREFIX "%s", name),
                           root_path(root, "versions/" REPLACED_PREFIX "%s", name)};
}

static void places_release(struct places *places)
{
    replace_string(&places->version, NULL);
    replace_string(&places->staging, NULL);
    replace_string(&places->replaced, NULL);
}

static bool move(const char *from, const char *to, struct error *err)
{
    return fs_rename(from, to) || fail_errno(err, "cannot rename %s to %s", from, to);
}

static bool recover(const struct root *root, const char *name, struct error *err)
{
    AUTO(places) places = places_of(root, name);
    /* The old prefix is moved only once its replacement is complete. */
    if (path_exists(places.replaced) && !path_exists(places.version) &&
        !move(path_exists(places.staging) ? places.staging : places.replaced, places.version, err))
        return false;
    return tree_remove(places.replaced, err) && tree_remove(places.staging, err);
}

bool prefix_lock(struct lock *lock, const struct root *root, const char *name, struct error *err)
{
    AUTO_FREE char *lock_name = xformat("version-%s", name);
    return lock_take(lock, root, lock_name, name, err) && recover(root, name, err);
}

bool prefix_recover_all(const struct root *root, struct error *err)
{
    AUTO_FREE char *versions = root_path(root, "versions");
    AUTO(strlist) leftovers = {0};
    folder_match(versions, ".*", &leftovers);
    FOR_EACH_STRING (leftover, &leftovers) {
        const char *name =
            text_or(text_after(leftover, STAGING_PREFIX), text_after(leftover, REPLACED_PREFIX));
        if (name && name_is_valid(name) && !recover(root, name, err))
            return false;
    }
    return true;
}

static char *unused_aside_folder(const struct root *root, const char *name)
{
    for (unsigned number = 1;; number++) {
        AUTO_FREE char *folder = root_path(root, "saved/%s-%u", name, number);
        if (!path_exists(folder))
            return take_string(&folder);
    }
}

static bool keep_edits(const struct root *root, const struct places *places,
                       const struct receipt *receipt, bool keep_patches, struct error *err)
{
    AUTO(receipt) old;
    if (!receipt_read(&old, places->version, err) && old.state == RECEIPT_TOO_NEW)
        return false;
    AUTO_FREE char *aside = unused_aside_folder(root, path_name(places->version));
    struct rebuild rebuild = {places->version, &old, places->staging, receipt, aside, keep_patches};
    if (!edits_carry_over(&rebuild, err))
        return false;
    if (path_exists(aside))
        warn_user("files that had been changed are saved in %s", aside);
    return true;
}

static bool swap_in(const struct places *places, struct error *err)
{
    if (!path_exists(places->version))
        return move(places->staging, places->version, err);
    return fs_exchange(places->staging, places->version) ||
           (move(places->version, places->replaced, err) &&
            move(places->staging, places->version, err));
}

static bool flush(const char *path, struct error *err)
{
    return fs_flush_all(path) || fail_errno(err, "cannot write %s", path);
}

bool prefix_install(const struct store *store, const struct plan *plan, const char *source,
                    bool keep_patches, struct error *err)
{
    struct spec_text name = plan_name(plan);
    AUTO(places) places = places_of(store->root, name.text);
    AUTO(receipt) receipt;
    receipt_init(&receipt, plan, source);
    bool installed = assemble_prefix(store, plan, places.staging, &receipt, err) &&
                     (!path_exists(places.version) ||
                      keep_edits(store->root, &places, &receipt, keep_patches, err)) &&
                     receipt_write(&receipt, places.staging, err) && flush(places.staging, err) &&
                     swap_in(&places, err) && flush(places.version, err);
    struct error ignored;
    recover(store->root, name.text, &ignored);
    return installed;
}

bool prefix_remove(const struct root *root, const char *name, struct error *err)
{
    AUTO(places) places = places_of(root, name);
    return move(places.version, places.staging, err) && tree_remove(places.staging, err);
}
