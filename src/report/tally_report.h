/* The tally of a census, for people. */
#ifndef PURSUIT_REPORT_TALLY_REPORT_H
#define PURSUIT_REPORT_TALLY_REPORT_H

#include "base/sink.h"

void tally_text(struct sink *sink, const pursuit_tally *tally);

#endif
