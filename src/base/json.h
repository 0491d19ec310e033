/* Pieces of JSON, written as a stream so that no plan is too long. */
#ifndef PURSUIT_BASE_JSON_H
#define PURSUIT_BASE_JSON_H

#include "base/bitset.h"
#include "base/sink.h"

/* From UTF-8. */
void json_quote(struct sink *sink, const char *text);
/* These follow the text `before`. With `numbers` NULL, the list is 0, 1, 2 and so on. */
void json_numbers(struct sink *sink, const char *before, const uint32_t *numbers, size_t count);
void json_lists(struct sink *sink, const char *before, const pursuit_plan *lists);
void json_set(struct sink *sink, const char *before, const word *set, size_t words);

/* A further field of an object; nothing for a figure of 0 or text that is NULL. */
void json_figure(struct sink *sink, const char *key, size_t figure);
void json_text(struct sink *sink, const char *key, const char *text);

#endif
