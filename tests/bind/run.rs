//! Running the engine.

use crate::support::Folder;
use native_struct::bind::{Bindings, Builder};

pub fn bind(header: &str) -> Builder {
    Builder::new().header(header)
}

/// A builder with the settings of this TOML text, which names no file.
pub fn configured(toml: &str) -> Builder {
    Builder::from_config(Folder::new().file("binding.toml", toml)).unwrap()
}

/// What `builder` makes of a header with this text.
#[track_caller]
pub fn bound_text(builder: Builder, text: &str) -> Bindings {
    let folder = Folder::new();
    builder.header(folder.file("a.h", text)).bound()
}

/// Runs whose outcome a test is sure of.
pub trait Run {
    fn bound(&self) -> Bindings;
    fn imported(&self, types: &[&str]) -> Bindings;
    /// Requires an error of one line with `words` in it.
    fn fails_with(&self, words: &str);

    #[track_caller]
    fn source(&self) -> String {
        self.bound().text().to_owned()
    }

    /// The source of the header's own types.
    #[track_caller]
    fn types(&self) -> String {
        self.imported(&[]).text().to_owned()
    }
}

impl Run for Builder {
    #[track_caller]
    fn bound(&self) -> Bindings {
        self.generate().unwrap()
    }

    #[track_caller]
    fn imported(&self, types: &[&str]) -> Bindings {
        self.import(types).unwrap()
    }

    #[track_caller]
    fn fails_with(&self, words: &str) {
        let message = self.generate().expect_err(words).to_string();
        assert!(
            message.contains(words) && !message.contains('\n'),
            "{message}"
        );
    }
}

/// A line for each warning, and then for each skipped item.
pub fn said(bindings: &Bindings) -> String {
    let warnings = bindings.notes().iter().filter(|it| it.is_warning());
    let skipped = bindings.skipped().iter();
    let skipped = skipped.map(|it| format!("skipped {}: {}\n", it.name, it.reason));
    warnings
        .map(|it| format!("{it}\n"))
        .chain(skipped)
        .collect()
}
