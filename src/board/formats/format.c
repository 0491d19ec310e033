/* Picks a file's format and runs its reader. */
#include "board/formats/format.h"

#include "base/decode.h"
#include "base/nearest.h"

/* In the order in which they are tried. */
static const struct format *const formats[] = {&dot_format,     &dimacs_format,    &graph6_format,
                                               &map_format,     &adjacency_format, &matrix_format,
                                               &counted_format, &edges_format};

bool finish_numbered(struct reading *reading, uint64_t vertices, enum naming naming) {
    reading->board->naming = naming;
    return !halted(reading->context) &&
           board_connect(reading->context, reading->board, vertices, &reading->pairs);
}

/* Unicode can spell an accented letter as one character or as two, and the two look alike. */
static void note_mixed_accents(pursuit_context *context, const struct name_table *names) {
    struct span apart = {"", 0};
    bool joined = false;
    for (uint32_t v = 0; v < names->count; v++) {
        struct span name = name_table_get(names, v);
        for (size_t i = 0; i < name.length; i++) {
            joined |= name.at[i] == '\xc3';
            apart = name.at[i] == '\xcc' ? name : apart;
        }
    }
    if (joined && apart.length)
        note(context,
             "%s has its accent as a character apart, unlike other names; a name spelled both ways "
             "is two vertices",
             quoted(apart).text);
}

bool finish_named(struct reading *reading, bool sort_integers) {
    struct name_table *names = &reading->board->names;
    note_mixed_accents(reading->context, names);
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

/* A line with a letter in it, but no edge list's header. */
static bool take_title(struct lines *lines, struct span *title) {
    struct fields fields;
    size_t columns[2];
    if (!next_record(lines, &fields))
        return false;
    *title = fields.rest;
    return span_run(*title, "0123456789+-.,; \t\"") < title->length &&
           !read_edge_header(&fields, columns);
}

/* Our own edge lists say what they are. A format that cannot be taken for a list of names may stand
 * under a title, which is then taken off. An edge list is whatever is left. */
static const struct format *format_guessed(struct lines *lines) {
    static const struct format *const under_titles[] = {&dimacs_format, &adjacency_format,
                                                        &matrix_format, &counted_format};
    if (edges_format.claims(*lines))
        return &edges_format;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->claims(*lines))
            return formats[i];
    struct lines below = *lines;
    struct span title;
    for (int titles = 0; titles < 3 && take_title(&below, &title); titles++)
        for (size_t i = 0; i < COUNT_OF(under_titles); i++)
            if (under_titles[i]->claims(below)) {
                note(lines->context, "line %zu, %s, and any above it are skipped as a title",
                     below.number, quoted(title).text);
                *lines = below;
                return under_titles[i];
            }
    return &edges_format;
}

static bool read_text(struct reading *reading, const char *format_name) {
    const struct format *format = format_name ? format_named(reading->context, span_of(format_name))
                                              : format_guessed(&reading->lines);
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

pursuit_board *pursuit_board_read(pursuit_context *context, const char *text, size_t length,
                                  const char *format, bool directed) {
    if (!begin_call_if(context, text || !length))
        return NULL;

    set_progress(context, "reading the board");
    struct decoded decoded = {0};
    struct reading reading = {
        .context = context, .board = board_allocate(context), .guessed = !format};
    bool ok =
        reading.board && decode_text(context, (struct span){length ? text : "", length}, &decoded);
    if (ok) {
        reading.board->directed = directed;
        reading.lines = (struct lines){.context = context, .rest = decoded.text};
        ok = read_text(&reading, format);
    }
    pursuit_free(decoded.copy);
    pursuit_free(reading.pairs.items);
    return kept_if(ok, reading.board);
}
