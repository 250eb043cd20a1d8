/* What C does with each shape. calls.rs declares the same functions. */

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define PACKED __attribute__((packed))
#define ALIGNED(n) __attribute__((aligned(n)))
#define VECTOR(n) __attribute__((vector_size(n)))

typedef int64_t I;
typedef double D;

#define CALLS(T)                                                                       \
    static D take_##T(T *out, T value, I i, D d) { *out = value; return i + d; }       \
    static D take_last_##T(T *out, I i1, I i2, I i3, I i4, I i5, I i6, I i7, I i8,     \
                           D d1, D d2, D d3, D d4, D d5, D d6, D d7, D d8,             \
                           T value, I i, D d) { *out = value; return i + d; }          \
    static T give_##T(const T *value) { return *value; }                               \
    static void call_back_##T(T *value, T (*echo)(I, T, I, D)) { *value = echo(1, *value, 40, 2.5); }

#define ROW(T) { sizeof(T), _Alignof(T), (Call)take_##T, (Call)take_last_##T, (Call)give_##T, (Call)call_back_##T }

typedef void (*Call)(void);

struct calls {
    size_t size, align;
    Call take, take_last, give, call_back;
};
