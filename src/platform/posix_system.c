#include "platform/platform.h"

#include <fnmatch.h>
#include <gnu/libc-version.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "core/path.h"
#include "core/text.h"

char *system_default_root(void)
{
    const char *home = getenv("HOME");
    return text_is_empty(home) ? NULL : path_join(home, ".cudaenv");
}

char *system_user_name(void)
{
    const char *name = text_or(getenv("USER"), getenv("LOGNAME"));
    AUTO_FREE char *home = xstrdup(getenv("HOME"));
    return xstrdup(text_or(name, home ? path_name(home) : NULL));
}

char *system_kernel(void)
{
    struct utsname names;
    return uname(&names) == 0 ? xformat("%s %s", names.release, names.machine) : xstrdup("");
}

const char *system_libc_version(void)
{
    return gnu_get_libc_version();
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void clock_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

unsigned terminal_width(int file)
{
    struct winsize size;
    if (!isatty(file))
        return 0;
    return ioctl(file, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool wildcard_match(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, 0) == 0;
}

const char *bytes_find(const void *bytes, size_t length, const void *needle, size_t needle_length)
{
    return memmem(bytes, length, needle, needle_length);
}
