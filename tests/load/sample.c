#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct { float x, y; } Point;

const char greeting[] = "hello";
int counter = 7;

int add(int a, int b) { return a + b; }
int add_v2(int a, int b) { return a + b + 2000; }
int old_only(void) { return 1; }
void bump(void) { counter++; }
double half(double value) { return value / 2; }
bool is_odd(const int *value) { return *value & 1; }
Point swap(Point point) { return (Point){point.y, point.x}; }
int (*adder(void))(int, int) { return add; }
int has(int value) { return value + 100; }
int load(void) { return 200; }
int type(void) { return 300; }
void quit(int status) { exit(status); }

int echo(int status) { return status; }
int echo_unnamed(int ignored, int status) { (void)ignored; return status; }
const char *explain(int status) { return status == 5 ? "too slow" : 0; }

int sum(int count, ...) {
    va_list values;
    va_start(values, count);
    double total = 0;
    while (count--) total += va_arg(values, double);
    va_end(values);
    return total;
}

int weigh(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k, int l, int m) {
    return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j + 11 * k + 12 * l + 13 * m;
}
