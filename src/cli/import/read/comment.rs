//! A declaration's documentation comment, as plain text.

use super::ast::Node;

/// The text of the comment on `declaration`, with an empty line between paragraphs.
pub fn comment(declaration: &Node) -> String {
    let mut text = String::new();
    if let Some(comment) = declaration.child("FullComment") {
        for block in &comment.inner {
            append(block, &mut text);
            text.push_str("\n\n");
        }
    }
    text
}

fn append(node: &Node, text: &mut String) {
    let name = &node.name;
    match node.kind.as_str() {
        "InlineCommandComment" => match node.args.get(0).and_then(|word| word.as_str()) {
            Some(word) => text.push_str(word),
            None => text.push_str(&format!("@{name}")),
        },
        "BlockCommandComment" if name != "brief" => text.push_str(&format!("{name}:")),
        "ParamCommandComment" => text.push_str(&format!("{}:", node.param)),
        "HTMLStartTagComment" => text.push_str(&format!("<{name}>")),
        "HTMLEndTagComment" => text.push_str(&format!("</{name}>")),
        _ => text.push_str(&node.text),
    }

    // The tree has no line breaks, but they show as gaps between pieces.
    let mut previous: Option<&Node> = None;
    for child in &node.inner {
        if previous.is_some_and(|it| {
            it.args.is_null() && it.range.end.offset + 1 < child.range.begin.offset
        }) {
            text.push('\n');
        }
        append(child, text);
        previous = Some(child);
    }
}
