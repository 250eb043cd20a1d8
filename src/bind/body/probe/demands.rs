//! The types that a macro's uses of its parameters demand, as clang's conversions show them.

use super::Parsed;
use super::macros::Macro;
use crate::bind::body::ast::{Node, TypeName};
use crate::bind::body::clang::Complaint;
use crate::bind::body::source::tokens::words;
use crate::bind::prelude::*;

/// Of two demands, the greater wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Narrow,
    /// A use that is content with an `int`.
    Indifferent,
    Integer,
    Long,
    Wide,
    Float,
    Double,
    AnyConstPointer,
    AnyPointer,
    /// That of a cast whose result is an argument.
    HandedOn,
    ConstPointer,
    Pointer,
}

type Demand = (Rank, String);

/// Gives the parameters better types, and says whether there were any.
pub fn revise(it: &mut Macro, probe: &Parsed, errors: &[&Complaint]) -> bool {
    let mut has_changed = false;
    for parameter in it.parameters.iter_mut().filter(|_| it.result.is_none()) {
        let name = parameter.name.as_str();
        let is_parameter = |node: &Node| {
            node.written()
                .referenced_decl
                .as_ref()
                .is_some_and(|it| it.name == name)
        };
        let is_pointee = |node: &Node| {
            let node = node.written();
            let is_access = node.kind == "ArraySubscriptExpr"
                || node.kind == "UnaryOperator" && node.opcode == "*";
            is_access && node.inner.first().is_some_and(is_parameter)
        };
        let greatest = |is_subject: &dyn Fn(&Node) -> bool| {
            let mut demands = Vec::new();
            collect(&probe.node, is_subject, &mut demands);
            let first_of_greatest = demands.into_iter().rev().max_by_key(|it| it.0);
            first_of_greatest.filter(|it| it.0 != Rank::Indifferent)
        };
        let better = match parameter.ty.as_str() {
            _ if parameter.is_whole => None,
            "float" | "double"
                if errors
                    .iter()
                    .any(|it| it.message.contains(&format!("'{}'", parameter.ty))) =>
            {
                parameter.is_whole = true;
                Some("int".to_owned())
            }
            "int" => (errors
                .iter()
                .find_map(|it| asked_for(name, &probe.line, it)))
            .or_else(|| Some(greatest(&is_parameter)?.1)),
            "int *" => match greatest(&is_parameter).filter(|it| it.0 >= Rank::ConstPointer) {
                Some((_, ty)) => Some(ty),
                None => greatest(&is_pointee).map(|(_, ty)| format!("__typeof__({ty}) *")),
            },
            _ => None,
        };
        if let Some(ty) = better.filter(|it| *it != parameter.ty && !it.contains(" at ")) {
            (parameter.ty, has_changed) = (ty, true);
        }
    }
    has_changed
}

/// The struct or the number that the error asks for in place of the parameter.
fn asked_for(name: &str, line: &str, error: &Complaint) -> Option<String> {
    let mut words = words(line.get(error.column..)?);
    words
        .find(|it| !["(", "="].contains(it))
        .filter(|it| *it == name)?;
    if error.message.starts_with("floating point classification") {
        return Some("double".to_owned());
    }
    let ty = [
        "to parameter of incompatible type '",
        "assigning to '",
        "initializing '",
    ];
    let (_, ty) = ty.iter().find_map(|it| error.message.split_once(it))?;
    Some(ty.split('\'').next()?.to_owned())
}

