//! A macro with arguments as the body of a function, with the types that its tokens alone give.

use crate::bind::body::limits::check_nesting;
use crate::bind::body::source::Preprocessed;
use crate::bind::body::source::expand::{PARAMETER, expand};
use crate::bind::body::source::tokens::{
    Token, bracket, group_length, is_word, split_at_commas, texts, tokens,
};
use crate::bind::c::{Header, Origin, Shape, Type, ValueKind};
use crate::bind::prelude::*;

pub const NO_CODE: &str = "a macro that is neither an expression nor a statement";

/// Ends the reason for a macro that a signature would bring.
pub const HINT: &str = "give its signature in [macros]";

/// What asks for the type of an operand, which differs between the uses of a macro.
const QUERIES: [&str; 8] = [
    "sizeof",
    "typeof",
    "__typeof",
    "__typeof__",
    "_Generic",
    "_Alignof",
    "__alignof",
    "__alignof__",
];

pub struct Macro<'a> {
    pub parameters: Vec<Parameter>,
    pub body: Vec<Token<'a>>,
    /// The result's type in C, if the user gave the signature.
    pub result: Option<String>,
}

pub struct Parameter {
    /// With [`PARAMETER`] before it.
    pub name: String,
    /// Its type in C.
    pub ty: String,
    /// Whether a use has ruled out a floating type.
    pub is_whole: bool,
}

impl<'a> Macro<'a> {
    pub fn new(
        header: &Header,
        source: &Preprocessed<'a>,
        name: &'a str,
        parameters: &[&str],
        signature: Option<&String>,
    ) -> Result<Self, String> {
        if parameters.last().is_some_and(|it| it.ends_with("...")) {
            return Err("a macro with any number of arguments".to_owned());
        }
        let names: Vec<String> = parameters
            .iter()
            .map(|it| format!("{PARAMETER}{it}"))
            .collect();
        let call = format!("{name}({})", names.join(","));
        let call = tokens(&call)
            .into_iter()
            .map(|it| Token::new(it.text.into_owned()));
        let mut body = expand(&source.macros, call.collect())?;
        // `"" s` only makes sure that `s` is a literal.
        let is_guard = |pair: &[Token]| pair[0] == "\"\"" && pair[1].text.starts_with(PARAMETER);
        while let Some(at) = body.windows(2).position(is_guard) {
            body.remove(at);
        }
        check_nesting(&body)?;
        check_is_code(&body)?;
        let (result, types) = match signature {
            Some(text) => read_signature(source, text, names.len()).map(|it| (Some(it.0), it.1))?,
            None if asks_for_type(&body) => {
                return Err(format!("it depends on the type of an argument; {HINT}"));
            }
            None => {
                let types = names.iter().map(|name| first_guess(header, &body, name));
                (None, types.collect::<Result<_, _>>()?)
            }
        };
        if body[0] == "{" && !body.iter().any(|it| *it == ";") && result.is_none() && body.len() > 2
        {
            return Err(format!("an initialiser with no type; {HINT}"));
        }
        let parameters = names.into_iter().zip(types);
        Ok(Self {
            parameters: parameters
                .map(|(name, ty)| Parameter {
                    name,
                    ty,
                    is_whole: false,
                })
                .collect(),
            body,
            result,
        })
    }

    /// The C before its body, in a function called `name`.
    pub fn head(&self, name: &str) -> String {
        let declared = |it: &Parameter| format!("__typeof__({}) {}", it.ty, it.name);
        let parameters: Vec<String> = self.parameters.iter().map(declared).collect();
        let parameters = Some(parameters.join(", ")).filter(|it| !it.is_empty());
        let head = format!("{name}({}) {{", parameters.as_deref().unwrap_or("void"));
        match self.result.as_deref() {
            None | Some("void") => format!("void {head}"),
            Some(ty) if self.body[0] == "{" => format!("__typeof__({ty}) {head} return ({ty})"),
            Some(ty) => format!("__typeof__({ty}) {head} return"),
        }
    }
}

fn check_is_code(body: &[Token]) -> Result<(), String> {
    let is_jump = |word: &&str| ["return", "goto"].contains(word);
    let starts_declaration = [
        "__attribute__",
        "__attribute",
        "__declspec",
        "_Static_assert",
    ];
    if body.is_empty() {
        Err("a macro with no value".to_owned())
    } else if let Some(word) = texts(body).find(is_jump) {
        Err(format!(
            "its `{word}` would leave the function that uses it"
        ))
    } else if starts_declaration.contains(&&*body[0].text)
        || split_at_commas(body).len() > 1 && !body.iter().any(|it| *it == ";")
        || texts(body)
            .any(|it| ["_Pragma", "__pragma", "#"].contains(&it) || it.starts_with("__has_"))
    {
        Err(NO_CODE.to_owned())
    } else {
        Ok(())
    }
}

