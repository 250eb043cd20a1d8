//! Text in a `const fn`, which can neither format nor compare it in the usual way.

pub(crate) struct Message {
    bytes: [u8; 512],
    len: usize,
}

impl Message {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self {
            bytes: [0; 512],
            len: 0,
        }
    }

    /// Appends `text`, or leaves it out whole if there is no room, so that the rest stays UTF-8.
    #[inline]
    pub(crate) const fn text(&mut self, text: &str) -> &mut Self {
        if let Some((room, _)) = self
            .bytes
            .split_at_mut(self.len)
            .1
            .split_at_mut_checked(text.len())
        {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len();
        }
        self
    }

    #[inline]
    pub(crate) const fn number(&mut self, number: u128) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.text(["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"][(number % 10) as usize])
    }

    #[inline]
    pub(crate) const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) const fn panic(&self) -> ! {
        panic!("{}", self.as_str())
    }
}

/// `==`, for a `const fn`.
#[inline]
pub(crate) const fn same_text(mut left: &[u8], mut right: &[u8]) -> bool {
    if left.len() != right.len() {
        return false;
    }
    while let ([first_left, rest_left @ ..], [first_right, rest_right @ ..]) = (left, right) {
        if *first_left != *first_right {
            return false;
        }
        (left, right) = (rest_left, rest_right);
    }
    true
}

/// A name as `stringify!` gives it, without the `r#` of a keyword.
#[inline]
pub const fn without_raw_prefix(name: &str) -> &str {
    match name.as_bytes() {
        [b'r', b'#', ..] => name.split_at(2).1,
        _ => name,
    }
}
