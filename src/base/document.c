#include "base/document.h"

#include "base/decode.h"

#include <stdio.h>

struct feed {
    pursuit_context *context;
    struct document *document;
    struct span rest;
};

/* jansson's memory is charged as the text is handed over, and the budget polled. */
static size_t feed_parser(void *buffer, size_t room, void *user) {
    struct feed *feed = user;
    struct span part = span_first(feed->rest, room);
    size_t bytes = 3 * part.length;
    for (size_t i = 0; i < part.length; i++)
        bytes += part.at[i] == ','   ? 48
                 : part.at[i] == '[' ? 160
                 : part.at[i] == '{' ? 280
                 : part.at[i] == '"' ? 32
                                     : 0;
    if (!keep_going(feed->context) || !charge(feed->context, bytes))
        return (size_t)-1;
    feed->document->charged += bytes;
    memcpy(buffer, part.at, part.length);
    feed->rest = span_after(feed->rest, part.length);
    return part.length;
}

bool document_open(pursuit_context *context, struct document *document, struct span bytes,
                   const char *kind, unsigned newest) {
    struct decoded decoded;
    json_error_t error = {0};
    *document = (struct document){0};
    if (decode_text(context, bytes, &decoded))
        document->root =
            json_load_callback(feed_parser, &(struct feed){context, document, decoded.text},
                               JSON_REJECT_DUPLICATES, &error);
    pursuit_free(decoded.copy);
    if (halted(context))
        return false;
    if (!document->root && (!error.text[0] || json_error_code(&error) == json_error_out_of_memory))
        return halt(context, PURSUIT_OUT_OF_MEMORY, NO_MEMORY_LEFT);
    if (!document->root) {
        char escaped[4 * sizeof error.text];
        int length = (int)escape_text(escaped, span_of(error.text));
        return refuse(context, "line %d: this is no %s file, or it is cut off or damaged: %.*s",
                      error.line, kind, length, escaped);
    }
    char format[32];
    uint64_t version;
    snprintf(format, sizeof format, "pursuit-%s", kind);
    if (!json_is_text(json_object_get(document->root, "format"), format))
        return refuse(context, "this is no %s file: its \"format\" is not \"%s\"", kind, format);
    return json_whole(json_object_get(document->root, "version"), 1, newest, &version) ||
           refuse(
               context,
               "its \"version\" is not one that this pursuit reads, up to %u; a newer pursuit may",
               newest);
}

void document_close(pursuit_context *context, struct document *document) {
    json_decref(document->root);
    refund(context, document->charged);
}
