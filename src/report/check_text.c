#include "report/hunt_report.h"

#include <math.h>
#include <stdio.h>

struct phrase check_headline(const struct story *story) {
    struct phrase line = {"It is not known whether the plan works."};
    if (story->check->verdict == PURSUIT_CAUGHT)
        snprintf(line.text, sizeof line.text, "The plan works: every cat is found by day %zu.",
                 story->check->caught_on);
    else if (story->check->verdict == PURSUIT_ESCAPES)
        line = (struct phrase){"The plan fails: a cat can slip through."};
    return line;
}

/* The leading digits of a number, and how many follow them. */
static double leading_digits(struct span digits, double *more) {
    double value = 0;
    for (size_t i = 0; i < MIN(digits.length, 15); i++)
        value = 10 * value + (digits.at[i] - '0');
    *more = (double)span_after(digits, 15).length;
    return value;
}

static double fraction_value(const char *fraction) {
    struct span below = span_of(fraction), above;
    if (!span_cut(&below, '/', &above))
        below = span_of("1");
    double more_above, more_below,
        ratio = leading_digits(above, &more_above) / leading_digits(below, &more_below);
    return ratio * pow(10, more_above - more_below);
}

static void put_exactly(struct sink *sink, const char *fraction) {
    enum { LONGEST_SHOWN = 120 };
    if (sink->screen.terminal && strlen(fraction) > LONGEST_SHOWN) {
        put(sink, "a long fraction that --json gives");
        return;
    }
    put(sink, fraction);
}

static void put_chances(struct sink *sink, const pursuit_check_result *check) {
    if (check->expected_days) {
        putf(sink, "A cat that moves at random is found on day %.2f on average (exactly ",
             fraction_value(check->expected_days));
        put_exactly(sink, check->expected_days);
        put(sink, ").\n");
    } else if (check->odds && check->verdict == PURSUIT_ESCAPES) {
        double percent = 100 * fraction_value(check->odds);
        put(sink, "Against a cat that moves at random, the chance of a catch is ");
        put_exactly(sink, check->odds);
        if (percent > 99.9)
            put(sink, " (over 99.9%).\n");
        else
            putf(sink, " (%.3g%%).\n", percent);
    }
}

void check_text(struct sink *sink, const struct story *story, pursuit_status ending,
                bool whole_table) {
    const pursuit_check_result *check = story->check;
    put_headline(sink, check_headline(story));
    if (check->caught_on && check->caught_on < story->plan->days)
        putf(sink, "It goes on for %s more than it needs.\n",
             counted(story->plan->days - check->caught_on, "day").text);
    if (check->walk.count) {
        put(sink, "One such cat hides, day by day, in: ");
        put_some_names(sink, story->board, &check->walk, " ");
        put(sink, "\n");
    }
    put_chances(sink, check);
    put_ending(sink, ending);
    if (check->verdict != PURSUIT_UNKNOWN) {
        put(sink, "\n");
        put_story(sink, story, whole_table);
    }
}
