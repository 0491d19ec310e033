#include "hunt/odds.h"

#include "base/big.h"
#include "base/plan.h"

/* Every chance is a whole number of parts in `whole`, which grows each night by the least common
 * multiple of the survivors' numbers of moves. */
struct chances {
    pursuit_context *context;
    const pursuit_moves *moves;
    struct big_array today, tomorrow; /* by vertex */
    mpz_t whole, caught, caught_by_day, scale, share;
    size_t meter;
};

static void open_boxes(struct chances *chances, const pursuit_plan *plan, size_t day) {
    for (size_t i = 0; i < plan_day_size(plan, day); i++) {
        mpz_ptr here = chances->today.items[plan_day(plan, day)[i]];
        mpz_add(chances->caught, chances->caught, here);
        mpz_addmul_ui(chances->caught_by_day, here, day + 1);
        mpz_set_ui(here, 0);
    }
}

static bool pass_night(struct chances *chances, const uint32_t *possible, size_t count) {
    const struct digraph *out = &chances->moves->out;
    mpz_set_ui(chances->scale, 1);
    for (size_t i = 0; i < count; i++)
        if (mpz_sgn(chances->today.items[possible[i]]))
            mpz_lcm_ui(chances->scale, chances->scale, degree(out, possible[i]));
    mpz_mul(chances->whole, chances->whole, chances->scale);
    mpz_mul(chances->caught, chances->caught, chances->scale);
    mpz_mul(chances->caught_by_day, chances->caught_by_day, chances->scale);
    size_t bits = mpz_sizeinbase(chances->whole, 2);
    if (!big_array_fit(chances->context, &chances->today, out->vertices, bits) ||
        !big_array_fit(chances->context, &chances->tomorrow, out->vertices, bits))
        return false;
    for (size_t i = 0; i < count; i++) {
        uint32_t v = possible[i];
        if (!mpz_sgn(chances->today.items[v]))
            continue;
        mpz_divexact_ui(chances->share, chances->scale, degree(out, v));
        mpz_mul(chances->share, chances->share, chances->today.items[v]);
        mpz_set_ui(chances->today.items[v], 0);
        EACH_ARC (end, out, v)
            mpz_add(chances->tomorrow.items[*end], chances->tomorrow.items[*end], chances->share);
        if (!keep_working(chances->context, &chances->meter,
                          (degree(out, v) + 1) * (bits / 64 + 8)))
            return false;
    }
    struct big_array emptied = chances->today;
    chances->today = chances->tomorrow;
    chances->tomorrow = emptied;
    return true;
}

static bool follow_plan(struct chances *chances, const pursuit_plan *plan,
                        const pursuit_plan *possible) {
    if (!big_array_fit(chances->context, &chances->today, chances->moves->vertices, 1))
        return false;
    mpz_set_ui(chances->whole, plan_day_size(possible, 0));
    for (size_t i = 0; i < plan_day_size(possible, 0); i++)
        mpz_set_ui(chances->today.items[plan_day(possible, 0)[i]], 1);
    for (size_t day = 0; day < possible->days; day++) {
        set_progress(chances->context, "the odds: day %zu of %zu", day + 1, possible->days);
        open_boxes(chances, plan, day);
        if (day + 1 < possible->days &&
            !pass_night(chances, plan_day(possible, day), plan_day_size(possible, day)))
            return false;
    }
    return true;
}

bool work_out_odds(pursuit_context *context, const pursuit_moves *moves, const pursuit_plan *plan,
                   pursuit_check_result *result) {
    struct chances chances = {.context = context, .moves = moves};
    mpz_inits(chances.whole, chances.caught, chances.caught_by_day, chances.scale, chances.share,
              NULL);
    if (follow_plan(&chances, plan, &result->possible)) {
        result->odds = big_fraction_text(context, chances.caught, chances.whole);
        if (result->verdict == PURSUIT_CAUGHT)
            result->expected_days =
                big_fraction_text(context, chances.caught_by_day, chances.whole);
    }
    mpz_clears(chances.whole, chances.caught, chances.caught_by_day, chances.scale, chances.share,
               NULL);
    big_array_free(context, &chances.today);
    big_array_free(context, &chances.tomorrow);
    return !halted(context);
}
