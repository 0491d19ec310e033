#include "input.h"

#include "base/decode.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

int open_input(struct run *run, const char *path) {
    run->subject = input_name(path);
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0) {
        bool taken = run->stdin_taken;
        run->stdin_taken = true;
        if (taken)
            halt(run->context, PURSUIT_BAD_INPUT,
                 "it can serve one input only; put the other in a file");
        return taken ? -1 : STDIN_FILENO;
    }
    /* Opening a named pipe must not wait past the time limit. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        halt(run->context, PURSUIT_BAD_INPUT, "cannot read it: %s", strerror(errno));
    return descriptor;
}

size_t read_some(pursuit_context *context, int descriptor, char *to, size_t room) {
    while (keep_going(context)) {
        if (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, 50) <= 0)
            continue;
        ssize_t got = read(descriptor, to, room);
        if (got >= 0)
            return (size_t)got;
        if (errno != EINTR && errno != EAGAIN)
            halt(context, PURSUIT_BAD_INPUT, "cannot read it: %s", strerror(errno));
    }
    return 0;
}

char *read_input(struct run *run, const char *path, size_t *length) {
    enum { CHUNK = 1 << 20 };
    pursuit_context *context = run->context;
    int descriptor = open_input(run, path);
    if (descriptor < 0)
        return NULL;
    char *content = NULL;
    struct stat status;
    uint64_t size =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    set_progress(context, "reading");
    *length = 0;
    for (size_t got = 1; got; *length += got) {
        size_t room =
            *length < size ? (size_t)MIN(size - *length, CHUNK) : MIN(4096 + *length / 8, CHUNK);
        if (MAX(size, *length) > MOST_FILE_BYTES)
            halt(context, PURSUIT_BAD_INPUT, "it is larger than the limit of 1 GiB");
        got =
            !halted(context) && RESERVE(context, content, MAX((size_t)size + 4096, *length + room))
                ? read_some(context, descriptor, content + *length, room)
                : 0;
    }
    if (descriptor != STDIN_FILENO)
        close(descriptor);
    return kept_if(!halted(context), content);
}
