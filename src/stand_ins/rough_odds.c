/* The odds in floating point, for want of GMP: `odds` is a decimal fraction. */
#include "base/plan.h"
#include "hunt/odds.h"

#include <stdio.h>

static char *decimal(pursuit_context *context, double value) {
    char *text = NEW(context, char, 32);
    if (text)
        snprintf(text, 32, "%.9f", value);
    return text;
}

bool work_out_odds(pursuit_context *context, const pursuit_moves *moves, const pursuit_plan *plan,
                   pursuit_check_result *result) {
    const pursuit_plan *possible = &result->possible;
    size_t n = moves->vertices;
    double *chances = NEW(context, double, 2 * n), caught = 0, mean_day = 0;
    if (!chances)
        return false;
    for (size_t i = 0; i < plan_day_size(possible, 0); i++)
        chances[plan_day(possible, 0)[i]] = 1.0 / (double)plan_day_size(possible, 0);
    for (size_t day = 0; day < possible->days; day++) {
        double *today = chances + day % 2 * n, *tomorrow = chances + (1 - day % 2) * n;
        for (uint32_t v = 0; v < n; today[v++] = 0) {
            bool opened = sorted_has(plan_day(plan, day), plan_day_size(plan, day), v);
            caught += opened ? today[v] : 0;
            mean_day += opened ? today[v] * (double)(day + 1) : 0;
            EACH_ARC (end, &moves->out, v)
                tomorrow[*end] += opened ? 0 : today[v] / degree(&moves->out, v);
        }
    }
    pursuit_free(chances);
    result->odds = decimal(context, caught);
    result->expected_days = result->caught_on ? decimal(context, mean_day) : NULL;
    return !halted(context);
}
