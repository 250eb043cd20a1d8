//! The `half` crate's floats as members.

use half::{bf16, f16};

use crate::Member;
use crate::reflect::{CNotes, CType, Content, Opaque, Type};

macro_rules! members {
    ($($float:ident = $c_name:literal in $header:literal,)*) => {$(
        // SAFETY: it is a transparent `u16`, with no rule on its value.
        #[diagnostic::do_not_recommend]
        unsafe impl Member for $float {
            crate::__native_by_value!();
        }

        impl CType for $float {
            // CUDA's type is a struct of one integer.
            const TYPE: Type = Type::Opaque(&Opaque {
                c_header: Some($header),
                c_notes: CNotes { is_header_in_brackets: true, is_cpp_class: true, ..CNotes::NONE },
                ..Opaque::of::<Self>($c_name, Content::Integers)
            });
        }
    )*};
}

members! {
    f16 = "__half" in "cuda_fp16.h",
    bf16 = "__nv_bfloat16" in "cuda_bf16.h",
}