fn collect(node: &Node, is_subject: &dyn Fn(&Node) -> bool, demands: &mut Vec<Demand>) {
    for (index, child) in node.parts().enumerate() {
        let cast_to = child.written();
        if node.kind == "CallExpr"
            && cast_to.kind == "CStyleCastExpr"
            && cast_to.inner.iter().any(is_subject)
        {
            let (rank, ty) = ranked(&cast_to.ty);
            demands.extend((rank >= Rank::ConstPointer).then_some((Rank::HandedOn, ty)));
        }
        if !is_subject(child) {
            collect(child, is_subject, demands);
            continue;
        }
        let converted = ranked(&child.bare().ty);
        let is_stored = ["CallExpr", "VarDecl", "InitListExpr"].contains(&node.kind.as_str());
        let formatted = formatted(node, index);
        demands.push(match converted.0 {
            _ if formatted.is_some() => formatted.unwrap_or(converted),
            _ if node.kind == "CStyleCastExpr" => cast(&node.ty),
            // What is stored through the parameter gives the type that it points to.
            _ if node.opcode == "=" && index == 0 => {
                (node.inner.last()).map_or(converted, |it| ranked(&it.written().ty))
            }
            _ if node.kind == "CompoundAssignOperator"
                && !["<<=", ">>="].contains(&&*node.opcode) =>
            {
                Some(ranked(&node.ty))
                    .filter(|it| it.0 < Rank::AnyConstPointer)
                    .unwrap_or(converted)
            }
            _ if is_stored || node.opcode == "=" => converted,
            rank if rank >= Rank::Float => converted,
            _ => (Rank::Indifferent, converted.1),
        });
    }
}

/// What a format such as `printf`'s asks of the call's child at `index`, if that is no `int`.
fn formatted(call: &Node, index: usize) -> Option<Demand> {
    let callee = call.inner.first().filter(|_| call.kind == "CallExpr")?;
    let (fixed, _) = callee.ty.plain().rsplit_once("...)")?;
    let format_at = fixed.matches(',').count();
    let format = call
        .inner
        .get(format_at)?
        .written()
        .value
        .as_str()?
        .replace("%%", "");
    let conversion = (format.split('%').skip(1))
        .nth(index.checked_sub(format_at + 1)?)
        .filter(|_| !format.contains('*'))?;
    let (rank, ty) = match conversion
        .trim_start_matches(|c| "0123456789.-+ #".contains(c))
        .as_bytes()
    {
        [b's', ..] => (Rank::ConstPointer, "const char *"),
        [b'p', ..] => (Rank::AnyConstPointer, "const void *"),
        [b'e' | b'f' | b'g', ..] => (Rank::Double, "double"),
        [b'l', b'l', ..] => (Rank::Wide, "long long"),
        [b'l', b'd' | b'i' | b'u' | b'x', ..] => (Rank::Long, "long"),
        [b'z', ..] => (Rank::Long, "size_t"),
        _ => return None,
    };
    Some((rank, ty.to_owned()))
}

/// A cast takes any number or any pointer, so it only asks that nothing be lost before it.
fn cast(to: &TypeName) -> Demand {
    let (rank, ty) = ranked(to);
    let is_bytes = ["uint8_t *", "unsigned char *"]
        .iter()
        .any(|it| ty.ends_with(it));
    let is_callback = to.plain().contains("(*");
    match rank {
        Rank::Narrow | Rank::Integer => (Rank::Indifferent, ty),
        Rank::ConstPointer if is_bytes => (Rank::AnyConstPointer, ty),
        Rank::Pointer if is_bytes || is_callback => (Rank::AnyPointer, ty),
        Rank::ConstPointer => (Rank::AnyConstPointer, "const void *".to_owned()),
        Rank::Pointer => (Rank::AnyPointer, "void *".to_owned()),
        _ => (rank, ty),
    }
}

fn ranked(ty: &TypeName) -> Demand {
    let plain = ty.plain();
    let has = |word: &str| words(plain).any(|it| it == word);
    let rank = match plain {
        // A parameter that is not converted.
        _ if ty.written.starts_with("typeof") || ty.written == "int" => Rank::Indifferent,
        "const void *" => Rank::AnyConstPointer,
        "void *" => Rank::AnyPointer,
        _ if has("*") && plain.starts_with("const") => Rank::ConstPointer,
        _ if has("*") => Rank::Pointer,
        _ if has("double") => Rank::Double,
        _ if has("float") => Rank::Float,
        _ if has("__int128") || plain.contains("long long") => Rank::Wide,
        _ if has("long") => Rank::Long,
        _ if ["char", "short", "_Bool", "bool"].into_iter().any(has) => Rank::Narrow,

        _ => Rank::Integer,
    };
    // Clang's own typedefs cannot be written.
    let is_built_in = ["__size_t", "__ptrdiff_t", "__signed_size_t", "typeof"]
        .iter()
        .any(|it| ty.written.contains(it));
    (
        rank,
        if is_built_in { plain } else { &ty.written }.to_owned(),
    )
}
