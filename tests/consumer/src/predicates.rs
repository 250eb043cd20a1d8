//! Every form of `cfg` predicate, here because only rustdoc writes them into the layout and its test.

macro_rules! forwarding {
    ($holds:meta) => {
        structs::native_struct! {
            /// Has four of its members.
            #[cfg_attr(true, repr(packed))]
            #[cfg_attr(false, repr(align(8)))]
            #[cfg_attr(target_os = "none", repr(align(8)))]
            #[cfg_attr($holds, layout(size = 6, align = 1), doctest)]
            pub struct Conditional {
                /// Kept.
                #[cfg(true)]
                first: u8 => 0,
                #[cfg(false)]
                never: Undefined => 99,
                #[cfg(target_os = "none")]
                elsewhere: Undefined => 99,
                /// Kept.
                #[cfg($holds)]
                #[cfg(not(false))]
                second: u32 => 1,
                _: u8 as {
                    #[cfg(false)] wide: 8,
                    /// Kept.
                    #[cfg(true)] low: 1,
                    /// Kept.
                    high: 7,
                } => 5,
            }
        }
    };
}

forwarding!(not(target_os = "none"));
