#include "output.h"

#include "console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool write_all(void *user, const char *bytes, size_t length) {
    struct destination *to = user;
    while (length) {
        ssize_t written = write(to->descriptor, bytes, length);
        if (written < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){.fd = to->descriptor, .events = POLLOUT}, 1, -1);
        } else if (written < 0 && errno != EINTR) {
            to->error = errno;
            return false;
        } else if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
    return true;
}

bool write_answer(void *user, const char *bytes, size_t length) {
    struct run *run = user;
    console_begin_answer();
    put_span(&run->out, (struct span){bytes, length});
    return true; /* a failure of stdout is reported as the run ends */
}

struct sink *stderr_sink(void) {
    static struct destination standard_error = {.descriptor = STDERR_FILENO};
    static struct sink sink;
    sink.write = write_all;
    sink.user = &standard_error;
    return &sink;
}

/* Returns 0 or the reason why it cannot be written. */
static int find_target(const char *path, struct target *target) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && errno != ENOENT)
        return errno;
    if (exists && S_ISDIR(status.st_mode))
        return EISDIR;
    mode_t mask = umask(0);
    umask(mask);
    target->mode = exists ? status.st_mode & 0777 : 0666 & ~mask;
    target->in_place =
        exists && (!S_ISREG(status.st_mode) || span_starts(span_of(path), "/dev/std") ||
                   span_starts(span_of(path), "/dev/fd/"));
    if (target->in_place || !exists || !realpath(path, target->path))
        snprintf(target->path, sizeof target->path, "%s", path);
    const char *slash = strrchr(target->path, '/');
    snprintf(target->folder, sizeof target->folder, "%.*s",
             slash ? (int)(slash - target->path) + 1 : 2, slash ? target->path : "./");
    if ((exists && access(path, W_OK) != 0) ||
        (!target->in_place && access(target->folder, W_OK) != 0))
        return errno;
    return 0;
}

static bool refuse_to_write(struct run *run, const char *path, int error) {
    run->subject = path;
    return refuse(run->context, "cannot write it: %s", strerror(error));
}

bool can_write(struct run *run, enum flag flag) {
    const char *path = run->arguments.text[flag];
    if (!path)
        return true;
    if (strcmp(path, "-") == 0)
        return refuse(run->context, "%s needs a file's name, not '-': stdout is for the answer",
                      options[flag].name);
    struct target target;
    int error = find_target(path, &target);
    return !error || refuse_to_write(run, path, error);
}

/* Where the system allows, the draft has no name until it is whole, so not even a kill leaves one.
 */
static int open_draft(const struct target *target, char *draft, bool *named) {
    int descriptor = -1;
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0)
        descriptor = open(target->folder, O_TMPFILE | O_WRONLY, 0600);
#endif
    *named = descriptor < 0;
    return *named ? mkstemp(draft) : descriptor;
}

static bool name_draft(int descriptor, char *draft) {
    char handle[32];
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", descriptor);
    int placeholder = mkstemp(draft);
    return placeholder >= 0 && close(placeholder) == 0 && unlink(draft) == 0 &&
           linkat(AT_FDCWD, handle, AT_FDCWD, draft, AT_SYMLINK_FOLLOW) == 0;
}

static void begin_output(struct output *output) {
    const char *path = output->run->arguments.text[output->flag];
    console_begin_answer();
    output->begun = true;
    output->to = (struct destination){-1, find_target(path, &output->target)};
    if (output->to.error)
        return;
    snprintf(output->draft, sizeof output->draft, "%s.pursuit-XXXXXX", output->target.folder);
    output->to.descriptor = output->target.in_place ? open(path, O_WRONLY | O_APPEND)
                                                    : open_draft(&output->target, output->draft,
                                                                 &output->draft_is_named);
    if (output->to.descriptor < 0)
        output->to.error = errno;
    else
        console_delete_on_exit(output->draft);
}

bool write_output(void *user, const char *bytes, size_t length) {
    struct output *output = user;
    if (!output->begun)
        begin_output(output);
    return !output->to.error && write_all(&output->to, bytes, length);
}

static bool put_in_place(struct output *output) {
    int descriptor = output->to.descriptor;
    return fchmod(descriptor, output->target.mode) == 0 && fsync(descriptor) == 0 &&
           (output->draft_is_named || name_draft(descriptor, output->draft)) &&
           rename(output->draft, output->target.path) == 0;
}

pursuit_status finish_output(struct output *output) {
    struct run *run = output->run;
    struct destination *to = &output->to;
    pursuit_status status = console_end_work(run);
    if (output->begun && to->descriptor >= 0) {
        if (!to->error && !output->target.in_place && !put_in_place(output))
            to->error = errno;
        close(to->descriptor);
        if (to->error)
            unlink(output->draft);
        console_delete_on_exit(NULL);
    }
    if (!to->error)
        return status;
    refuse_to_write(run, run->arguments.text[output->flag], to->error);
    return PURSUIT_BAD_INPUT;
}

pursuit_status finish_picture(struct output *output) {
    pursuit_status status = finish_output(output);
    if (exit_for(status) == EXIT_LIMIT)
        say(output->run, "note: the picture was not finished, so --svg writes nothing");
    return status;
}
