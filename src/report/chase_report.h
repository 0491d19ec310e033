/* The answers of `duel` and `cops` as text, JSON and SVG. */
#ifndef PURSUIT_REPORT_CHASE_REPORT_H
#define PURSUIT_REPORT_CHASE_REPORT_H

#include "report/words.h"

struct duel_report {
    const pursuit_board *board;
    uint32_t starts[2];
    const pursuit_duel_result *result;
    pursuit_status ending;
};

void duel_text(struct sink *sink, const struct duel_report *report);
void duel_json(struct sink *sink, const struct duel_report *report);

/* `plies` is by start of the second piece, as from pursuit_duel_plies. */
bool duel_svg(pursuit_context *context, struct sink *sink, const struct duel_report *report,
              const pursuit_moves *edges, const uint32_t *plies);

void survey_text(struct sink *sink, const pursuit_duel_survey_result *survey);
void survey_json(struct sink *sink, const pursuit_board *board,
                 const pursuit_duel_survey_result *survey);

void cops_text(struct sink *sink, const pursuit_board *board, const pursuit_cops_result *result,
               pursuit_status ending);
void cops_json(struct sink *sink, const pursuit_board *board, const pursuit_cops_result *result);

#endif
