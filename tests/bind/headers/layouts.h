/* Layouts that the plain declaration would get wrong. Needs no system header. */

#define PACKED __attribute__((packed))
#define ALIGNED(n) __attribute__((aligned(n)))

struct plain { char a; int b; short c[2][3]; double d; };
union overlay { char bytes[5]; int word; };
struct empty {};
union empty_union {};

struct PACKED tight { char a; int b; };
struct PACKED ALIGNED(4) tight_aligned { char a; int b; };
struct ALIGNED(64) line { int a; };
struct PACKED holds_aligned { char a; struct line line; };
struct PACKED shallow { char a; struct { char b; int c; } inner; union { char d[5]; int e; }; char f; };
struct one_packed_member { char a; int b PACKED; long long c; };
struct packed_inline { char a; struct PACKED { char b; int c; } inner; int d; };
struct PACKED aligned_in_packed { char a; int b ALIGNED(8); char c; short d; };
#pragma pack(push, 2)
struct pack_two { char a; int b; struct { char c; long long d; } inner; };
#pragma pack(pop)

typedef int wide_int ALIGNED(16);
typedef long long loose_long ALIGNED(2);
typedef int same_int ALIGNED(4);
struct aligned_members { char a; _Alignas(32) int b; wide_int c; same_int d; };
struct loose { char a; loose_long b; };
struct aligned_inline { char a; struct ALIGNED(16) { int b; } inner; union ALIGNED(8) { char c; }; char d; };
typedef struct { int a[4]; } aligned_by_typedef ALIGNED(16);

enum sign { NEGATIVE = -1, ZERO, POSITIVE };
enum PACKED small { SMALL = 200 };
enum large { LARGE = 0x80000000u, LARGER };
struct bits { unsigned a : 1, b : 3, : 4; int c : 8; _Bool d : 1; enum sign e : 2; };
struct shared_bytes { char a; unsigned b : 12; char c; unsigned d : 20; char e; };
struct mixed_bits { unsigned char a : 3; unsigned b : 20; unsigned short c : 7; long long d : 40; };
struct PACKED straddle { unsigned char a : 7; unsigned b : 30; unsigned long long c : 63; char d; };
struct zero_width { char a : 1; int : 0; char b : 1; long long : 64; char c; };
union bit_union { unsigned a : 3; short b : 9; char c; };
struct nested_bits { char a; struct { unsigned b : 3; enum { OFF, ON } c : 2; } inner; };

struct flexible { int count; char kind; short items[]; };
struct PACKED packed_flexible { char count; int items[0]; };
struct flexible_union { int count; union { int one; struct { struct {} empty; int many[]; }; }; };

typedef struct opaque *handle;
typedef const struct opaque *const_handle;
typedef struct hidden hidden;
typedef int visit(const char *const *, struct plain, ...);
typedef long double (*wide_function)(long double);
typedef struct { int a; } *pointer_only, array_only[2];
struct pointers {
    struct pointers *next;
    handle handle;
    const_handle const_handle;
    const hidden *hidden;
    void (*by_value)(hidden);
    const int (*rows)[3];
    long double *wide;
    visit *visit;
    void (*table[2])(int list[], void each(void));
    long double (*undeclarable)(long double);
    int (*old)();
    struct { int a; struct { char b; } more[2]; } list[3], *first, single;
    enum { RED, GREEN } colour;
    volatile enum small size;
    enum large large;
};
