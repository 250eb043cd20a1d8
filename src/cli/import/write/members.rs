//! Names for members, such that no two of the items that a declaration generates clash.

use super::names::Namespace;

/// What every declared type has.
const TYPE_ITEMS: &str = "ALIGNOF SIZEOF as_bytes as_bytes_mut clear copy_from create create_safe \
    read_from set sizeof zeroed";

/// Which items a member generates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    Inline,
    BitField,
}

/// The items of one struct or union.
pub struct MemberNames(Namespace);

impl MemberNames {
    pub fn new() -> Self {
        Self(Namespace::new(&TYPE_ITEMS.split(' ').collect::<Vec<_>>()))
    }

    /// A name for the member `c_name` of the inline type whose members start with `prefix`.
    pub fn claim(&mut self, prefix: &str, c_name: &str, role: Role) -> String {
        let has_lower_case = |name: &str| name.contains(|c: char| c.is_ascii_lowercase());
        let mut wanted = c_name.to_owned();
        // Otherwise its getter and its offset would have one name.
        if role == Role::Plain && !has_lower_case(prefix) && !has_lower_case(c_name) {
            wanted.make_ascii_lowercase();
            if !has_lower_case(&wanted) {
                wanted.insert(0, 'm');
            }
        }
        self.0
            .claim(&wanted, |name| items(&format!("{prefix}{name}"), role))
    }
}

fn items(name: &str, role: Role) -> Vec<String> {
    let offset = name.to_ascii_uppercase();
    let mut items = match role {
        Role::Inline => return vec![offset],
        Role::Plain => vec![offset, format!("{name}_mut")],
        Role::BitField => vec![format!("try_set_{name}")],
    };
    items.extend(["", "set_", "with_", "n", "nset_"].map(|verb| format!("{verb}{name}")));
    items
}
