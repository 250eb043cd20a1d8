/* Declarations whose plain reading gives a wrong call, size or type. */

#include <stddef.h>

long fill(void *const buffer __attribute__((pass_object_size(0))), int byte);
int either(int) __attribute__((overloadable));
int either(float) __attribute__((overloadable));
int again(void) __attribute__((returns_twice));
void forbidden(void) __attribute__((error("no")));
int quoted(void) __attribute__((deprecated("_Noreturn \" __attribute__((error"), pure));

const unsigned WRAP_MODE = 0x24u;
int tentative;
inline int twice(int a) { return 2 * a; }
int thrice(int a) /* has a body */ { return 3 * a; }
int offered(int a);
extern inline __attribute__((gnu_inline)) int offered(int a) { return a; }

int bare(int a) __asm__("bare");

int diff(int a, int b);
int diff_v2(int b, int a);
#define diff(a, b) diff_v2(b, a)
#define difference diff
#define minus(a, b) diff(a, b)

static const char PADDED[8] = "ab";
static const char EXACT[2] = "ab";
static const char ROWS[1][3] = { "ab" };
#define GREETING L"hi"
int say(const wchar_t *text);

#define PAGE ((size_t)4096)
#define PAGE_MASK (PAGE - 1)
#define NO_INDEX ((size_t)-1 + 0)
#define IS_SMALL (PAGE < 2)
#define INT_SIZE sizeof(int)
enum { NARROW = 1, BROAD = 0x100000000 };

enum format { FORMAT_FIRST = 1, FORMAT_A = 1, FORMAT_B };
#define FORMAT_NATIVE FORMAT_B

enum later : unsigned short;
int takes(enum later value);

struct odd { unsigned _BitInt(9) bits : 4; int count; };
