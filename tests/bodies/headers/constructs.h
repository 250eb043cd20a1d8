/* Each function and macro here is translated, passes clippy, and is compared with C. */
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum colour { RED, GREEN = 5, BLUE };
typedef enum { DOWN = -1, UP = 1 } direction;
enum { SLOTS = 8 };
#define SCALE 2.5
#define HIGH (1u << 31)

typedef struct { int x, y; } point;
struct bits { unsigned a : 3; int b : 5; bool on : 1; enum colour colour : 4; uint64_t big : 40; };
struct __attribute__((packed)) wire { char kind; uint32_t length; uint16_t ports[2]; point at; };
union word { uint32_t whole; uint8_t bytes[4]; float real; };
struct node {
    struct node *next;
    point corners[2];
    struct { short low, high; } range;
    union { long number; char *text; };
    bool flag;
    volatile uint32_t status;
    atomic_uint count;
    int (*visit)(int);
    int type, self;
};
struct packet { uint16_t size; uint8_t data[]; };
typedef uint32_t __attribute__((aligned(1))) loose32;

static const uint8_t squares[SLOTS] = {0, 1, 4, 9, 16, 25, 36, 49};
static const short sparse[100] = {[3] = -7, [50] = 1};
static const point path[] = {{1, 2}, {.y = 4}};
static const char grid[2][3] = {"ab", {'c'}};
static const struct bits preset = {7, -3, true, BLUE, 0x123456789};
#define ORIGIN ((point){3, -4})
#define WIRE ((struct wire){.length = 7, .ports = {80, 443}, .at.y = 1})

/* Arithmetic */
static inline unsigned char wraps(unsigned char a, unsigned char b) { return a * b - 3; }
static inline unsigned negates(unsigned a) { return -a + ~a * 3u; }
static inline int promotes(signed char a, unsigned short b) { return (a >> 1) + (b << 4) - (a < b); }
static inline int mixes(int a, unsigned b, long c) { return (a < b) + (c < b) * 2 + (a / 7 == c % 5); }
static inline size_t rounds(size_t size, int to) { return (size + to - 1) & ~(size_t)(to - 1); }
static inline double scales(float a, int b) { return a * SCALE + b / 3 - (a > b ? 0.5f : -a); }
static inline int truncates(double a) { return (short)a + (unsigned char)(a / 4); }
static inline bool is_set(unsigned a, bool b) { return (a & HIGH) && !b; }
static inline unsigned __int128 widens(uint64_t a, uint64_t b) { return (unsigned __int128)a * b + 1; }
static inline int elvis(int a, int b) { return a ?: b; }
static inline direction turns(direction d, enum colour c) { return c == GREEN ? -d : DOWN; }
static inline size_t measures(void) {
    return sizeof(struct node) + sizeof squares + _Alignof(point) + offsetof(struct node, range.high);
}
static inline int selects(long a) { return _Generic(a, long: 1, default: 2) + __builtin_choose_expr(0, 8, 4); }
static inline int recurses(unsigned char n);
static inline int bounces(unsigned char n) { return n ? recurses(n - 1) + 2 : 0; }
static inline int recurses(unsigned char n) { return n ? bounces(n / 2) + 1 : 1; }
static inline int guarded(int a) { const int none = 0; return none ? a / none : a; }
static inline int shadows(int type) { int match = type; { int match = 2; type ^= match; } return match ^ type; }

/* Order */
static inline int sequences(int a) { int b = (a++, a ^ 2); b ^= --a; return b ^ a; }
static inline int bump(int *p) { return *p = (*p & 0xff) + 1; }
static inline int short_circuits(int *p, int a) { return (a && bump(p)) || bump(p + 1); }
static inline int adds_after_call(int *p) { return *p += bump(p); }
static inline int calls_once(int *p, short a) { int b = p[1] = a + bump(p); return b; }
static inline void copies(char *to, const char *from, unsigned char n) { while (n--) *to++ = *from++; }
static inline int chains(struct bits *p, int a) { int b; return b = p->b = a, b; }

