native_struct::native_struct! {
    #[since(1e5)]
    pub struct Unused {
        a: u8,
    }
}

fn main() {}
