#include "core/toolkit.h"

#include "core/files.h"
#include "core/path.h"

char *toolkit_library_folder(const char *prefix)
{
    bool only_lib = !has_folder(prefix, "lib64") && has_folder(prefix, "lib");
    return path_join(prefix, only_lib ? "lib" : "lib64");
}

void toolkit_library_folders(const char *prefix, struct strlist *folders)
{
    static const char *const others[] = {"extras/CUPTI/lib64", "nvvm/lib64"};
    const char *main_folder = strlist_adopt(folders, toolkit_library_folder(prefix));
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        AUTO_FREE char *folder = path_join(prefix, others[i]);
        if (is_folder(folder) && !fs_same_file(folder, main_folder))
            strlist_add(folders, folder);
    }
}

char *toolkit_library(const char *prefix, const char *stem)
{
    AUTO_FREE char *folder = toolkit_library_folder(prefix);
    AUTO_FREE char *pattern = xformat("lib%s.so*", stem);
    AUTO(strlist) names = {0};
    folder_match(folder, pattern, &names);
    return names.count > 0 ? path_join(folder, names.items[0]) : NULL;
}

char *toolkit_program(const char *prefix, const char *name)
{
    AUTO_FREE char *path = xformat("%s/bin/%s", prefix, name);
    return fs_is_program(path) ? take_string(&path) : NULL;
}
