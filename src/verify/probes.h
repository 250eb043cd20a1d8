/* Each probe is one line. It either fails to compile or leaves a record in the object file:
   MAGIC, its line, a count, and that many figures. src/verify/probes.rs reads them. */

#define NS_MAGIC 0x9d3c51e6a7f20b84ULL
#define NS_SAME __builtin_types_compatible_p
#define NS_IS(e, ...) NS_SAME(__typeof__(e), __VA_ARGS__)
#define NS_CHOOSE __builtin_choose_expr
#define NS_AT_LINE(probe, ...) NS_EXPAND(probe, __LINE__, __VA_ARGS__)
#define NS_EXPAND(probe, line, ...) probe(line, __VA_ARGS__)

#define NS_FIGURES(...) NS_AT_LINE(NS_FIGURES_AT, __VA_ARGS__)
#define NS_FIGURES_AT(n, ...) const unsigned long long native_struct_##n[] = {NS_MAGIC, n, __VA_ARGS__};

/* Compiles if the type is complete. The function keeps a tag that it invents to itself. */
#define NS_COMPLETE(type) NS_AT_LINE(NS_BLOCK_AT, (void)sizeof(type))
/* Compiles if the name is a typedef, since only then is the parameter a function. An undeclared
   name would tell as much, but gcc takes long to suggest spellings for it. */
#define NS_TYPEDEF(name) NS_AT_LINE(NS_BLOCK_AT, _Static_assert(!NS_SAME(void(int(name)), void(int)), ""))
#define NS_BLOCK_AT(n, ...) void native_struct_##n(void) { __VA_ARGS__; }

/* The bytes of a value. A count of 0 is followed by their offset in the record and their number. */
#define NS_IMAGE(...) NS_AT_LINE(NS_IMAGE_AT, __VA_ARGS__)
#define NS_IMAGE_AT(n, e, ...) \
    const struct native_struct_##n { unsigned long long ns_head[5]; __typeof__(e) ns_value; } \
    native_struct_##n = { \
        {NS_MAGIC, n, 0, __builtin_offsetof(struct native_struct_##n, ns_value), sizeof(e)}, \
        {__VA_ARGS__}};

/* What src/verify/shape.rs decodes. ns_t points to the type of e; ns_v to the same, but to int for
   void; ns_d to what that decays to; ns_p is ns_d's target if that is a pointer, whose class is 5.
   They are variables because gcc takes quadratic time over many typedefs of one type. */
#define NS_SHAPE(...) NS_AT_LINE(NS_SHAPE_AT, __VA_ARGS__)
#define NS_SHAPE_AT(n, e, offset) \
    extern __typeof__(e) *ns_t##n; \
    extern __typeof__(NS_CHOOSE(NS_IS(*ns_t##n, void), (int *)0, ns_t##n)) ns_v##n; \
    extern __typeof__((void)0, *ns_v##n) *ns_d##n; \
    enum { ns_class##n = __builtin_classify_type(*ns_d##n) }; \
    enum { ns_decays##n = ns_class##n == 5 && !NS_IS(*ns_v##n, __typeof__(*ns_d##n)) }; \
    extern __typeof__(NS_CHOOSE(ns_class##n == 5, *ns_d##n, (char *)0)) ns_p##n; \
    NS_FIGURES_AT(n, 4, offset, ns_class##n, \
        sizeof(*NS_CHOOSE(ns_decays##n, (char *)0, ns_v##n)), \
        NS_IS(*ns_t##n, void) \
            | ns_decays##n << 1 \
            | NS_IS(ns_v##n, __typeof__(*ns_d##n)) << 2 \
            | NS_IS(ns_p##n, const __typeof__(*ns_p##n) *) << 3 \
            | NS_IS(*ns_d##n, _Bool) << 4 \
            | NS_IS(*ns_d##n, char) << 5 \
            | ((__typeof__(NS_CHOOSE(ns_class##n >= 1 && ns_class##n <= 4, *ns_d##n, 0)))-1 < 0) << 6)

/* An array's size and its element's. Only a flexible array is compatible with two lengths. */
#define NS_ARRAY(e) NS_FIGURES(2, \
    NS_CHOOSE(NS_UNBOUNDED(e), 0, sizeof(*NS_CHOOSE(NS_UNBOUNDED(e), (char *)0, &(e)))), sizeof((e)[0]))
#define NS_UNBOUNDED(e) (NS_IS(e, __typeof__((e)[0])[1]) && NS_IS(e, __typeof__((e)[0])[2]))

/* An enum is compatible with its integer but, unlike that integer, with no other enum. */
enum __attribute__((__packed__)) ns_u8 { ns_u8_end = 0xff };
enum __attribute__((__packed__)) ns_i8 { ns_i8_end = -0x7f };
enum __attribute__((__packed__)) ns_u16 { ns_u16_end = 0xffff };
enum __attribute__((__packed__)) ns_i16 { ns_i16_end = -0x7fff };
enum ns_u32 { ns_u32_end = 0xffffffff };
enum ns_i32 { ns_i32_end = -0x7fffffff };
enum ns_u64 { ns_u64_end = 0xffffffffffffffff };
enum ns_i64 { ns_i64_end = -0x7fffffffffffffff };
#define NS_ENUM_OF(e, other, integer) \
    (NS_SAME(enum other, integer) && NS_IS(e, integer) && !NS_IS(e, enum other))
#define NS_IS_ENUM(e) NS_FIGURES(1, \
    NS_ENUM_OF(e, ns_u8, unsigned char) || NS_ENUM_OF(e, ns_i8, signed char) \
    || NS_ENUM_OF(e, ns_u16, unsigned short) || NS_ENUM_OF(e, ns_i16, short) \
    || NS_ENUM_OF(e, ns_u32, unsigned int) || NS_ENUM_OF(e, ns_i32, int) \
    || NS_ENUM_OF(e, ns_u64, unsigned long) || NS_ENUM_OF(e, ns_i64, long) \
    || NS_ENUM_OF(e, ns_u64, unsigned long long) || NS_ENUM_OF(e, ns_i64, long long))

#define NS_EXTENT(type) NS_FIGURES(2, sizeof(type), _Alignof(type))
#define NS_COMPILES(e) NS_FIGURES(1, sizeof((void)(e), 0))

/* As an argument, it makes the compiler say which type it expected. */
struct ns_marker { char ns_byte; };

/* The low half, the high half and the sign. The shifts rule out all but integers, and each is short
   enough for any of them. */
#define NS_INTEGER(name) NS_FIGURES(3, (name), (name) >> 15 >> 15 >> 15 >> 15 >> 4, (name) < 0)
/* Whether the type holds the constant exactly, then the type's bytes, which are at most 16. */
#define NS_FLOAT(type, name) NS_AT_LINE(NS_FLOAT_AT, type, name)
#define NS_FLOAT_AT(n, type, name) \
    const struct { unsigned long long ns_head[4]; union { type ns_value; char ns_room[16]; }; } \
    native_struct_##n = {{NS_MAGIC, n, 3, (type)(name) == (name) || (name) != (name)}, {(name)}};
/* The cast to a pointer rules out floats, and the division an address that only the linker knows. */
#define NS_ADDRESS(name) NS_FIGURES(2, NS_BITS(name), NS_BITS(name) / 3)
#define NS_BITS(name) (__UINTPTR_TYPE__)(const volatile void *)(name)
