/* Valid C that is easy to get wrong. Each is translated, compiles, and is compared with C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum answer { None, Some, Ok };
enum huge { FAR = 0x80000000u };
enum { NEGATIVE = -5 };
typedef struct opaque *handle;
typedef unsigned char key[4];
typedef char name[3];
typedef int (*callback)(int);
typedef struct { int ncount, count; enum { OFF, ON } state; struct { int a; } list[2]; key key; } table;
struct outer { table table; union { struct { char a, b; }; short both; }; handle handle; callback callback; };
struct __attribute__((packed)) tight { char pad; struct { int inner[2]; } named; uint64_t bits : 33; };
#define UNBRACKETED 1 + 2
#define NAMED_LIKE_A_LOCAL 7
static const int fixed = 9;
static const char greeting[] = "hi";
static const name names[1] = {"ab"};
static const char *const words[] = {"a", "bc"};
static const float weights[3] = {0.1, 1, -0.0};
static const bool truths[2] = {true};
static const struct outer nested = {.table = {.count = 2, .state = ON, .list[1].a = 3}, .b = 4};

static inline int unbracketed(int a) { return (a & 255) * UNBRACKETED * 3; }
static inline int keywords(int fn, int self, int _, int Err) { int crate = fn ^ self, loop = _; return crate ^ loop ^ Err ^ Ok; }
static inline int hides(int hides, int keywords, int answer) { return hides ^ keywords ^ answer; }
static inline long extremes(long a) { return (a & -9223372036854775807L - 1) | (FAR >> 1) | (a < NEGATIVE) | (FAR > a); }
static inline int never_negative(unsigned a, unsigned char b) { return (a >= 0) + (b < 256) + (b == -1) + (a == -1); }
static inline int not_less(double a, double b) { return !(a < b) + 2 * !(a != b) + 4 * !a; }
static inline float rounds_once(int a) { return 16777217 + (float)(a & 1) + (float)0.1 + 1 / 3; }
static inline int narrows(long a) { return (signed char)(unsigned short)a + (long)(unsigned)(int)a % 7 + (bool)(a & 256); }
static inline unsigned char compounds(unsigned char a, double b) { a += b; a >>= 1L; a *= 1.5f; return a /= -1; }
static inline bool booleans(bool a, int b) { a++; a ^= b; a -= 1; return a | (b & 2); }
static inline __int128 wide(__int128 a) { return (a >> 70) + ((unsigned __int128)-1 >> 100) + (a < 0); }
static inline int constants(int i) { return fixed + greeting[i & 1] + names[0][1] + words[i & 1][0] + truths[i & 1] + sizeof words + nested.both; }
static inline int by_address(void) { const int *p = &fixed; const table *t = &nested.table; return *p + t->list[1].a; }
static inline int clashes(table *t, key k) { t->state = ON; t->list[k[0] & 1].a = t->count; return t->ncount ^ t->key[1] ^ (t->state == OFF); }
static inline int anonymous(struct outer *p) { p->b = 1; p->table.state = !p->table.state; return p->both + (1)[p->table.key]; }
static inline int handles(struct outer *p, handle h) { p->handle = h ? h : (handle)p; return p->handle == h || !p->callback; }
static inline void *erases(struct outer *p) { p->callback = (callback)p->handle; return (void *)p->callback; }
static inline uint64_t tightly(struct tight *p, int i) { p->named.inner[i & 1] = i; return p->bits -= 1; }
static inline int tight_copy(int i) { struct tight t = {.named.inner = {i}, .bits = -1}; return t.named.inner[0] ^ (t.bits >> 32); }
static inline size_t old_offsetof(void) { return (size_t) & ((struct outer *)0)->handle; }
static inline const char *mixes_const(char *a, const char *b, int c) { return c ? a : c > 1 ? NULL : b; }
static inline int two_dimensions(int i) { int m[2][3] = {{1}, [1][2] = i}; int (*row)[3] = m + 1; return (*row)[2] ^ m[0][0]; }
static inline void *void_steps(void *p, unsigned char n) { p += n; return p - 1; }
static inline int falls_off(int a) { if (a | 1) return 1; }
static inline void returns_void(int *p) { if (!p) return; *p = 1; return (void)(p[1] = 2); }
static inline int unused(int a, int b) { int c = a; (void)b; c = 4; a; return 1; }
static inline int only_counts(int a) { int n = 0; n += 1; return a; }
static inline int dead_code(int a) { for (;;) { return a; a++; } while (0) a--; return 0; }
static inline int only_default(int a) { switch (a) { default: a ^= 1; } switch (a) {} switch (a & 1) case 1: a ^= 2; return a; }
static inline int by_boolean(bool a, char b) { switch (a) { case 1: return 5; } switch (b) { case 300: case -1: return 6; } return 7; }
static inline int leaves_early(int a) { int b = ({ if (a > 3) return 9; a; }); return b; }
static inline int commas(int a) { int i, j; for (i = 0, j = 5; i < j; i++, j--) a ^= i ? j : (j, 3); return a; }
static inline int picks(int *p, int a) { a ? p[0]++ : p[1]--; a || (p[2] = 1); return (a ? p : p + 1)[0]; }
static inline int reads_field(int a) { return (a ? nested : (struct outer){.a = 3}).a + ((table){.key = {1, 2}}).key[a & 1]; }
static inline int in_dead_branch(int a) { return sizeof(long) > 8 ? a << 40 : 0 && a / 0; }
static inline int wide_text(int i) { return L"aé"[i & 1] + u"b"[0] + __func__[0]; }
