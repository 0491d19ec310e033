#include "base/big.h"

bool big_array_fit(pursuit_context *context, struct big_array *array, size_t count, size_t bits) {
    enum { OVERHEAD = 32 };
    size_t bytes;
    if (__builtin_mul_overflow(MAX(count, array->count), bits / 8 + OVERHEAD, &bytes))
        bytes = SIZE_MAX;
    if (bytes > array->charged) {
        if (!charge(context, bytes - array->charged))
            return false;
        array->charged = bytes;
    }
    if (!RESERVE(context, array->items, count))
        return false;
    while (array->count < count)
        mpz_init(array->items[array->count++]);
    return true;
}

void big_array_free(pursuit_context *context, struct big_array *array) {
    for (size_t i = 0; i < array->count; i++)
        mpz_clear(array->items[i]);
    pursuit_free(array->items);
    refund(context, array->charged);
    *array = (struct big_array){0};
}

char *big_text(pursuit_context *context, const mpz_t number) {
    char *text = NEW(context, char, mpz_sizeinbase(number, 10) + 2);
    return text ? mpz_get_str(text, 10, number) : NULL;
}

char *big_fraction_text(pursuit_context *context, const mpz_t numerator, const mpz_t denominator) {
    char *text =
        NEW(context, char, mpz_sizeinbase(numerator, 10) + mpz_sizeinbase(denominator, 10) + 3);
    if (!text)
        return NULL;
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_num(fraction, numerator);
    mpq_set_den(fraction, denominator);
    mpq_canonicalize(fraction);
    mpq_get_str(text, 10, fraction);
    mpq_clear(fraction);
    return text;
}
