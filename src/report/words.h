/* Names, plans and numbers in running text. */
#ifndef PURSUIT_REPORT_WORDS_H
#define PURSUIT_REPORT_WORDS_H

#include "board/name_list.h"
#include "report/sink.h"

void put_name(struct sink *sink, const pursuit_board *board, uint32_t vertex);
void put_names(struct sink *sink, const pursuit_board *board, const uint32_t *vertices,
               size_t count, const char *between);
/* As put_names, but on a terminal a long list is cut short. */
void put_some_names(struct sink *sink, const pursuit_board *board, const pursuit_vertices *vertices,
                    const char *between);

/* As `check` reads it. */
void put_plan(struct sink *sink, const pursuit_board *board, const pursuit_plan *plan,
              const char *between_days);

/* As `counted(3, "day").text`: "3 days". */
struct phrase {
    char text[200];
};
struct phrase counted(uint64_t count, const char *noun);

/* Why an answer is not complete, as a sentence; empty for PURSUIT_OK. */
const char *limit_sentence(pursuit_status status);
void put_ending(struct sink *sink, pursuit_status status);

void put_headline(struct sink *sink, struct phrase headline);

#endif
