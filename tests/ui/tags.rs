use native_struct::prelude::*;

native_enum! { enum Kind: u32 { A } }

native_struct! { struct OnPadding { kind: u32, #[when(kind = 1)] _: [u8; 4] } }
native_struct! { #[tag(Kind)] struct TagOnStruct { x: u32 } }
native_struct! { #[default(1)] struct DefaultOnType { x: u32 } }
native_struct! { struct WrongDefault { #[default(1.5)] x: u32 } }
native_struct! { struct WrongValue { kind: Kind, #[when(kind = 1)] x: u32 } }
native_struct! { struct QuotedRelease { #[since("1.2")] x: u32 } }

fn main() {}
