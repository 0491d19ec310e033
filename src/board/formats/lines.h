/* The lines of a board file, and the fields in a line. */
#ifndef PURSUIT_BOARD_FORMATS_LINES_H
#define PURSUIT_BOARD_FORMATS_LINES_H

#include "board/name_list.h"

/* A cursor: copy it to look ahead. */
struct lines {
    pursuit_context *context;
    struct span rest;
    size_t number; /* of the last line taken */
    size_t meter;
};

/* All three are false at the end, and when the call is halted. */
bool next_raw_line(struct lines *lines, struct span *line);
/* The next line that is not blank, trimmed. */
bool next_filled_line(struct lines *lines, struct span *line);

struct fields {
    struct span rest;
    char separator; /* a space stands for any run of blanks */
    bool ended;
    bool bad_quotes;
    char room[SPELLING_SIZE];
};

/* The next line that holds more than separators and a # comment, opened as fields. */
bool next_record(struct lines *lines, struct fields *fields);

/* Opens a line, less its comment and any NetworkX attributes. The separator is the first of tab,
 * semicolon and comma that the line has outside quotes, or else spaces. */
void fields_open(struct fields *fields, struct span line);

/* A field is good until the next is taken. False at the end, and at bad quotes. */
bool next_field(struct fields *fields, struct span *field);

/* Reads up to `most` whole numbers, and returns how many open the line. */
size_t leading_numbers(struct fields *fields, uint64_t *numbers, size_t most);

/* Takes the rest of the fields; is any of them not empty? */
bool has_more_fields(struct fields *fields);

bool refuse_bad_quotes(const struct lines *lines);

#endif
