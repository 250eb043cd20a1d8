/* A small library, which library.c implements. */

#include <stdarg.h>
#include <stdlib.h>

typedef struct db db;
typedef struct statement statement;
db *db_open(void);
int step(statement *statement);

typedef struct array *array;
typedef const struct array *const_array;
struct uses { array a; const_array b; struct array *c; };
array array_new(int length);
int array_length(const_array array);

struct palette { int ncolors; int *colors; };
struct reversed { int *colors; int ncolors; int ID; };

enum access { ACCESS_READ = 1 << 0, ACCESS_WRITE = 1 << 1 };
enum side { LEFT, RIGHT, BOTH };

/** The name that C programmers write calls the newest version. */
int list(void);
int list_v3(void);
#define list list_v3
int sum_v2(int a, int b);
#define sum(a, b) sum_v2(a, b)
int labelled(void) __asm__("labelled_v2");

int total(int count, ...);
int total_of(int count, va_list numbers);
int apply(int each(int), const int numbers[2]);
struct pair { int a; float b; };
struct pair swap(struct pair pair);
int load(int self, int type, int LEFT, int);

extern int calls;
extern const char title[];
extern _Thread_local int own;
static inline int twice(int x) { return 2 * x; }
