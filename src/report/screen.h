/* Colour and columns on a terminal. */
#ifndef PURSUIT_REPORT_SCREEN_H
#define PURSUIT_REPORT_SCREEN_H

#include "base/sink.h"

/* What is taken for granted of a reader that is no terminal. */
#define PLAIN_SCREEN ((struct screen){.columns = 100, .lines = 72})

void put_spaces(struct sink *sink, size_t count);

enum ink { INK_PLAIN, INK_STRONG, INK_FAINT, INK_CAT, INK_HUNTER };
/* Does nothing on a screen without colour. */
void put_ink(struct sink *sink, enum ink ink);

/* The columns that UTF-8 text takes on a terminal. */
size_t text_width(const char *text);

#endif
