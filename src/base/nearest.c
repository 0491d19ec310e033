#include "base/nearest.h"

#include <stdio.h>

/* Edit distance, where swapping two neighbours is one edit. */
static size_t slips_between(struct span a, struct span b) {
    enum { LONGEST = 32 };
    a = span_first(a, LONGEST);
    b = span_first(b, LONGEST);
    size_t slips[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a.length; i++)
        for (size_t j = 0; j <= b.length; j++) {
            size_t least = i + j;
            if (i && j) {
                least = slips[i - 1][j - 1] + (lower_case(a.at[i - 1]) != lower_case(b.at[j - 1]));
                least = MIN(least, MIN(slips[i - 1][j], slips[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a.at[i - 1] == b.at[j - 2] && a.at[i - 2] == b.at[j - 1])
                least = MIN(least, slips[i - 2][j - 2] + 1);
            slips[i][j] = least;
        }
    return slips[a.length][b.length];
}

void nearest_offer(struct nearest *nearest, const char *known) {
    struct span typed = nearest->typed, word = span_of(known);
    size_t distance = 2 * slips_between(typed, word);
    if (typed.length >= 3 && slips_between(typed, span_first(word, typed.length)) == 0)
        distance = MIN(distance, 3);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = known;
        nearest->distance = distance;
    }
}

bool choose_word(pursuit_context *context, const char *taker, const char *choices,
                 const char *typed, size_t *chosen) {
    char listed[MESSAGE_SIZE / 2] = "", choice[64];
    struct span rest = span_of(choices), word;
    for (*chosen = 0; rest.length; ++*chosen) {
        span_cut(&rest, ' ', &word);
        snprintf(choice, sizeof choice, "%.*s", (int)word.length, word.at);
        if (span_is(span_of(typed), choice))
            return true;
        size_t used = strlen(listed);
        snprintf(listed + used, sizeof listed - used, "%s%s",
                 !*chosen      ? ""
                 : rest.length ? ", "
                               : " or ",
                 choice);
    }
    return refuse(context, "%s takes %s, not %s", taker, listed, quoted(span_of(typed)).text);
}
