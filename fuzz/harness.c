#include "harness.h"

#include "base/memory.h"

static struct sink sink;
static char written[1 << 20];
static size_t written_length;

static bool keep(void *user, const char *bytes, size_t length) {
    (void)user;
    if (length > sizeof written - written_length)
        return false;
    memcpy(written + written_length, bytes, length);
    written_length += length;
    return true;
}

struct sink *fuzz_sink(void) {
    sink.write = keep;
    sink.failed = false;
    sink.used = written_length = 0;
    return &sink;
}

struct span fuzz_written(void) {
    return (struct span){written, sink_flush(&sink) ? written_length : 0};
}

static void require_printable(void *user, pursuit_news kind, const char *line) {
    (void)user, (void)kind;
    for (; *line; line++)
        require((unsigned char)*line >= ' ');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pursuit_context *context = pursuit_context_new();
    char *text = calloc(size + 1, 1);
    require(context && text);
    pursuit_set_memory_limit(context, 1 << 20);
    pursuit_set_time_limit(context, 0.2);
    pursuit_set_listener(context, require_printable, NULL);
    size_t left = memory_left(context);
    fuzz(context, (struct span){(const char *)data, size}, memcpy(text, data, size));
    require_printable(NULL, PURSUIT_NOTE, pursuit_last_error(context));
    require(memory_left(context) == left);
    pursuit_free(context);
    free(text);
    return 0;
}
