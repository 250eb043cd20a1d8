/* Each kind of constant. */

#include <stddef.h>
#include <stdint.h>

struct request { unsigned mode; char name[8]; };
typedef struct window *window;
typedef void (*destructor)(void *);
enum colour { RED, GREEN = 4, BLUE };

/** The first mode. */
enum { MODE_READ = 1, MODE_WRITE = 2 };
enum { HUGE_MODE = 0x100000000 };
enum { FOR_IFDEF = 3 };
#define FOR_IFDEF FOR_IFDEF

/// How long a name is.
/// In bytes.
#define NAME_LENGTH ((int)8)
#define REQUEST_GET (0x80000000u | (sizeof(struct request) << 16) | 7) /**< Reads one. */
#define NAME_AT offsetof(struct request, name)
#define INLINE_SIZE sizeof(struct { char a[3]; short b; })
#define SHIFT(bits) (1 << (bits))
#define FROM_MACRO SHIFT(3) \
    + 1
#define MINUS -1
#define LEAST (-9223372036854775807LL - 1)
#define ALL (~0ULL)
#define WIDEST (~(unsigned __int128)0 >> 1)
#define NARROW ((uint8_t)300)
#define FIXED UINT64_C(5)
#define LETTER 'a'
#define YES ((_Bool)2)
#define FAVOURITE ((enum colour)4)
#define lower_case 1
#define type 2
#define REDEFINED 1
#undef REDEFINED
#define REDEFINED 2
#define GONE 1
#undef GONE

#define TENTH 0.1
#define SHORT_TENTH 0.1f
#define PI 3.14159265358979323846
#define MINUS_ZERO (-0.0)
#define ENDLESS __builtin_inff()
#define NO_NUMBER __builtin_nan("")

#define VERSION "1.2"
#define JOINED "v" VERSION "\t\"\\\377" "0"
#define UNICODE "größe"
#define CHOSEN (sizeof(int) > 2 ? "wide" : "narrow")
#define TAIL ("prefix-tail" + 7)
#define TWO_TEXTS "a\0b"
#define WIDE_TEXT u"a€"

#define FAILED ((void *)-1)
#define NO_WINDOW ((window)0)
#define KEEP ((destructor)0)
#define COPY ((destructor)-1)

static const long long STATIC = 1LL << 40;
static const float STATIC_HALF = 1 / 2.0f;
static const char STATIC_TEXT[] = "array";
static const char STATIC_BRACED[] = { "braced" };
static const char *const STATIC_LIST[] = { "first" };
static const char *const STATIC_POINTER = "pointer";

extern int variable;
static int counter = 1;
static const struct request STATIC_REQUEST = { 1 };
#define EMPTY
#define OPEN {
#define STATEMENT ({ int a = 1; a; })
#define AFTER_OPEN 5
#define KEYWORD unsigned
#define CHANGING (variable + 1)
#define PLACE (&variable)
#define HERE __LINE__
#define BY_ZERO (1 / 0)
#define TWO_NUMBERS 1, 2
#define PRECISE 0.1L
#define LAST 9
