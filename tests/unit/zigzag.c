/* Each way to count permutations against a plainer one, down to trying them all. */
#include "support/testing.h"

#include <gmp.h>

struct brute {
    const char *pattern;
    size_t n, seen;
    uint32_t values[8];
    bool begun;
};

static bool step_permutation(uint32_t *values, size_t n) {
    size_t at = n - 1;
    while (at && values[at - 1] > values[at])
        at--;
    if (!at)
        return false;
    size_t larger = n - 1;
    while (values[larger] < values[at - 1])
        larger--;
    for (size_t a = at - 1, b = larger, next = n - 1; a < b; a++, b = next--) {
        uint32_t held = values[a];
        values[a] = values[b];
        values[b] = held;
    }
    return true;
}

static bool next_match(struct brute *brute) {
    for (bool fits = false; !fits; brute->begun = true) {
        if (brute->begun && !step_permutation(brute->values, brute->n))
            return false;
        fits = true;
        for (size_t i = 0; i + 1 < brute->n; i++)
            fits &= (brute->values[i] < brute->values[i + 1]) == (brute->pattern[i] == 'U');
    }
    return true;
}

static bool expect_permutation(void *user, const uint32_t *values, size_t n) {
    struct brute *brute = user;
    EXPECT(n == brute->n && next_match(brute) &&
               memcmp(values, brute->values, n * sizeof *values) == 0,
           "%s", brute->pattern);
    return ++brute->seen;
}

TEST(every_short_pattern_agrees_with_trying_all) {
    pursuit_context *context = pursuit_context_new();
    for (unsigned code = 1; code < 128; code++) {
        char pattern[8] = "";
        for (unsigned rest = code, i = 0; rest > 1; rest /= 2)
            pattern[i++] = "UD"[rest % 2];
        struct brute brute = {pattern, strlen(pattern) + 1, 0, {1, 2, 3, 4, 5, 6, 7, 8}, false};
        pursuit_zigzag_options asked = {.size = sizeof asked, .pattern = pattern};
        assert_int_equal(pursuit_zigzag_list(context, &asked, expect_permutation, &brute),
                         PURSUIT_OK);
        assert_false(next_match(&brute));
        for (; asked.modulus < 8; asked.modulus += 7) {
            char *count = pursuit_zigzag(context, &asked);
            assert_int_equal(strtoull(count, NULL, 10),
                             asked.modulus ? brute.seen % 7 : brute.seen);
            pursuit_free(count);
        }
    }
    pursuit_free(context);
}

static void expect_residue(pursuit_context *context, uint64_t n, const char *exact,
                           uint64_t modulus) {
    mpz_t right;
    mpz_init_set_str(right, exact, 10);
    char *count = pursuit_zigzag(
        context, &(pursuit_zigzag_options){
                     .size = sizeof(pursuit_zigzag_options), .n = n, .modulus = modulus});
    EXPECT(strtoull(count, NULL, 10) == mpz_fdiv_ui(right, modulus), "%lu --mod %lu: %s",
           (unsigned long)n, (unsigned long)modulus, count);
    pursuit_free(count);
    mpz_clear(right);
}

static const uint64_t moduli[] = {1,
                                  2,
                                  3,
                                  4,
                                  97,
                                  1000000007,
                                  1000000000000000000,
                                  4052555153018976267 /* 3^39 */,
                                  307444891294245705 /* 14 primes */,
                                  INT64_MAX,
                                  (uint64_t)1 << 63};

static bool expect_row(void *seed, uint64_t n, const char *exact) {
    pursuit_context *context = pursuit_context_new();
    char *count = pursuit_zigzag(
        context, &(pursuit_zigzag_options){.size = sizeof(pursuit_zigzag_options), .n = n});
    assert_string_equal(count, exact);
    for (size_t i = 0; i < COUNT_OF(moduli); i++)
        expect_residue(context, n, exact, moduli[i]);
    for (int i = 0; i < 10; i++)
        expect_residue(context, n, exact, 1 + (random_next(seed) >> (1 + random_below(seed, 62))));
    pursuit_free(count);
    pursuit_free(context);
    return true;
}

TEST(formulas_agree_with_the_triangle) {
    pursuit_context *context = pursuit_context_new();
    uint64_t seed = 1;
    assert_int_equal(
        pursuit_zigzag_table(
            context, &(pursuit_zigzag_options){.size = sizeof(pursuit_zigzag_options), .n = 300},
            expect_row, &seed),
        PURSUIT_OK);
    pursuit_free(context);
}

/* Large enough that the sieve works in several stretches. */
TEST(residues_agree_with_large_exact_counts) {
    pursuit_context *context = pursuit_context_new();
    for (uint64_t n = 70000; n < 70002; n++) {
        char *exact = pursuit_zigzag(
            context, &(pursuit_zigzag_options){.size = sizeof(pursuit_zigzag_options), .n = n});
        for (size_t i = 0; i < COUNT_OF(moduli); i++)
            expect_residue(context, n, exact, moduli[i]);
        pursuit_free(exact);
    }
    pursuit_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_short_pattern_agrees_with_trying_all),
                                       cmocka_unit_test(formulas_agree_with_the_triangle),
                                       cmocka_unit_test(residues_agree_with_large_exact_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
