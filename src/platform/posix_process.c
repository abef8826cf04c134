#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/path.h"
#include "core/text.h"

enum { POLL_MILLISECONDS = 50, MAX_CAPTURE = 512 * 1024 * 1024 };

long process_id(void)
{
    return getpid();
}

char *process_own_path(void)
{
    static const char replaced[] = " (deleted)";
    char *path = fs_read_link("/proc/self/exe");
    if (path && text_ends_with(path, replaced))
        path[strlen(path) - strlen(replaced)] = '\0';
    return path;
}

char *process_parent_name(void)
{
    AUTO_FREE char *link = xformat("/proc/%ld/exe", (long)getppid());
    AUTO_FREE char *path = fs_read_link(link);
    return path ? xstrdup(path_name(path)) : NULL;
}

void process_set_variable(const char *name, const char *value)
{
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

void process_survive_write_errors(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int process_claim_output(void)
{
    int output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

void process_replace(char *const *arguments)
{
    /* Unlike execv, this also runs a script that has no #! line. */
    execvp(arguments[0], arguments);
}

static _Noreturn void become(const struct child *child, int output, int errors)
{
    /* A group of its own lets a timeout end its helpers too; it still must end with us. */
    if (child->timeout)
        setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(child->show_output ? STDERR_FILENO : output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    if (child->variables)
        variables_export(child->variables);
    if (!child->folder || chdir(child->folder) == 0)
        process_replace(child->arguments->items);
    perror(child->arguments->items[0]);
    _exit(127);
}

/* Waits briefly for output, and says whether any came. */
static bool capture(struct pollfd streams[2], struct child_result *result)
{
    struct strbuf *sinks[] = {&result->output, &result->errors};
    bool all_closed = streams[0].fd < 0 && streams[1].fd < 0;
    if (poll(streams, 2, all_closed ? 1 : POLL_MILLISECONDS) <= 0)
        return false;
    for (size_t i = 0; i < 2; i++) {
        if (!streams[i].revents)
            continue;
        char block[65536];
        int64_t got = fs_read(streams[i].fd, block, sizeof block);
        if (got <= 0)
            fs_close(&streams[i].fd);
        else if (sinks[i]->length < MAX_CAPTURE)
            strbuf_add_bytes(sinks[i], block, (size_t)got);
    }
    return true;
}

static void supervise(const struct child *child, pid_t pid, struct pollfd streams[2],
                      struct child_result *result)
{
    double deadline = clock_seconds() + child->timeout;
    int status = 0;
    while (waitpid(pid, &status, WNOHANG) == 0) {
        if (child->timeout && clock_seconds() > deadline) {
            /* No waiting for it: a process stuck inside a GPU driver may never end. */
            kill(-pid, SIGKILL);
            result->end = CHILD_TIMED_OUT;
            return;
        }
        capture(streams, result);
    }
    while (capture(streams, result) && (!child->timeout || clock_seconds() < deadline))
        continue;
    result->end = WIFSIGNALED(status) ? CHILD_CRASHED : CHILD_EXITED;
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

bool child_run(const struct child *child, struct child_result *result)
{
    *result = (struct child_result){0};
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    /* Exit codes are lost if whoever started us ignores SIGCHLD. */
    signal(SIGCHLD, SIG_DFL);
    pid_t pid = pipe2(output, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0 ? fork() : -1;
    if (pid == 0)
        become(child, output[1], errors[1]);
    fs_close(&output[1]);
    fs_close(&errors[1]);
    struct pollfd streams[] = {{output[0], POLLIN, 0}, {errors[0], POLLIN, 0}};
    if (pid > 0)
        supervise(child, pid, streams, result);
    fs_close(&streams[0].fd);
    fs_close(&streams[1].fd);
    return pid > 0;
}

const char *child_crash_name(const struct child_result *result)
{
    return strsignal(result->code);
}

bool child_succeeded(const struct child_result *result)
{
    return result->end == CHILD_EXITED && result->code == 0;
}

void child_result_release(struct child_result *result)
{
    strbuf_release(&result->output);
    strbuf_release(&result->errors);
}
