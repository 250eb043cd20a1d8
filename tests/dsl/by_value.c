#include <stdint.h>

#define SAME(m) (first.m == expected->m && second.m == expected->m)
#define SHAPE(T, same)                                                   \
    int check_##T(T first, const T *expected, T second) { return same; } \
    T echo_##T(int a, double b, T value, double c, int d) {              \
        static const T zero;                                             \
        return a == 1 && b == 2 && c == 3 && d == 4 ? value : zero;      \
    }

typedef struct { float a; } OneFloat;
typedef struct { float a[3]; } ThreeFloats;
typedef struct { double a, b; } TwoDoubles;
typedef struct { float a; double b; } FloatDouble;
typedef struct { double a; float b; } DoubleFloat;
typedef struct { uint8_t a; double b; } ByteDouble;
typedef struct { double a; int32_t b; } DoubleInt;
typedef struct { uint8_t a; float b; } ByteFloat;
typedef struct { float a; void *b; } FloatPointer;
typedef struct { uint8_t a; uint16_t b; } ByteShort;
typedef struct { uint16_t a; ByteShort b; } NestedShorts;
typedef struct { OneFloat a; struct { double c; } b; } NestedFloat;
typedef struct { uint8_t a; double b[4]; } Large;
typedef struct __attribute__((packed)) { uint8_t a; double b; } Packed;
typedef struct __attribute__((aligned(16))) { float a[3]; } Vector;
typedef struct { uint32_t a : 3; float b; double c; } Bits;
typedef struct __attribute__((packed)) { uint8_t a; uint32_t b : 30; } PackedBits;
typedef union { float a; int32_t b; } FloatOrInt;
typedef union { float a[3]; double b; } FloatsOrDouble;

SHAPE(OneFloat, SAME(a))
SHAPE(ThreeFloats, SAME(a[0]) && SAME(a[2]))
SHAPE(TwoDoubles, SAME(a) && SAME(b))
SHAPE(FloatDouble, SAME(a) && SAME(b))
SHAPE(DoubleFloat, SAME(a) && SAME(b))
SHAPE(ByteDouble, SAME(a) && SAME(b))
SHAPE(DoubleInt, SAME(a) && SAME(b))
SHAPE(ByteFloat, SAME(a) && SAME(b))
SHAPE(FloatPointer, SAME(a) && SAME(b))
SHAPE(ByteShort, SAME(a) && SAME(b))
SHAPE(NestedShorts, SAME(a) && SAME(b.b))
SHAPE(NestedFloat, SAME(a.a) && SAME(b.c))
SHAPE(Large, SAME(a) && SAME(b[3]))
SHAPE(Packed, SAME(a) && SAME(b))
SHAPE(Vector, SAME(a[0]) && SAME(a[2]))
SHAPE(Bits, SAME(a) && SAME(b) && SAME(c))
SHAPE(PackedBits, SAME(a) && SAME(b))
SHAPE(FloatOrInt, SAME(b))
SHAPE(FloatsOrDouble, SAME(a[0]) && SAME(a[2]))
