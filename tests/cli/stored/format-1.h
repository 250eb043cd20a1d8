/* What format-1.toml binds. */

#define DRAW_OK 0
#define STYLE_BOLD 1u
#define STYLE_DASHED 2u

struct point { int x, y; };
enum figure { KIND_DISC = 1, KIND_BOX, KIND_PATH };
enum shape_layer { BACK = 1 << 0, FRONT = 1 << 1 };
enum shape_edge_bits { EDGE_TOP = 1, EDGE_LEFT = 2 };
typedef unsigned shape_edge_set;

struct shape_any {
    unsigned size;
    enum figure kind;
    unsigned style;
    shape_edge_set edges;
    union { float radius; float sides[WIDTH]; };
    int select_radius;
};

struct shape_path {
    enum figure kind;
    const void *next;
    int count, bytes, name_length, points_slice;
    struct point *points, *found;
    const unsigned *words;
    const float *corners;
    char name[];
};

int draw_shape(const struct shape_any *shape);
int draw_styled(unsigned how, int);
unsigned draw_style(void);
int draw_count(void);
const char *draw_error(int code);
void draw_legacy(void);
void unrelated(void);