/// The result and the arguments of a signature such as `void (lua_State *, int)`.
fn read_signature(
    source: &Preprocessed,
    text: &str,
    count: usize,
) -> Result<(String, Vec<String>), String> {
    let malformed = || format!("`{text}` is not a signature such as \"void (char *, int)\"");
    let all = expand(&source.macros, tokens(text))?;
    let is_part = |word: &str| {
        word.bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'_')
            || ["*", "(", ")", "[", "]", ",", "..."].contains(&word)
    };
    if check_nesting(&all).is_err() || !texts(&all).all(is_part) || text.contains(['\n', '/']) {
        return Err(malformed());
    }
    let mut depth = 0;
    let opener = all.iter().rposition(|it| {
        depth += bracket(&it.text);
        depth == 0
    });
    let opener = opener
        .filter(|at| *at > 0 && all[*at] == "(")
        .ok_or_else(malformed)?;
    let joined = |tokens: &[Token]| texts(tokens).collect::<Vec<_>>().join(" ");
    let arguments = split_at_commas(&all[opener + 1..all.len() - 1]);
    let mut arguments: Vec<String> = arguments.into_iter().map(joined).collect();
    if arguments == [""] || arguments == ["void"] {
        arguments.clear();
    }
    match arguments.len() {
        given if given == count => Ok((joined(&all[..opener]), arguments)),
        given => Err(format!(
            "it has {count} parameters, and the signature has {given}"
        )),
    }
}

fn asks_for_type(body: &[Token]) -> bool {
    body.iter().enumerate().any(|(at, token)| {
        let is_dropped = || at >= 3 && texts(&body[at - 3..at]).eq(["(", "void", ")"]);
        let operand = || {
            let rest = &body[at + 1..];
            let start = rest.iter().take_while(|it| **it == "*").count();
            let length = group_length(texts(&rest[start..])).unwrap_or(0);
            texts(&rest[start..start + length]).any(|it| it.starts_with(PARAMETER))
        };
        QUERIES.contains(&&*token.text) && !is_dropped() && operand()
    })
}

/// `int`, unless the parameter is used in a way that clang would not allow one.
fn first_guess(header: &Header, body: &[Token], name: &str) -> Result<String, String> {
    let word = |at: Option<usize>| at.and_then(|at| body.get(at)).map_or("", |it| &it.text);
    let ends_operand = |word: &str| {
        [")", "]"].contains(&word) || word.ends_with(|c: char| c.is_alphanumeric() || c == '_')
    };
    let (mut members, mut is_pointer) = (Vec::new(), false);
    for at in (0..body.len()).filter(|at| body[*at] == name) {
        let before = |distance: usize| word(at.checked_sub(distance));
        let after = |distance: usize| word(Some(at + distance));
        let is_bracketed =
            |it: &usize| before(*it) == "(" && after(*it) == ")" && !is_word(before(it + 1));
        let near = 1 + (1..).take_while(is_bracketed).count();
        if ["->", "."].contains(&before(1))
            || ["->", "."].contains(&after(near)) && after(near + 1).starts_with(PARAMETER)
        {
            return Err("an argument is the name of a member".to_owned());
        }
        if ["->", "."].contains(&after(near)) {
            members.push(after(near + 1));
        }
        is_pointer |= ["->", "["].contains(&after(near))
            || before(near) == "*" && !ends_operand(before(near + 1)) && after(near) != ".";
    }
    let ty = match members.is_empty() {
        true => "int",
        false => owner_of(header, &members, name.trim_start_matches(PARAMETER))?,
    };
    Ok(format!("{ty}{}", if is_pointer { " *" } else { "" }))
}

/// The one struct or union that has all of `members`. The library's go before the system's, and then
/// those that its functions take as an argument called `name`.
fn owner_of<'h>(header: &'h Header, members: &[&str], name: &str) -> Result<&'h str, String> {
    let has_all = |tag: &usize| members.iter().all(|it| has_member(header, *tag, it));
    let tags = (0..header.tags.len()).filter(|it| header.tags[*it].is_named());
    let mut owners: Vec<_> = tags.filter(has_all).map(|it| &header.tags[it]).collect();
    if owners.iter().any(|it| it.origin != Origin::System) {
        owners.retain(|it| it.origin != Origin::System);
    }
    if owners.len() > 1 {
        let usual = pointed_to_by(header, name);
        let fewer: Vec<_> = owners
            .iter()
            .copied()
            .filter(|it| usual.contains(&it.name()))
            .collect();
        owners = if fewer.is_empty() { owners } else { fewer };
    }
    let how_many = match owners[..] {
        [only] => return Ok(only.spelling.as_deref().unwrap_or_default()),
        [] => "no type has",
        _ => "several types have",
    };
    Err(format!("{how_many} the member `{}`; {HINT}", members[0]))
}

/// The types that the functions' arguments called `name` point to.
fn pointed_to_by<'h>(header: &'h Header, name: &str) -> Vec<&'h str> {
    let functions = header.values.iter().filter_map(|it| match &it.kind {
        ValueKind::Function { function, .. } => Some(function),
        _ => None,
    });
    let arguments = functions.flat_map(|it| it.names.iter().zip(&it.arguments));
    let pointee = |(_, ty)| match header.resolve(ty).0 {
        Type::Pointer(pointee) => Some(header.name(header.item_of(pointee)?)),
        _ => None,
    };
    arguments
        .filter(|it| it.0 == name)
        .filter_map(pointee)
        .collect()
}

pub fn has_member(header: &Header, tag: usize, name: &str) -> bool {
    let mut members = header.tags[tag]
        .record()
        .into_iter()
        .flat_map(|it| &it.members);
    members.any(|member| match member.shape {
        Shape::Anonymous(inner) => has_member(header, inner, name),
        _ => member.name == name,
    })
}
