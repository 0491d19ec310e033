/* The tally of a census, for people and for `merge`. */
#ifndef PURSUIT_REPORT_TALLY_REPORT_H
#define PURSUIT_REPORT_TALLY_REPORT_H

#include "census/tally.h"
#include "report/sink.h"

void tally_text(struct sink *sink, const struct tally *tally);
void tally_json(struct sink *sink, const struct tally *tally);

#endif
