/* Pieces of JSON, written as a stream so that no plan is too long. */
#ifndef PURSUIT_REPORT_JSON_H
#define PURSUIT_REPORT_JSON_H

#include "report/sink.h"

/* From UTF-8. */
void json_quote(struct sink *sink, const char *text);
void json_name(struct sink *sink, const pursuit_board *board, uint32_t vertex);
void json_names(struct sink *sink, const pursuit_board *board, const uint32_t *vertices,
                size_t count);
void json_days(struct sink *sink, const pursuit_board *board, const pursuit_plan *plan);

/* A further field of an object; nothing for a figure of 0 or text that is NULL. */
void json_figure(struct sink *sink, const char *key, size_t figure);
void json_text(struct sink *sink, const char *key, const char *text);

const char *verdict_name(pursuit_verdict verdict);

#endif
