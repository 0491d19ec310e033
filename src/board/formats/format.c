/* Picks a file's format and runs its reader. */
#include "board/formats/format.h"

#include "base/decode.h"

/* In the order in which they are tried. */
static const struct format *const formats[] = {&dot_format,     &dimacs_format,    &graph6_format,
                                               &map_format,     &adjacency_format, &matrix_format,
                                               &counted_format, &edges_format};

bool finish_numbered(struct reading *reading, uint64_t vertices, enum naming naming) {
    reading->board->naming = naming;
    return !halted(reading->context) &&
           board_connect(reading->context, reading->board, vertices, &reading->pairs);
}

bool finish_named(struct reading *reading, bool sort_integers) {
    struct name_table *names = &reading->board->names;
    return !halted(reading->context) &&
           (!sort_integers || name_table_sort_integers(reading->context, names, &reading->pairs)) &&
           finish_numbered(reading, names->count, NAMES_LISTED);
}

bool add_escaped_name(struct reading *reading, struct span name, uint32_t *vertex) {
    char plain[SPELLING_SIZE];
    if (name.length <= sizeof plain)
        name = (struct span){plain, unescape_text(plain, name)};
    return name_table_add(reading->context, &reading->board->names, name, reading->lines.number,
                          vertex);
}

static const struct format *format_named(pursuit_context *context, struct span name) {
    struct nearest nearest = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (span_is(name, formats[i]->name))
            return formats[i];
        nearest_offer(&nearest, formats[i]->name);
    }
    halt(context, PURSUIT_BAD_INPUT, "unknown format %s; did you mean '%s'?", quoted(name).text,
         nearest.best);
    return NULL;
}

/* Our own edge lists say what they are; the last format takes whatever is left. */
static const struct format *format_guessed(struct lines lines) {
    if (edges_format.claims(lines))
        return &edges_format;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->claims(lines))
            return formats[i];
    return &edges_format;
}

static bool read_text(struct reading *reading, const char *format_name) {
    const struct format *format = format_name ? format_named(reading->context, span_of(format_name))
                                              : format_guessed(reading->lines);
    if (!format)
        return false;
    bool one_way = reading->board->directed;
    reading->board->directed &= format->can_be_one_way;
    if (!format->read(reading))
        return false;
    if (one_way && !reading->board->directed)
        note(reading->context, "--directed is ignored: the %s format gives its own directions",
             format->name);
    return true;
}

pursuit_board *pursuit_board_read(pursuit_context *context, const char *content, size_t length,
                                  const char *format, bool directed) {
    begin_call(context);
    set_progress(context, "reading the board");
    struct decoded decoded = {0};
    struct reading reading = {
        .context = context, .board = board_allocate(context), .guessed = !format};
    bool ok = reading.board &&
              decode_text(context, (struct span){length ? content : "", length}, &decoded);
    if (ok) {
        reading.board->directed = directed;
        reading.lines = (struct lines){.context = context, .rest = decoded.text};
        ok = read_text(&reading, format);
    }
    pursuit_free(decoded.copy);
    pursuit_free(reading.pairs.items);
    return kept_if(ok, reading.board);
}
