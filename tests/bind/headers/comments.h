/* Comments that would be code, a test, a link or HTML if they were copied. */

/**
 * A point, in `metres`; see [missing] and <https://example.com> or https://example.com/a_b.
 *
 * ```
 * compile_error!("a fenced test");
 * ```
 *
 *     compile_error!("an indented test");
 *
 * ~~~
 * compile_error!("a test between tildes");
 * ~~~
 *
 * \code
 *     compile_error!("a test in a command");
 * \endcode
 *
 * - a list
 * that continues <b>lazily
 * 1. and a ` lone mark
 * # and	a heading
 */
struct point {
    /** "] } compile_error!("out of the attribute"); /* nested */
    int x;
    int y; ///< Trailing, with \p y and a [`link`].
    /// One bit.
    unsigned z : 1;
};

/// \brief A side.
/// @pad: not a command of Doxygen's
typedef enum { LEFT, /**< To the *left*. */ RIGHT } side;

/** A count. */
typedef int count;
