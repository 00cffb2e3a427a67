//! Embeds `data/` and `assets/baked/`, and names their entries with enums.

use nanoserde::DeJson;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let out = PathBuf::from(env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR").expect("cargo sets the manifest dir"));
    let data = files(&root.join("data"), "json");
    let art = files(&root.join("assets/baked"), "png");
    let write = |name: &str, code: String| fs::write(out.join(name), code).expect(name);

    write("data_files.rs", embed("DATA_FILES", &data));
    write("string_keys.rs", named_enum("Str", &string_keys(&data)));
    let art_names: Vec<_> = art.iter().map(|(n, _)| n.replace(".png", "")).collect();
    write("art_names.rs", format!("&{art_names:?}"));
    write("art.rs", named_enum("Art", &art_names) + &embed("ART_FILES", &art) + &sizes(&art));

    // Links against the runtime library, so that libasound2-dev is not needed.
    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        write("libasound.so", "INPUT(libasound.so.2)\n".into());
        println!("cargo:rustc-link-search=native={}", out.display());
    }
}

/// Every file with this extension below `dir`, by its path from there, sorted.
fn files(dir: &Path, extension: &str) -> Vec<(String, PathBuf)> {
    println!("cargo:rerun-if-changed={}", dir.display());
    let mut found = Vec::new();
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if path.is_dir() {
            let inner = files(&path, extension).into_iter();
            found.extend(inner.map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else if path.extension().is_some_and(|e| e == extension) {
            found.push((name, path));
        }
    }
    found.sort();
    found
}

fn string_keys(data: &[(String, PathBuf)]) -> Vec<String> {
    let mut keys = Vec::new();
    for (name, path) in data.iter().filter(|(name, _)| name.starts_with("strings/")) {
        let text = fs::read_to_string(path).expect(name);
        let table = BTreeMap::<String, BTreeMap<String, String>>::deserialize_json(&text);
        keys.extend(table.unwrap_or_else(|e| panic!("data/{name}: {e}")).into_keys());
    }
    keys
}

fn embed(table: &str, files: &[(String, PathBuf)]) -> String {
    let mut code = format!("pub static {table}: &[(&str, &[u8])] = &[\n");
    for (name, path) in files {
        writeln!(code, "({name:?}, include_bytes!({path:?})),").unwrap();
    }
    code + "];\n"
}

/// The pictures' sizes in one table, so that laying out a frame does not visit each file's header.
fn sizes(art: &[(String, PathBuf)]) -> String {
    let size = |(name, path): &(String, PathBuf)| {
        let png = fs::read(path).expect(name);
        [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().expect(name)))
    };
    format!("static ART_SIZES: &[[u32; 2]] = &{:?};\n", Vec::from_iter(art.iter().map(size)))
}

/// An enum with a variant for each name (`ui/heart-full` becomes `UiHeartFull`), in the order given.
fn named_enum(kind: &str, names: &[String]) -> String {
    let variants: Vec<String> = names.iter().map(|name| camel_case(name)).collect();
    let all: Vec<String> = variants.iter().map(|v| format!("{kind}::{v}")).collect();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum {kind} {{ {} }}
        impl {kind} {{
            #[allow(dead_code)]
            pub const ALL: &[{kind}] = &[{}];
            pub const NAMES: &[&str] = &{names:?};
        }}\n",
        variants.join(", "),
        all.join(", ")
    )
}

fn camel_case(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty());
    words.map(|w| w[..1].to_uppercase() + &w[1..]).collect()
}
