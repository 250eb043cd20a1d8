/* Members whose types Rust lacks. */

#include <stdarg.h>
#include <stddef.h>

struct queue { _Atomic unsigned head, tail; unsigned mask; };
struct owner { int id; struct queue q; };
struct tagged { int kind; union { long i; long double ld; } u; };
struct arena { size_t used; max_align_t data[]; };

typedef float lanes __attribute__((vector_size(16)));
typedef char *text;
enum state { IDLE, BUSY };

struct atomics { char a; _Atomic _Bool b; _Atomic(text) c; _Atomic double d; _Atomic enum state e; _Atomic long long f[2]; };
struct numbers { char a; _Complex float b; _Complex long double c; lanes d[2]; __int128 e; };
struct __attribute__((packed)) cramped { char a; long double b; lanes c; };
struct logger { char level; va_list arguments; void (*print)(const char *, va_list); };
union either { _Complex double a; long double b; };
