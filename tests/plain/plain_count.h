/* Plans counted and listed in the most obvious way. */
#ifndef PURSUIT_TESTS_PLAIN_PLAIN_COUNT_H
#define PURSUIT_TESTS_PLAIN_PLAIN_COUNT_H

#include "plain/plain_hunt.h"

#include <gmp.h>

void plain_count(const struct plain_hunt *hunt, unsigned hunters, unsigned most_days, mpz_t count);

/* Writes up to `most` plans, shorter first and then in board order, each as `most_days` sets of
 * boxes padded with empty ones. Returns how many. */
size_t plain_list(const struct plain_hunt *hunt, unsigned hunters, unsigned most_days,
                  places *plans, size_t most);

#endif
