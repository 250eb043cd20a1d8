/* What differs between 64-bit Linux on two machines, and Windows. Needs no system header. */

#ifdef _WIN32
#define SEPARATOR ';'
typedef void *descriptor;
int windows_only(void);
#else
#define SEPARATOR ':'
typedef int descriptor;
#endif

#define LARGEST (~0UL)
#define SHARED 1

struct same { int a; };

/** Written once. */
struct file {
    /** So is this. */
    long size;
    char kind;
#ifdef __aarch64__
    short extra;
#endif
    union { long offset; int line; } at;
    unsigned flag : 1;
    descriptor owner;
};

enum limit {
    FEW = 1,
    MANY = sizeof(long),
#ifndef _WIN32
    UNIX_ONLY = 9,
#endif
};

#if defined _WIN32
struct state { char a; };
#elif defined __aarch64__
union state { short a; };
#else
struct state { int a; char b __attribute__((aligned(32))); };
#endif

int open_file(struct file *file);
