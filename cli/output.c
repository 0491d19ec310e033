#include "output.h"

#include "console.h"
#include "report/tally_report.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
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

struct target {
    char path[PATH_MAX]; /* with links followed */
    char folder[PATH_MAX];
    mode_t mode;
    bool in_place; /* a device or a pipe, which cannot be replaced */
};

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

bool write_file(struct run *run, enum flag flag, file_writer *writer, const void *subject) {
    const char *path = run->arguments.text[flag];
    if (!path)
        return true;
    struct target target = {0};
    struct destination to = {.error = find_target(path, &target)};
    if (to.error)
        return refuse_to_write(run, path, to.error);
    char draft[PATH_MAX + 32];
    snprintf(draft, sizeof draft, "%s.pursuit-XXXXXX", target.folder);
    bool named = false;
    to.descriptor =
        target.in_place ? open(path, O_WRONLY | O_APPEND) : open_draft(&target, draft, &named);
    if (to.descriptor < 0)
        return refuse_to_write(run, path, errno);
    console_delete_on_exit(draft);
    struct sink sink = {.write = write_all, .user = &to};
    bool ok = writer(run, &sink, subject) && sink_flush(&sink);
    if (ok && !target.in_place) {
        ok = fchmod(to.descriptor, target.mode) == 0 && fsync(to.descriptor) == 0 &&
             (named || name_draft(to.descriptor, draft)) && rename(draft, target.path) == 0;
        to.error = errno;
    }
    close(to.descriptor);
    if (!ok)
        unlink(draft);
    console_delete_on_exit(NULL);
    return ok || (!halted(run->context) && refuse_to_write(run, path, to.error));
}

static bool write_tally(struct run *run, struct sink *sink, const void *tally) {
    (void)run;
    tally_json(sink, tally);
    return true;
}

bool report_tally(struct run *run, const struct tally *tally, struct sink *sink) {
    run->subject = NULL;
    if (!tally->cut_short && !write_file(run, FLAG_OUTPUT, write_tally, tally))
        return false;
    (has_flag(&run->arguments, FLAG_JSON) ? tally_json : tally_text)(sink, tally);
    return true;
}
