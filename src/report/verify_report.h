/* What `verify` says of a proof. */
#ifndef PURSUIT_REPORT_VERIFY_REPORT_H
#define PURSUIT_REPORT_VERIFY_REPORT_H

#include "base/sink.h"

void verify_text(struct sink *sink, const pursuit_verify_result *result);
void verify_json(struct sink *sink, const pursuit_verify_result *result);

#endif
