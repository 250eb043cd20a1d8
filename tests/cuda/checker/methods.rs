//! A library's functions as its reflection gives them, in a form that a test can spoil.

use native_struct::cuda::{DefaultStream, Version};
use native_struct::load::{NativeLibrary, Prototype};

#[derive(Clone)]
pub struct Method {
    pub name: &'static str,
    /// Each argument's name and Rust type.
    pub arguments: Vec<(&'static str, &'static str)>,
    pub result: &'static str,
    /// Its symbol, then its fallbacks.
    pub stems: Vec<&'static str>,
    pub suffix: Option<&'static str>,
    pub since: Version,
    pub older: Option<&'static str>,
}

impl Method {
    fn new(prototype: &Prototype) -> Self {
        let function = prototype.function;
        let arguments = prototype.arguments.iter();
        Self {
            name: function.name(),
            arguments: arguments.map(|a| (a.name, a.rust_type)).collect(),
            result: prototype.result.rust_type,
            stems: [function.symbol()]
                .into_iter()
                .chain(function.fallbacks())
                .collect(),
            suffix: function.suffix(),
            since: function.since().unwrap_or(Version::new(12, 0)),
            older: function.older_form(),
        }
    }

    /// The symbols that may serve it, the preferred one first.
    pub fn symbols(&self, stream: DefaultStream) -> Vec<String> {
        let suffix = self
            .suffix
            .filter(|_| stream == DefaultStream::PerThread)
            .unwrap_or("");
        self.stems
            .iter()
            .map(|stem| format!("{stem}{suffix}"))
            .collect()
    }
}

pub const STREAMS: [DefaultStream; 2] = [DefaultStream::Legacy, DefaultStream::PerThread];

pub fn methods_of<L: NativeLibrary>() -> Vec<Method> {
    let prototypes = L::prototypes().expect("every part has `#[reflect]`");
    prototypes.iter().map(Method::new).collect()
}