/* Control */
static inline int counts(unsigned a) {
    int total = 0;
    for (int i = 0; i < 32; i++) {
        if (!(a >> i & 1)) continue;
        if (i > 28) break;
        total += i;
    }
    return total;
}
static inline int digits(uint64_t a) { int n = 0; do n++; while (a /= 10); return n; }
static inline int names(enum colour c) {
    switch (c) {
    case RED: return 10;
    case GREEN: case BLUE: return 20;
    default: return -1;
    }
}
static inline int falls(int a) {
    int r = 0;
    switch (a) {
    case 1: r += 1;
    default: r += 2;
    case 3 ... 5: r += 4; if (a == 4) break;
    case -1: r += 8; break;
    case 7: { int t = a * 2; r = t; }
    }
    return r;
}
static inline int skips(unsigned a) {
    int r = 0;
    while (a) {
        unsigned low = a & 3;
        a >>= 2;
        switch (low) { case 0: continue; case 1: r++; break; case 2: r += 5; break; }
        r ^= 64;
    }
    return r;
}
static inline int labelled(unsigned char a) {
    int r = 0;
    while ((long long)r < a) switch (++r & 3) { case 1: if (r > 40) break; continue; default: r++; }
    return r;
}
static inline int once(int a) { do { if (a & 1) break; a ^= 6; } while (0); return a; }
static inline int larger(int a, int b) { return ({ int c = a & 0xffff; c > b ? c : b; }); }

/* Memory */
static inline void packs(struct bits *p, int a) { p->a = a; p->b -= a & 63; p->on = a & 4; p->colour = a; p->big++; }
static inline int unpacks(const struct bits *p) { return p->a - 5 + p->b + p->on + (p->colour == BLUE); }
static inline uint32_t loose(struct wire *p, int i) { p->ports[i & 1] += 3; p->at.y = i; return p->length++; }
static inline uint32_t realigned(char *p) { return ++*(loose32 *)(p + 1); }
static inline int walks(struct node *p) { return p->next && p->next->next == p ? p->next->type : p->self; }
static inline void nests(struct node *p, point a) { p->corners[1] = a; p->range.high = a.x; p->number = -1; p->flag = a.y; }
static inline uint32_t polls(struct node *p) { p->status |= 2; return p->status; }
static inline uint8_t last(const struct packet *p) { return p->data[p->size & 31]; }
static inline ptrdiff_t spans(const int *a, unsigned char n) { const int *b = a + n; return b - a + (b > a); }
static inline void *steps(void *p, signed char n) { return (char *)p - n; }
static inline uintptr_t aligns(const void *p) { return (uintptr_t)p & ~(uintptr_t)127; }
static inline struct node *owner(point *p) { return (struct node *)((char *)p - offsetof(struct node, corners)); }
static inline bool can_visit(struct node *p) { return p->visit != NULL; }
static inline int aliases(int a) { int b = a & 255, *p = &b; b += 1; *p *= 2; return bump(&b) + b; }
static inline bool toggles(bool a) { bool *p = &a; *p = !a; return a; }
static inline point flips(point a) { return (point){.x = a.y, .y = a.x}; }
static inline int sums(int a) { int all[4] = {a & 255, 2}; all[3] = all[0] + 1; return all[a & 3] + flips(ORIGIN).x; }
static inline int lends(int a) { return bump(&(int){a}) + bump((int[]){1, a} + 1); }
static inline int builds(int a) { struct wire w = WIRE; w.at.x = a; w.ports[1]--; return w.at.x ^ w.ports[1]; }
static inline int tables(unsigned i) {
    static const char odd[] = {1, 3, 5};
    const uint8_t *p = squares;
    return p[i % SLOTS] + sparse[i % 100] + path[i & 1].y + odd[i % 3] + "a\0c"[i & 3] + preset.b;
}
static inline uint8_t puns(float a) { union word w; w.real = a == a ? a : 0; return w.bytes[3]; }
static inline float own_union(uint32_t a) { union { uint32_t bits; float real; } u = {a}; u.bits ^= HIGH; return u.real; }
static inline uint32_t through_libc(const void *p) { uint32_t a; memcpy(&a, p, sizeof a); return a + strlen("a\"\xff"); }

