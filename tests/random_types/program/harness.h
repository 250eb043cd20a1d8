/* The C side of the generated program. harness.rs says what each function is for. */

#include <string.h>

#include "types.h"

typedef int64_t I;
typedef double D;

#define WIDE(high, low) (__int128_t)((__uint128_t)(high) << 64 | (low))

static void scribble(void *memory, size_t size) {
    for (size_t index = 0; index < size; index++) {
        ((uint8_t *)memory)[index] = (uint8_t)(index * 167 + size * 13 + 91);
    }
}

#define SET_RECORD(place, R) \
    { R inner; scribble(&inner, sizeof inner); write_##R(&inner); memcpy((void *)&place, &inner, sizeof inner); }

#define READ(place, T) *out++ = place
#define READ_BOOL(place, T) *out++ = *(const uint8_t *)&place != 0
#define READ_BITS(place, T) { uint64_t bits = 0; memcpy(&bits, (const void *)&place, sizeof(T)); *out++ = bits; }
#define READ_RECORD(place, R) { R inner; memcpy(&inner, (const void *)&place, sizeof inner); out = read_##R(&inner, out); }

/* Each sets every bit of a member's value. A struct's are added to those that are set. */
#define MARK(place, T) memset((void *)&place, 0xff, sizeof(T))
#define MARK_BITFIELD(place, T) place = -1
#define MARK_RECORD(place, R) \
    { R inner; memcpy(&inner, (const void *)&place, sizeof inner); mark_##R(&inner); memcpy((void *)&place, &inner, sizeof inner); }

#define FUNCTIONS(R, offsets, writes, reads, marks) \
    __int128_t *layout_##R(__int128_t *out) { *out++ = sizeof(R); *out++ = _Alignof(R); offsets; return out; } \
    void write_##R(R *p) { writes; } \
    __int128_t *read_##R(const R *p, __int128_t *out) { reads; return out; } \
    void mark_##R(R *p) { marks; } \
    D take_##R(R *out, R value, I integer, D real) { memcpy(out, &value, sizeof value); return integer + real; } \
    D take_last_##R(R *out, I i1, I i2, I i3, I i4, I i5, I i6, I i7, I i8, D d1, D d2, D d3, D d4, D d5, D d6, D d7, D d8, \
                    R value, I integer, D real) { memcpy(out, &value, sizeof value); return integer + real; } \
    R give_##R(const R *p) { return *p; }
