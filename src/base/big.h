/* Big numbers on a budget. GMP aborts when memory runs out, so its needs are charged beforehand. */
#ifndef PURSUIT_BASE_BIG_H
#define PURSUIT_BASE_BIG_H

#include "base/memory.h"

#include <gmp.h>

/* A growing array of numbers that start at zero. Starts zeroed. */
struct big_array {
    size_t count;
    mpz_t *items;
    size_t charged;
};

/* Grows to at least `count` numbers, and charges for `bits` in each. */
bool big_array_fit(pursuit_context *context, struct big_array *array, size_t count, size_t bits);
void big_array_free(pursuit_context *context, struct big_array *array);

/* Decimal text for pursuit_free. A fraction is reduced, and has no slash if it is whole. */
char *big_text(pursuit_context *context, const mpz_t number);
char *big_fraction_text(pursuit_context *context, const mpz_t numerator, const mpz_t denominator);

#endif
