#include "core/files.h"

#include <errno.h>
#include <stdio.h>

#include "core/path.h"
#include "core/unicode.h"

#define TRASH_PREFIX ".trash"

bool is_folder(const char *path)
{
    return fs_info(path).kind == FILE_FOLDER;
}

bool has_folder(const char *parent, const char *name)
{
    AUTO_FREE char *path = path_join(parent, name);
    return is_folder(path);
}

bool has_file(const char *parent, const char *name)
{
    AUTO_FREE char *path = path_join(parent, name);
    return fs_info(path).kind == FILE_REGULAR;
}

bool path_exists(const char *path)
{
    return fs_link_info(path).kind != FILE_MISSING;
}

bool file_read(const char *path, size_t limit, struct strbuf *content, struct error *err)
{
    enum file_kind kind = fs_info(path).kind;
    if (kind != FILE_REGULAR && kind != FILE_MISSING)
        return fail(err, "%s is not a regular file", path);
    AUTO_CLOSE int file = fs_open(path, OPEN_READ);
    if (file < 0)
        return fail_errno(err, "cannot read %s", path);
    char block[16384];
    for (int64_t got; (got = fs_read(file, block, sizeof block)) != 0;) {
        if (got < 0)
            return fail_errno(err, "cannot read %s", path);
        strbuf_add_bytes(content, block, (size_t)got);
        if (content->length > limit)
            return fail(err, "%s is too large (the limit is %zu KiB)", path, limit / 1024);
    }
    return true;
}

char *file_text(const char *folder, const char *name)
{
    enum { MAX_TEXT_BYTES = 16 * 1024 * 1024 };
    AUTO_FREE char *path = path_join(folder, name);
    AUTO(strbuf) content = {0};
    struct error ignored;
    return file_read(path, MAX_TEXT_BYTES, &content, &ignored)
               ? unicode_decode_file(strbuf_text(&content), content.length)
               : NULL;
}

bool file_create(const char *path, const char *text, enum open_mode mode, struct error *err)
{
    if (!folder_create_parent(path, err))
        return false;
    AUTO_CLOSE int file = fs_open(path, mode);
    return (file >= 0 && fs_write_text(file, text) && fs_close(&file)) ||
           fail_errno(err, "cannot write %s", path);
}

bool file_replace(const char *path, const char *text, struct error *err)
{
    AUTO_FREE char *draft = xformat("%s.%ld.tmp", path, process_id());
    fs_remove(draft);
    AUTO_CLOSE int file = fs_open(draft, OPEN_CREATE);
    if (file >= 0 && fs_write_text(file, text) && fs_flush(file) && fs_close(&file) &&
        fs_replace(draft, path))
        return true;
    fail_errno(err, "cannot write %s", path);
    fs_remove(draft);
    return false;
}

bool folder_create(const char *path, struct error *err)
{
    if (!*path || is_folder(path))
        return true;
    if (!path[fs_root_length(path)])
        return fail(err, "there is no drive or share %s", path);
    if (!folder_create_parent(path, err))
        return false;
    return fs_make_folder(path) || (errno == EEXIST && is_folder(path)) ||
           fail_errno(err, "cannot create the folder %s", path);
}

bool folder_create_parent(const char *path, struct error *err)
{
    AUTO_FREE char *parent = path_parent(path);
    return folder_create(parent, err);
}

bool tree_remove(const char *path, struct error *err)
{
    if (fs_link_info(path).kind == FILE_FOLDER) {
        AUTO(strlist) names = {0};
        fs_allow_changes(path);
        fs_list(path, &names);
        FOR_EACH_STRING (name, &names) {
            AUTO_FREE char *child = path_join(path, name);
            if (!tree_remove(child, err))
                return false;
        }
    }
    return fs_remove(path) || errno == ENOENT || fail_errno(err, "cannot remove %s", path);
}

bool tree_discard(const char *path, struct error *err)
{
    if (tree_remove(path, err))
        return true;
    AUTO_FREE char *folder = path_parent(path);
    AUTO_FREE char *stem = path_join(folder, TRASH_PREFIX);
    AUTO_FREE char *trash = path_unused(stem, "");
    return fs_rename(path, trash);
}

bool trash_empty(const char *folder)
{
    AUTO(strlist) names = {0};
    folder_match(folder, TRASH_PREFIX "-*", &names);
    bool is_empty = true;
    FOR_EACH_STRING (name, &names) {
        AUTO_FREE char *path = path_join(folder, name);
        struct error ignored;
        is_empty &= tree_remove(path, &ignored);
    }
    return is_empty;
}

char *path_unused(const char *stem, const char *extension)
{
    for (unsigned number = 1;; number++) {
        AUTO_FREE char *path = xformat("%s-%u%s", stem, number, extension);
        if (!path_exists(path))
            return take_string(&path);
    }
}

static void list_below(const char *top, const char *relative, struct strlist *paths)
{
    AUTO_FREE char *folder = path_join(top, relative);
    AUTO(strlist) names = {0};
    folder_match(folder, "*", &names);
    FOR_EACH_STRING (name, &names) {
        AUTO_FREE char *child = path_join(relative, name);
        AUTO_FREE char *full = path_join(top, child);
        if (fs_link_info(full).kind == FILE_FOLDER)
            list_below(top, child, paths);
        else
            strlist_add(paths, child);
    }
}

void tree_list(const char *folder, struct strlist *paths)
{
    list_below(folder, "", paths);
}

void folder_match(const char *folder, const char *pattern, struct strlist *names)
{
    AUTO(strlist) all = {0};
    fs_list(folder, &all);
    AUTO(strlist) matches = {0};
    FOR_EACH_STRING (name, &all) {
        if (wildcard_match(pattern, name))
            strlist_add(&matches, name);
    }
    strlist_sort(&matches);
    FOR_EACH_STRING (name, &matches)
        strlist_add(names, name);
}

char *path_absolute(const char *path, struct error *err)
{
    AUTO_FREE char *joined = fs_full_path(path);
    if (!joined) {
        fail(err, "the current folder no longer exists");
        error_hint(err, "Change to a folder that does, for example with `cd ~'.");
        return NULL;
    }
    char *normal = path_normalize(joined);
    return normal ? normal : take_string(&joined);
}
