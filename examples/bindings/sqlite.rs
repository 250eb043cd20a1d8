//! Loads SQLite, gives it a virtual table of the first ten squares, and queries that.

mod sys;

use native_struct::load::Error;
use std::ffi::{c_char, c_int, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;
use sys::*;

static SQLITE: OnceLock<Sqlite> = OnceLock::new();

/// SQLite knows only the first member.
#[repr(C)]
struct Cursor(sqlite3_vtab_cursor, i64);

static SQUARES: sqlite3_module = sqlite3_module::zeroed()
    .with_xConnect(Some(connect))
    .with_xBestIndex(Some(best_index))
    .with_xDisconnect(Some(free::<sqlite3_vtab, _>))
    .with_xOpen(Some(open))
    .with_xClose(Some(free::<Cursor, _>))
    .with_xFilter(Some(filter))
    .with_xNext(Some(next))
    .with_xEof(Some(eof))
    .with_xColumn(Some(column));

fn main() -> Result<(), Error> {
    let query = c"SELECT number, square FROM squares WHERE square > ? AND number % 2 = 0";
    let (mut db, mut statement, mut rows) = (null_mut(), null_mut(), Vec::new());
    // SAFETY: this is SQLite, and each handle is used between its making and its end.
    unsafe {
        let loaded = Sqlite::load()?;
        let sqlite = SQLITE.get_or_init(|| loaded);
        sqlite.sqlite3_open(c":memory:".as_ptr(), &mut db)?;
        sqlite.sqlite3_create_module(db, c"squares".as_ptr(), &SQUARES, null_mut())?;
        sqlite.sqlite3_prepare_v2(db, query.as_ptr(), -1, &mut statement, null_mut())?;
        sqlite.sqlite3_bind_int(statement, 1, 20)?;
        while sqlite.sqlite3_step(statement)? == SQLITE_ROW {
            let column = |index| sqlite.sqlite3_column_int64(statement, index);
            rows.push((column(0)?, column(1)?));
        }
        sqlite.sqlite3_finalize(statement)?;
        println!("{rows:?}");

        let wrong = sqlite.sqlite3_prepare_v2(db, c"NO".as_ptr(), -1, &mut statement, null_mut());
        println!("{}", wrong.unwrap_err());
        sqlite.sqlite3_close(db)
    }
}

fn status(result: Result<(), Error>) -> c_int {
    result.map_or_else(|it| it.status().unwrap_or(SQLITE_ERROR), |()| SQLITE_OK)
}

unsafe extern "C" fn connect(
    db: *mut sqlite3,
    _: *mut c_void,
    _: c_int,
    _: *const *const c_char,
    table: *mut *mut sqlite3_vtab,
    _: *mut *mut c_char,
) -> c_int {
    let columns = c"CREATE TABLE squares (number, square)".as_ptr();
    // SAFETY: SQLite gives a live connection, and a place for the table.
    unsafe {
        let status = status(SQLITE.wait().sqlite3_declare_vtab(db, columns));
        if status == SQLITE_OK {
            *table = Box::into_raw(Box::default());
        }
        status
    }
}

extern "C" fn best_index(_: *mut sqlite3_vtab, _: *mut sqlite3_index_info) -> c_int {
    SQLITE_OK
}

unsafe extern "C" fn open(_: *mut sqlite3_vtab, cursor: *mut *mut sqlite3_vtab_cursor) -> c_int {
    // SAFETY: SQLite gives a place for the cursor.
    unsafe { *cursor = Box::into_raw(Box::new(Cursor(Default::default(), 0))).cast() };
    SQLITE_OK
}

unsafe extern "C" fn free<Whole, First>(pointer: *mut First) -> c_int {
    // SAFETY: SQLite hands back, once, the box that `connect` or `open` made.
    drop(unsafe { Box::from_raw(pointer.cast::<Whole>()) });
    SQLITE_OK
}

unsafe extern "C" fn filter(
    cursor: *mut sqlite3_vtab_cursor,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *mut *mut sqlite3_value,
) -> c_int {
    // SAFETY: the cursor came from `open`.
    unsafe { (*cursor.cast::<Cursor>()).1 = 1 };
    SQLITE_OK
}

unsafe extern "C" fn next(cursor: *mut sqlite3_vtab_cursor) -> c_int {
    // SAFETY: the cursor came from `open`.
    unsafe { (*cursor.cast::<Cursor>()).1 += 1 };
    SQLITE_OK
}

unsafe extern "C" fn eof(cursor: *mut sqlite3_vtab_cursor) -> c_int {
    // SAFETY: the cursor came from `open`.
    unsafe { (*cursor.cast::<Cursor>()).1 > 10 }.into()
}

unsafe extern "C" fn column(
    cursor: *mut sqlite3_vtab_cursor,
    result: *mut sqlite3_context,
    index: c_int,
) -> c_int {
    // SAFETY: the cursor came from `open`, and the context is live during this call.
    unsafe {
        let value = (*cursor.cast::<Cursor>()).1.pow(index as u32 + 1);
        status(SQLITE.wait().sqlite3_result_int64(result, value))
    }
}
