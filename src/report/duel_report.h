/* The answers of `duel` as text and JSON. */
#ifndef PURSUIT_REPORT_DUEL_REPORT_H
#define PURSUIT_REPORT_DUEL_REPORT_H

#include "report/words.h"

struct duel_report {
    const pursuit_board *board;
    uint32_t starts[2];
    const pursuit_duel_result *result;
    pursuit_status ending;
};

void duel_text(struct sink *sink, const struct duel_report *report);
void duel_json(struct sink *sink, const struct duel_report *report);

void survey_text(struct sink *sink, const pursuit_duel_survey_result *survey);
void survey_json(struct sink *sink, const pursuit_board *board,
                 const pursuit_duel_survey_result *survey);

#endif
