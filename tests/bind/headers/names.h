/* Names that Rust or the generated items cannot use as they are. */

typedef unsigned char u8;
typedef short u32;
typedef int bool_like;
typedef unsigned long DWORD;

struct keywords { int type, match, fn, self, Self, crate, super, gen, _; unsigned in : 1, move : 2; struct { int loop; } ref; };
struct clashes { int x, X, nx, ID, _1, set_x, x_mut, clear, set, layout, zeroed, a$b; struct { int b, C; } a; int a_b; };
struct bit_clashes { unsigned A : 1, nA : 1, try_set_A : 1, as_bytes : 1; };

struct twin { int a; };
typedef char twin;
struct rival { int a; };
typedef struct { char b; } rival;
typedef struct same { twin a; struct twin b; rival c; struct rival d; } same;
typedef struct tagged_s { u8 a; u32 b; DWORD c; } tagged, *tagged_pointer;

struct match { int a; };
struct self { int a; };
struct str { int a; };
struct c_int { int a; };
struct core { int a; };
struct Option { void (*call)(void); };
struct Result { int a; };
struct CBool { _Bool a; };
struct Flexible { int a; int b[]; };

enum state { name, type, lower_case };
enum value { VALUE };
enum u64 { WIDE };
struct uses_enums { enum state state; enum value value; };

struct shadowed { union { int handler; } inner; };
#define handler inner.handler
