//! A crate that depends only on this one, in which to compile and verify the importer's output.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// What the importer printed for a header.
pub struct Imported {
    pub header: String,
    pub source: String,
    /// Calls on `verify::Header`, such as `.define("WIDE", 1)`.
    pub options: String,
}

pub struct Consumer {
    folder: PathBuf,
}

/// Each macro that `source` invokes, with the name of the type that it declares.
pub fn declared(source: &str) -> Vec<(&str, &str)> {
    let mut declared = Vec::new();
    for invocation in source.split("\nnative_").skip(1) {
        let (kind, body) = invocation.split_once('!').unwrap();
        let (_, declaration) = body.split_once("\n    pub ").unwrap();
        declared.push((kind, declaration.split([' ', ':', ';']).nth(1).unwrap()));
    }
    declared
}

impl Consumer {
    pub fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("consumers")
            .join(name);
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        let consumer = Self { folder };
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = \"2024\"\n\n\
             [dependencies]\n\
             native-struct = {{ path = {ROOT:?}, default-features = false, features = [\"verify\"] }}\n\n\
             [profile.dev]\ndebug = false\nincremental = false\n\n\
             [workspace]\n"
        );
        consumer.file("Cargo.toml", &manifest);
        consumer.file(
            "Cargo.lock",
            &fs::read_to_string(Path::new(ROOT).join("Cargo.lock")).unwrap(),
        );
        // Keeps rustfmt from finding a configuration further up.
        consumer.file("rustfmt.toml", "");
        consumer
    }

    pub fn file(&self, path: &str, content: &str) {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.folder).args(arguments);
        cargo.env("CARGO_TARGET_DIR", self.folder.with_file_name("target"));
        cargo
            .env("CARGO_NET_OFFLINE", "true")
            .env("RUSTDOCFLAGS", "-Dwarnings");
        cargo
    }

    /// Compiles `modules`, with warnings denied, into the program `name`, which checks each type
    /// in them against its header. Fails with the compiler's errors or the mismatches.
    pub fn verify(&self, name: &str, modules: &[Imported]) -> Result<(), String> {
        let (mut items, mut checks) = (String::new(), String::new());
        for (
            index,
            Imported {
                header,
                source,
                options,
            },
        ) in modules.iter().enumerate()
        {
            self.file(&format!("src/bin/{name}/m{index}.rs"), source);
            items += &format!("mod m{index};\n");
            checks += &format!("({header:?}, Header::new({header:?}){options}");
            for (_, ty) in declared(source) {
                checks += &format!("\n.check::<m{index}::{ty}>()");
            }
            checks += "),\n";
        }
        let main = format!(
            r#"#![deny(warnings)]
            use native_struct::verify::Header;
            {items}
            fn main() {{
                let mut wrong = 0;
                for (path, header) in [{checks}] {{
                    if let Err(error) = header.run() {{
                        eprintln!("{{path}}: {{error}}");
                        wrong = 1;
                    }}
                }}
                std::process::exit(wrong);
            }}"#
        );
        self.file(&format!("src/bin/{name}/main.rs"), &main);
        let output = self
            .cargo(&["run", "--quiet", "--bin", name])
            .output()
            .expect("cargo starts");
        if output.status.success() {
            Ok(())
        } else {
            Err(String::from_utf8_lossy(&output.stderr).into_owned())
        }
    }
}
