#ifndef NATIVE_STRUCT_PREAMBLE
#define NATIVE_STRUCT_PREAMBLE
#ifdef __cplusplus
typedef decltype(sizeof 0) size_t;
typedef decltype((char *)0 - (char *)0) ptrdiff_t;
#define NATIVE_STRUCT_BOOL bool
#define NATIVE_STRUCT_FLEXIBLE 0
#define NATIVE_STRUCT_GLOBAL ::
#define NATIVE_STRUCT_ATOMIC(type) type
#define NATIVE_STRUCT_ALIGNED(n) alignas(n)
#define NATIVE_STRUCT_ALIGNOF(type) alignof(type)
#define NATIVE_STRUCT_ASSERT(actual, expected) static_assert(actual == expected, #actual)
#else
typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#define NATIVE_STRUCT_BOOL _Bool
#define NATIVE_STRUCT_FLEXIBLE
#define NATIVE_STRUCT_GLOBAL
#define NATIVE_STRUCT_ATOMIC(type) _Atomic(type)
#define NATIVE_STRUCT_ALIGNED(n) __attribute__((__aligned__(n)))
#define NATIVE_STRUCT_ALIGNOF(type) _Alignof(type)
#define NATIVE_STRUCT_ASSERT(actual, expected) _Static_assert(actual == expected, #actual)
#endif
#ifdef __CUDACC_RTC__
#define NATIVE_STRUCT_OFFSETOF(type, member) __INTADDR__(&((type *)0)->member)
#define NATIVE_STRUCT_UNLESS_NVRTC(type, bytes) bytes
#else
#define NATIVE_STRUCT_OFFSETOF(type, member) __builtin_offsetof(type, member)
#define NATIVE_STRUCT_UNLESS_NVRTC(type, bytes) type
#endif
#endif
