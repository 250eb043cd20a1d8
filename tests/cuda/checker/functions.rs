//! Lists the differences between methods and a header that the known drift does not explain.

use super::methods::Method;
use super::symbols::Symbols;
use crate::common::nvidia;

pub fn differences(declared: &[Method], header: &Symbols) -> Vec<String> {
    let mut found = Vec::new();
    let mut served = Vec::new();
    for function in declared {
        let mut symbols = function.symbols(header.stream);
        symbols.retain(|symbol| header.symbols.contains_key(symbol));
        found.extend(availability(function, !symbols.is_empty(), header));
        if header.library.follows_names {
            found.extend(binding(function, declared, header));
        }
        served.extend(symbols.into_iter().map(|symbol| (symbol, function)));
    }
    for symbol in header.wrong_signatures(&served) {
        found.push(format!("{symbol} has another signature"));
    }
    for symbol in header.symbols.keys() {
        if !served.iter().any(|(ours, _)| ours == symbol) {
            found.push(format!("no method calls {symbol}"));
        }
    }
    if header.release == nvidia::newest() {
        found.extend(spellings(declared, &served, header));
    }
    found
}

fn availability(function: &Method, in_header: bool, header: &Symbols) -> Option<String> {
    let (name, library) = (function.name, header.library);
    let retired = library.retired_in_13.contains(&name)
        || library
            .repointed_in_13
            .iter()
            .any(|(_, older)| *older == name);
    let expected = function.since <= header.release && !(retired && header.release.major >= 13);
    match (expected, in_header) {
        (true, false) => Some(format!("the symbol of {name} is not declared")),
        (false, true) => Some(format!(
            "the symbol of {name} is declared, but should not be"
        )),
        _ => None,
    }
}

/// Whether C code that writes the method's name calls what the method calls.
fn binding(function: &Method, declared: &[Method], header: &Symbols) -> Option<String> {
    let (name, library) = (function.name, header.library);
    let theirs = header.names.get(name)?;
    let mut symbols = function.symbols(header.stream);
    if header.release.major < 13 {
        if let Some(&(_, older)) = library
            .repointed_in_13
            .iter()
            .find(|(repointed, _)| *repointed == name)
        {
            if function.older != Some(older) {
                return Some(format!("{name} does not name {older} as its older form"));
            }
            let older = declared.iter().find(|function| function.name == older)?;
            symbols = older.symbols(header.stream);
        } else if library.fallback_before_13.contains(&name) {
            symbols.remove(0);
        }
    }
    (symbols.first() != Some(theirs)).then(|| format!("the header binds {name} to {theirs}"))
}

/// Names that have no method, and arguments under the wrong names, as two swapped ones would be.
fn spellings(declared: &[Method], served: &[(String, &Method)], header: &Symbols) -> Vec<String> {
    let mut found = Vec::new();
    for name in header.names.keys() {
        let is_ours = |function: &Method| function.name == name || function.stems[0] == name;
        if header.library.follows_names && !declared.iter().any(is_ours) {
            found.push(format!("no method is called {name}"));
        }
    }
    for (symbol, function) in served {
        let theirs = &header.symbols[symbol];
        let ours = function
            .arguments
            .iter()
            .map(|(name, _)| name.trim_start_matches("r#"));
        if !ours.eq(theirs) {
            found.push(format!(
                "the arguments of {symbol} are {}",
                theirs.join(", ")
            ));
        }
    }
    found
}
