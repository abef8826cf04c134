#include "store/lock.h"

#include "core/files.h"

static bool take(struct lock *lock, const struct root *root, const char *name, bool exclusive,
                 const char *purpose, struct error *err)
{
    AUTO_FREE char *path = root_path(root, "locks/%s", name);
    lock->held = folder_create_parent(path, err);
    lock->file = lock->held ? fs_open(path, OPEN_APPEND) : -1;
    if (lock->file < 0) {
        if (lock->held)
            fail_errno(err, "cannot write %s", path);
        return error_hint(err, "CUDAENV_ROOT must be a folder that you can write to.");
    }
    enum lock_result result = fs_lock(lock->file, exclusive, false);
    if (result == LOCK_BUSY) {
        if (purpose)
            warn_user("waiting for another cudaenv that is busy with %s", purpose);
        result = fs_lock(lock->file, exclusive, true);
    }
    if (result != LOCK_TAKEN && !exclusive)
        warn_user("warning: %s does not support locks; run one cudaenv at a time", root->path);
    return true;
}

bool lock_take(struct lock *lock, const struct root *root, const char *name, const char *purpose,
               struct error *err)
{
    return take(lock, root, name, true, purpose, err);
}

bool lock_root(struct lock *lock, const struct root *root, bool alone, struct error *err)
{
    return take(lock, root, "root", alone, root->path, err);
}

void lock_release(struct lock *lock)
{
    if (lock->held)
        fs_close(&lock->file);
    lock->held = false;
}