/* Builtins and atomics */
static inline int bit_counts(unsigned a, uint64_t b) {
    return __builtin_clz(a) + __builtin_ctzll(b | 256) + __builtin_popcountl(b) + __builtin_ffs(a) + __builtin_parity(a);
}
static inline uint32_t swaps(uint32_t a) { return __builtin_bswap32(a) ^ __builtin_bswap16(a) ^ __builtin_rotateleft32(a, a); }
static inline int expects(int a) { if (__builtin_expect(a > 9, 0)) __builtin_unreachable(); return __builtin_abs(a); }
static inline int classifies(double a) { return __builtin_isnan(a) + 2 * (__builtin_fabs(a) == __builtin_inf()); }
static inline int64_t saturates(int64_t a, int64_t b) { int64_t c; return __builtin_add_overflow(a, b, &c) ? INT64_MAX : c; }
static inline bool overflows(uint64_t a, int b, short *c) { return __builtin_mul_overflow(a, b, c); }
static inline unsigned counts_up(struct node *p) { p->count += 2; p->count++; return p->count; }
static inline unsigned publishes(struct node *p, unsigned a) {
    atomic_store_explicit(&p->count, a, memory_order_release);
    atomic_thread_fence(memory_order_seq_cst);
    return atomic_fetch_sub_explicit(&p->count, 9, memory_order_acq_rel) + atomic_exchange(&p->count, 1);
}
static inline int claims(int *p, int a) { return __atomic_compare_exchange_n(p, &a, 5, 0, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED) ? -1 : a; }
static inline long old_style(long *p) { return __sync_add_and_fetch(p, 3) ^ __sync_val_compare_and_swap(p, 3, 4) ^ __atomic_or_fetch(p, 8, 0); }
static inline struct node *follows(struct node *p) { return __atomic_load_n(&p->next, __ATOMIC_CONSUME); }

/* Macros */
#define PASTE(a, b) a##b
#define FIRST(first, ...) first
#define TWICE(x) ((x) + (x))
#define CLAMP(x, low, high) ((x) < (low) ? (low) : (x) > (high) ? (high) : (x))
#define FOURCC(a, b) ((uint8_t)(a) | (unsigned)(b) << 24)
#define HALVES(x) ((x) * 0.5)
#define WIDE(x) ((uint64_t)(x) >> 40)
#define ROUNDED(size) PASTE(rou, nds)(size, FIRST(16, 32))
#define FLIPPED(a) flips(a).x
#define RANGE(n) ((n)->range.high - (n)->range.low)
#define READ16(p) (((const uint8_t *)(p))[0] << 8 | ((const uint8_t *)(p))[1])
#define WRITE16(p, v) do { ((uint8_t *)(p))[0] = (v) >> 8; ((uint8_t *)(p))[1] = (v); } while (0)
#define STORE(p, v) (*(p) = (long long)(v))
#define RESET(n) { (n)->flag = false; (n)->text = NULL; }
#define AT(x, y) ((point){x, y})
#define NOTHING() ((void)0)
#define BARRIER() __asm__ __volatile__("" ::: "memory")
#define WALKS(p) walks((struct node *)(p))
#define IS_NAN(x) __builtin_isnan(x)
#define RELEASE(p) do { __sync_sub_and_fetch((int *)(p), 1); __atomic_add_fetch((int *)(p) + 1, 2, 0); } while (0)
#define tally counts
