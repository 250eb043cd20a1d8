//! What the driver logged during one call.
//!
//! The driver hands each line to a callback, on the thread that caused it. Lines are numbered and
//! kept by thread, so a call need only note the next number before it begins. The driver's own
//! closing line cannot mark where a call began, because calls that succeed log errors too.

use crate::cuda::layouts::{CUlogLevel, Driver};
use crate::load;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::Cell;
use core::ffi::{c_char, c_void};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use core::{ptr, slice};
use std::sync::{Mutex, PoisonError};

/// How many lines a thread keeps. Failures that go round this crate leave theirs unread.
const KEPT: usize = 32;

static NEXT_NUMBER: AtomicUsize = AtomicUsize::new(0);

std::thread_local! {
    static LINES: Cell<Vec<(usize, String)>> = const { Cell::new(Vec::new()) };
}

impl Driver {
    /// Starts listening, unless this driver has no log or was loaded before.
    pub(in crate::cuda) fn listen_to_log(&self) {
        /// The address of that function in each driver that is heard.
        static HEARD: Mutex<Vec<usize>> = Mutex::new(Vec::new());

        let Some(function) = self.address_of("cuLogsRegisterCallback") else {
            return;
        };
        load::keep_loaded(keep_line as *const c_void);
        let mut heard = HEARD.lock().unwrap_or_else(PoisonError::into_inner);
        if heard.contains(&function.addr().get()) {
            return;
        }
        heard.push(function.addr().get());
        // SAFETY: the callback is pinned, needs no data, and makes no CUDA call. If the driver refuses
        // it, errors merely have no reason.
        let _ = unsafe {
            self.cuLogsRegisterCallback(Some(keep_line), ptr::null_mut(), &mut Default::default())
        };
    }

    /// A number that is above those of this thread's earlier lines, and not above any later one's.
    #[inline(always)]
    pub(in crate::cuda) fn log_position() -> usize {
        NEXT_NUMBER.load(Relaxed)
    }
}

/// # Safety
/// `line` is null or has `len` bytes.
unsafe extern "C" fn keep_line(_: *mut c_void, _: CUlogLevel, line: *mut c_char, len: usize) {
    if line.is_null() {
        return;
    }
    // SAFETY: the caller's promise.
    let line = String::from_utf8_lossy(unsafe { slice::from_raw_parts(line.cast(), len) });
    // The error says as much.
    if line.starts_with("Returning ") {
        return;
    }
    // It fails only while the thread ends.
    let _ = LINES.try_with(|kept| {
        let mut lines = kept.take();
        if lines.len() == KEPT {
            lines.remove(0);
        }
        lines.push((
            NEXT_NUMBER.fetch_add(1, Relaxed),
            line.trim_end_matches(['\n', '\0']).into(),
        ));
        kept.set(lines);
    });
}

/// This thread's lines from `start` on.
pub(super) fn since(start: usize) -> String {
    let mut text = String::new();
    if Driver::log_position() != start {
        for (number, line) in &LINES.try_with(Cell::take).unwrap_or_default() {
            if *number >= start {
                text += if text.is_empty() { "" } else { "; " };
                text += line;
            }
        }
    }
    text
}
