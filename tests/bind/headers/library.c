#include "library.h"
#undef list

struct array { int length; };
int calls = 40;
const char title[] = "small";

db *db_open(void) { return 0; }
array array_new(int length) { static struct array one; one.length = length; return &one; }
int array_length(const_array array) { return array->length; }
int list(void) { return 1; }
int list_v3(void) { calls++; return 3; }
int sum_v2(int a, int b) { return a + b; }
int labelled(void) { return 2; }
int apply(int each(int), const int numbers[2]) { return each(numbers[0]) + each(numbers[1]); }
struct pair swap(struct pair pair) { return (struct pair){ pair.b, pair.a }; }
int load(int a, int b, int c, int d) { return a + b + c + d; }

int total(int count, ...) {
    va_list numbers;
    va_start(numbers, count);
    int total = 0;
    while (count--) total += va_arg(numbers, int);
    va_end(numbers);
    return total;
}
