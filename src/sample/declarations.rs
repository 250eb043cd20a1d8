native_struct! {
    /// One of each kind of member.
    #[layout(size = 32, align = 8)]
    pub struct Sample {
        /// A scalar, with a default.
        #[default(Mode::MODE_FAST)]
        mode: Mode => 0,
        /// An inline type.
        extent: struct {
            /// A member of an inline type.
            width: u16 => 4,
            /// An array.
            margins: [u8; 2] => 6,
        },
        /// A pointer with a count.
        #[pointer(len = count)]
        values: *mut f32 => 8,
        /// The count.
        count: u32 => 16,
        _: u32 as {
            /// A bitfield.
            level: 3,
        } => 20,
        /// A handle, which a tag selects.
        #[when(mode = Mode::MODE_EXACT)]
        owner: Owner => 24,
    }
}
native_enum! {
    /// An enum.
    pub enum Mode: u32 { MODE_FAST = 1, MODE_EXACT = 2 }
}
native_flags! {
    /// A set of flags.
    pub struct Access: u32 { READ = 1, WRITE = 2 }
}
native_handle! {
    /// A handle.
    pub struct Owner;
}
