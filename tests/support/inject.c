/*
 * Preloaded into cudaenv, this counts the calls that change the disk. From call number FAULT_AT on,
 * FAULT happens: "kill", "full" or "quota". FAULT_LACKS lists what the file system cannot do: any
 * of "links", "flock" and "exchange". The file FAULT_LOG appears once a fault has struck.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved. */

static bool setting_has(const char *name, const char *word)
{
    const char *value = getenv(name);
    return value && strstr(value, word);
}

static bool lacks(const char *ability, int error)
{
    bool is_lacking = setting_has("FAULT_LACKS", ability);
    if (is_lacking)
        errno = error;
    return is_lacking;
}

static bool strikes(bool takes_space)
{
    static atomic_long calls;
    const char *first = getenv("FAULT_AT");
    const char *log = getenv("FAULT_LOG");
    bool kills = setting_has("FAULT", "kill");
    if (!first || !log || !(kills || takes_space) || ++calls < strtol(first, NULL, 10))
        return false;

    close(REAL(open)(log, O_CREAT | O_WRONLY, 0666));
    if (kills)
        raise(SIGKILL);
    errno = setting_has("FAULT", "quota") ? EDQUOT : ENOSPC;
    return true;
}

int open(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    bool creates = flags & O_CREAT && access(path, F_OK) != 0;
    return creates && strikes(true) ? -1 : REAL(open)(path, flags, mode);
}

ssize_t write(int file, const void *bytes, size_t length)
{
    struct stat status;
    bool is_file = file > STDERR_FILENO && fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    return is_file && strikes(true) ? -1 : REAL(write)(file, bytes, length);
}

int mkdir(const char *path, mode_t mode)
{
    return strikes(true) ? -1 : REAL(mkdir)(path, mode);
}

int link(const char *from, const char *to)
{
    return lacks("links", EPERM) || strikes(true) ? -1 : REAL(link)(from, to);
}

int symlink(const char *target, const char *path)
{
    return strikes(true) ? -1 : REAL(symlink)(target, path);
}

int rename(const char *from, const char *to)
{
    return strikes(true) ? -1 : REAL(rename)(from, to);
}

int remove(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && strikes(false) ? -1 : REAL(remove)(path);
}

/* NFS reports a full disk only now. A real flush would wait for every other test's writes. */
int syncfs(int file)
{
    (void)file;
    return strikes(true) ? -1 : 0;
}

int fsync(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? syncfs(file) : 0;
}

int flock(int file, int operation)
{
    return lacks("flock", ENOSYS) ? -1 : REAL(flock)(file, operation);
}

long syscall(long number, ...)
{
    long words[6];
    va_list rest;
    va_start(rest, number);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        words[i] = va_arg(rest, long);
    va_end(rest);
    if (number == SYS_renameat2 && (lacks("exchange", EINVAL) || strikes(false)))
        return -1;
    return REAL(syscall)(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
