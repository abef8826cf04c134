/* Whole-file and folder operations that describe their own failures. */
#ifndef CUDAENV_CORE_FILES_H
#define CUDAENV_CORE_FILES_H

#include "core/error.h"
#include "core/strbuf.h"
#include "core/strlist.h"
#include "platform/platform.h"

/* These follow links. */
bool is_folder(const char *path);
bool has_folder(const char *parent, const char *name);
bool has_file(const char *parent, const char *name);

/* Whether anything is there, even a link that leads nowhere. */
bool path_exists(const char *path);

/* Reads a regular file of at most `limit` bytes. A FIFO or device is refused without waiting. */
bool file_read(const char *path, size_t limit, struct strbuf *content, struct error *err);

/* The decoded text of a file, or NULL if it cannot be read, is binary or is over 16 MiB. */
char *file_text(const char *folder, const char *name);

/* Creates a file that must not exist yet, and the folders above it. */
bool file_create(const char *path, const char *text, enum open_mode mode, struct error *err);

/* Writes beside `path`, flushes and renames: readers see the old content or the new. */
bool file_replace(const char *path, const char *text, struct error *err);

bool folder_create(const char *path, struct error *err);
bool folder_create_parent(const char *path, struct error *err);

/* Removes a file, link or folder tree without following links. Nothing there is success. */
bool tree_remove(const char *path, struct error *err);

/* The same, but what a running program holds is renamed aside, for trash_empty() to take later. */
bool tree_discard(const char *path, struct error *err);

/* Removes what tree_discard() left in a folder, and says whether all of it went. */
bool trash_empty(const char *folder);

/* The first of STEM-1EXTENSION, STEM-2EXTENSION and so on that does not exist. */
char *path_unused(const char *stem, const char *extension);

/* Lists the files and links below `folder`, as relative paths, without following links. */
void tree_list(const char *folder, struct strlist *paths);

/* Adds the names in `folder` that match a wildcard pattern, in natural order. */
void folder_match(const char *folder, const char *pattern, struct strlist *names);

/* `path` from the root of the file system, without resolving links. NULL on failure. */
char *path_absolute(const char *path, struct error *err);

#endif
