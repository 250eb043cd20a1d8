//! Gives Lua a function written in Rust, and runs two scripts that call it. Most of the calls here
//! are macros in C.

mod sys;

use std::ffi::{CStr, c_int};
use sys::*;

unsafe extern "C" fn hypot(state: *mut lua_State) -> c_int {
    // SAFETY: Lua passes its state. A bad argument jumps out of this frame, which owns nothing.
    unsafe {
        let (x, y) = (luaL_checknumber(state, 1), luaL_checknumber(state, 2));
        lua_pushnumber(state, x.hypot(y));
    }
    1
}

fn main() {
    // SAFETY: the state is open throughout, and a string is read while it is still on the stack.
    unsafe {
        let state = luaL_newstate();
        luaL_openlibs(state);
        lua_register(state, c"hypot".as_ptr(), Some(hypot));

        assert_eq!(luaL_dostring(state, c"return hypot(3, 4)".as_ptr()), 0);
        println!("hypot(3, 4) = {}", lua_tonumber(state, -1));
        lua_pop(state, 1);

        luaL_dostring(state, c"return select(2, pcall(hypot, 3))".as_ptr());
        let message = CStr::from_ptr(lua_tostring(state, -1));
        println!("error: {}", message.to_string_lossy());
        lua_close(state);
    }
}
