use native_struct::prelude::*;

native_struct! {
    pub struct Location { id: i32 }
    pub struct Properties { location: Location }
}

fn main() {
    let properties = Properties::zeroed();
    properties.location().set_id(1);
}
