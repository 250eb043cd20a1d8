//! What the macros give, shown on small declarations. This module exists only in the documentation.
//!
//! ```
#![doc = "# use native_struct::prelude::*;"]
#![doc = include_str!("sample/declarations.rs")]
//! ```

use crate::prelude::*;

include!("sample/declarations.rs");
