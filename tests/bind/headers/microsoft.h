/* Types that Microsoft's C lays out differently from GNU C. */

struct by_type { char a : 3; int b : 5; short c : 2, d : 15; char e; };
struct zero_width { char a; int : 0; char b : 1; long long : 0; char c; };
union bit_union { int a : 3; char b; };

#pragma pack(push, 1)
struct __attribute__((aligned(8))) kept { char a; };
struct tight { char a; int b : 3; char c; struct kept d; };
#pragma pack(pop)

enum wrapped { SMALL = 1, LARGE = 0x80000000 };

struct base { int id; };
typedef struct { short x, y; } point;
struct derived { char kind; struct base; point; enum wrapped wrapped : 2; };
