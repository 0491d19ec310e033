/* The numbers of a contest's input, as they arrive on stdin. */
#ifndef PURSUIT_CLI_CASES_H
#define PURSUIT_CLI_CASES_H

#include "base/text.h"

/* Starts as {.context = ..., .line = 1}. */
struct case_reader {
    pursuit_context *context;
    size_t line, at, end;
    bool begun, ended;
    unsigned wide; /* in UTF-16, 1 + the offset of a character's low byte */
    char bytes[1 << 16];
};

/* Would the next word have to be waited for? */
bool input_pauses(struct case_reader *reader);

/* False at the end and if the call is halted. A word too long for `room` is cut short. */
enum { WORD_ROOM = 64 };
bool next_word(struct case_reader *reader, char room[WORD_ROOM], struct span *text);

#endif
