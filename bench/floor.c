/*
 * floor [LIBRARY_PATH]: the least that any shim must do. It finds .cuda-version, and runs that
 * version's `noop`.
 */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    char folder[PATH_MAX];
    char path[2 * PATH_MAX];
    int file = -1;
    if (argc < 1 || !getcwd(folder, sizeof folder))
        return 1;
    for (char *end = strchr(folder, '\0'); end && file < 0; end = strrchr(folder, '/')) {
        *end = '\0';
        snprintf(path, sizeof path, "%s/.cuda-version", folder);
        file = open(path, O_RDONLY | O_CLOEXEC);
    }

    char version[128] = "";
    if (read(file, version, sizeof version - 1) <= 0)
        return 1;
    snprintf(path, sizeof path, "%s/versions/%.*s/bin/noop", getenv("CUDAENV_ROOT"),
             (int)strcspn(version, "\n"), version);
    if (argc > 1)
        setenv("LD_LIBRARY_PATH", argv[1], 1);
    execv(path, argv);
    return 127;
}
