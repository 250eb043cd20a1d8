/* What a header says beside its types. */

/** Frees it; see stop(). */
__attribute__((deprecated("use other"), warn_unused_result)) int release(void *p, int n);
#define let_go(p, n) release(p, n)

_Noreturn void stop(int code);
void stop(int code);
void halt(void) __attribute__((noreturn));
void on_failure(void (*fail)(const char *why) __attribute__((noreturn)));

typedef int (*visit)(void *user, const char *path, unsigned type);
struct walker { void (*(*find)(int key))(char found); int depth __attribute__((deprecated)); };

typedef struct { int a; } __attribute__((deprecated("use walker, which has a much longer story to tell"))) crawler;
typedef crawler *crawler_pointer;
struct holder { crawler old; };
enum __attribute__((deprecated)) season { SPRING };
#define FIRST_SEASON SPRING
void crawl(crawler *crawler, enum season season);

enum fruit {
    DAMSON __attribute__((deprecated)) = 0,
    PLUM = 0, /// < Purple.
    FIG, /** Soft. */
    /// Sour.
    LIME,
};

struct secret;
struct secret *reveal(void);

typedef void (*hook)(void *oldValue);
struct hooks { void (*each)(int L); };
void set_hook(void (*hook)(int L));
