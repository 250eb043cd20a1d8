//! `native_foreign!` on types that are not `Pod`.

use std::hint::black_box;

use native_struct::native_foreign;
use native_struct::prelude::*;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Gapped {
    small: u8,
    large: u32,
}

native_foreign! {
    // SAFETY: it is integers.
    pub unsafe struct Held(Gapped);
    #[cfg(any())]
    pub unsafe struct Absent(NoSuchType);
}

#[test]
fn padding_survives_a_move() {
    native_struct! { struct Holder { held: Held } }

    let moved = black_box(*black_box(Holder::read_from(&[7; 8]).unwrap()).held());
    assert_eq!(Holder::zeroed().with_held(moved).as_bytes(), [7; 8]);
    assert_eq!((moved.small, moved.large), (7, 0x0707_0707));
    assert_eq!(
        format!("{:?}", Holder::zeroed()),
        "Holder { held: Gapped { small: 0, large: 0 } }"
    );
}

#[test]
#[cfg(all(target_os = "linux", not(miri)))]
fn c_fills_in_a_type_of_libcs() {
    native_foreign! {
        // SAFETY: it is integers.
        unsafe struct Status(libc::stat);
    }
    native_struct! { struct Entry { kind: u8, status: Status } }

    let mut entry = Entry::zeroed();
    // SAFETY: the path ends in a NUL, and the pointer is to a `stat`.
    let status = unsafe { libc::stat(c"/".as_ptr(), entry.status_mut().as_mut_ptr()) };
    assert_eq!(status, 0);
    assert_eq!(entry.status().st_mode & libc::S_IFMT, libc::S_IFDIR);
    assert_eq!(Entry::STATUS, align_of::<libc::stat>());
}
