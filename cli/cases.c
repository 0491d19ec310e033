#include "cases.h"

#include "input.h"

#include <poll.h>
#include <unistd.h>

/* A byte-order mark is skipped, and tells UTF-16 from the rest. */
static bool has_byte(struct case_reader *reader) {
    size_t needed = reader->begun ? 1 + (size_t)(reader->wide != 0) : 3;
    while (reader->end - reader->at < needed && !reader->ended) {
        reader->end -= reader->at;
        memmove(reader->bytes, reader->bytes + reader->at, reader->end);
        reader->at = 0;
        size_t got = read_some(reader->context, STDIN_FILENO, reader->bytes + reader->end,
                               sizeof reader->bytes - reader->end);
        reader->end += got;
        reader->ended = !got;
        needed = got && !reader->begun && (unsigned char)reader->bytes[0] < 0xef ? 1 : needed;
    }
    if (!reader->begun) {
        struct span start = {reader->bytes, reader->end};
        reader->wide = span_starts(start, "\xff\xfe") ? 1 : span_starts(start, "\xfe\xff") ? 2 : 0;
        reader->at = reader->wide ? 2 : span_starts(start, "\xef\xbb\xbf") ? 3 : 0;
        reader->begun = true;
    }
    return reader->end - reader->at > (size_t)(reader->wide != 0);
}

static char peek(const struct case_reader *reader) {
    const char *at = reader->bytes + reader->at;
    return (char)(!reader->wide ? at[0] : at[2 - reader->wide] ? '?' : at[reader->wide - 1]);
}

static bool skip_space(struct case_reader *reader) {
    if (!is_one_of(peek(reader), " \t\n\r\f\v\x1a"))
        return false;
    reader->line += peek(reader) == '\n';
    reader->at += 1 + (size_t)(reader->wide != 0);
    return true;
}

bool input_pauses(struct case_reader *reader) {
    while (reader->end - reader->at > (size_t)(reader->wide != 0) && skip_space(reader))
        continue;
    return reader->at == reader->end && !reader->ended &&
           poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 100) == 0;
}

bool next_word(struct case_reader *reader, char room[WORD_ROOM], struct span *text) {
    *text = (struct span){room, 0};
    while (has_byte(reader) && skip_space(reader))
        continue;
    for (; text->length < WORD_ROOM && has_byte(reader) &&
           !is_one_of(peek(reader), " \t\n\r\f\v\x1a");
         reader->at += 1 + (size_t)(reader->wide != 0))
        room[text->length++] = peek(reader);
    return text->length && !halted(reader->context);
}
