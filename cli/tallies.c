#include "tallies.h"
#include "output.h"
#include "report/tally_report.h"

bool report_tally(struct run *run, const pursuit_tally *tally, struct sink *sink) {
    run->subject = NULL;
    if (has_flag(&run->arguments, FLAG_OUTPUT) && !tally->cut_short) {
        struct output file = {.run = run, .flag = FLAG_OUTPUT};
        pursuit_tally_write(run->context, tally, write_output, &file);
        if (finish_output(&file) != PURSUIT_OK)
            return false;
    }
    if (has_flag(&run->arguments, FLAG_JSON))
        pursuit_tally_write(run->context, tally, write_answer, run);
    else
        tally_text(sink, tally);
    return true;
}
