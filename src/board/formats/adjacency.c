/* Adjacency lists: `name: name name ...` a line. */
#include "board/formats/format.h"

/* Takes the name before the colon off a line. */
static bool take_owner(struct span *line, char room[SPELLING_SIZE], struct span *name) {
    struct span before;
    if (line->at[0] == '"')
        return take_quoted(line, room, name) && span_cut(line, ':', &before) &&
               !span_trim(before).length;
    bool found = span_cut(line, ':', &before);
    *name = span_trim(before);
    return found && name->length;
}

static bool next_list(struct lines *lines, struct span *line) {
    while (next_filled_line(lines, line))
        if (line->at[0] != '#')
            return true;
    return false;
}

/* In an edge list such as `host:80 host:81` no blank follows a colon, and a line has two. In a
 * title such as `My roads: 2024` the colon is not in the next line. */
static bool claims_adjacency(struct lines lines) {
    char room[SPELLING_SIZE];
    struct span line, name;
    if (!next_list(&lines, &line) || !take_owner(&line, room, &name))
        return false;
    bool one_word = true;
    for (size_t i = 0; name.at != room && i < name.length; i++)
        one_word &= !is_one_of(name.at[i], " \t,;#");
    bool spaced = !line.length || is_blank(line.at[0]);
    if (one_word && spaced)
        return true;
    if ((!one_word && !spaced) || memchr(line.at, ':', line.length))
        return false;
    return next_list(&lines, &line) && take_owner(&line, room, &name);
}

static bool read_adjacency(struct reading *reading) {
    pursuit_context *context = reading->context;
    struct lines *lines = &reading->lines;
    struct name_table *names = &reading->board->names;
    struct span line, name;
    struct fields fields;
    while (next_list(lines, &line)) {
        uint32_t from, to;
        if (!take_owner(&line, fields.room, &name))
            return refuse(
                context,
                "line %zu: a line of an adjacency list is a name, a colon and its neighbours",
                lines->number);
        if (!name_table_add(context, names, name, lines->number, &from))
            return false;
        fields_open(&fields, line);
        while (next_field(&fields, &name))
            if (name.length && (!name_table_add(context, names, name, lines->number, &to) ||
                                !add_pair(context, &reading->pairs, from, to)))
                return false;
        if (fields.bad_quotes)
            return refuse_bad_quotes(lines);
    }
    return finish_named(reading, true);
}

const struct format adjacency_format = {"adjacency", true, claims_adjacency, read_adjacency};
