//! Embeds `data/` and `assets/baked/`, and names their entries with enums.

use ab_glyph::{Font, FontRef};
use nanoserde::{DeJson, DeJsonErr, DeJsonState};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::str::Chars;
use std::{env, fs};

fn main() {
    let out = PathBuf::from(env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR").expect("cargo sets the manifest dir"));
    let data = files(&root.join("data"), &["json"]);
    let fonts = files(&root.join("data"), &["ttf", "otf", "ttc"]);
    let art = files(&root.join("assets/baked"), &["png"]);
    let write = |name: &str, code: String| fs::write(out.join(name), code).expect(name);

    write("data_files.rs", embed(&[&data[..], &fonts].concat()));
    write("string_keys.rs", named_enum("Str", &string_keys(&data)));
    let art_names: Vec<_> = art.iter().map(|(n, _)| n.replace(".png", "")).collect();
    write("art_names.rs", format!("&{art_names:?}"));
    write("art.rs", named_enum("Art", &art_names) + &assets(&art) + &sizes(&art) + &pieces(&art));
    let (font, letters) = cut_font(&root.join("assets/fonts/Pretendard-Bold.otf"), &data);
    fs::write(out.join("common.otf"), font).expect("common.otf");
    write("common_letters.rs", format!("&{letters:?}"));

    // Links against the runtime library, so that libasound2-dev is not needed.
    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        write("libasound.so", "INPUT(libasound.so.2)\n".into());
        println!("cargo:rustc-link-search=native={}", out.display());
    }
}

/// Every file with one of these extensions below `dir`, by its path from there, sorted.
fn files(dir: &Path, extensions: &[&str]) -> Vec<(String, PathBuf)> {
    println!("cargo:rerun-if-changed={}", dir.display());
    let mut found = Vec::new();
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if path.is_dir() {
            let inner = files(&path, extensions).into_iter();
            found.extend(inner.map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else if path.extension().is_some_and(|own| extensions.iter().any(|each| own == *each)) {
            found.push((name, path));
        }
    }
    found.sort();
    found
}

/// Any JSON value, passed over.
struct Skipped;

impl DeJson for Skipped {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        state.whole_field(input).map(|()| Skipped)
    }
}

fn string_keys(data: &[(String, PathBuf)]) -> Vec<String> {
    let mut keys = Vec::new();
    for (name, path) in data.iter().filter(|(name, _)| name.starts_with("strings/")) {
        let text = fs::read_to_string(path).expect(name);
        let table = BTreeMap::<String, Skipped>::deserialize_json(&text);
        keys.extend(table.unwrap_or_else(|e| panic!("data/{name}: {e}")).into_keys());
    }
    keys
}

fn embed(data: &[(String, PathBuf)]) -> String {
    let mut code = String::from("pub static DATA_FILES: &[(&str, &[u8])] = &[\n");
    for (name, path) in data {
        writeln!(code, "({name:?}, include_bytes!({path:?})),").unwrap();
    }
    code + "];\n"
}

fn assets(art: &[(String, PathBuf)]) -> String {
    let each = Vec::from_iter(art.iter().map(|(name, _)| format!("asset!(\"baked/\", {name:?})")));
    format!("static ART_FILES: &[Asset] = &[{}];\n", each.join(",\n"))
}

/// The pictures' sizes in one table, so that laying out a frame does not visit each file's header.
fn sizes(art: &[(String, PathBuf)]) -> String {
    let size = |(name, path): &(String, PathBuf)| {
        let png = fs::read(path).expect(name);
        [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().expect(name)))
    };
    format!("static ART_SIZES: &[[u32; 2]] = &{:?};\n", Vec::from_iter(art.iter().map(size)))
}

/// The keys that the baker leaves in the sheets of rigged characters, as a table.
fn pieces(art: &[(String, PathBuf)]) -> String {
    const CHUNK: &[u8] = b"tEXtpieces\0";
    let mut code = String::new();
    for (name, path) in art.iter().filter(|(name, _)| name.starts_with("cast/")) {
        let png = fs::read(path).expect(name);
        let Some(at) = png.windows(CHUNK.len()).position(|bytes| bytes == CHUNK) else { continue };
        let length = u32::from_be_bytes(png[at - 4..at].try_into().expect(name)) as usize;
        let key = String::from_utf8_lossy(&png[at + CHUNK.len()..at + 4 + length]);
        let mut lines = key.lines().map(|line| Vec::from_iter(line.split(' ')));
        let floats = |numbers: &[&str]| numbers.join(".0, ") + ".0";
        let (art, canvas) = (camel_case(&name.replace(".png", "")), lines.next().expect(name));
        writeln!(code, "Art::{art} => (vec2({}), const {{ &[", floats(&canvas)).unwrap();
        for line in lines {
            let [joint, source, home] = [&line[1..3], &line[3..7], &line[7..]].map(floats);
            let place = format!("source: Rect::new({source}), home: vec2({home})");
            let role = camel_case(line[0]);
            writeln!(code, "Piece {{ role: Role::{role}, joint: vec2({joint}), {place} }},")
                .unwrap();
        }
        code += "] }),\n";
    }
    format!(
        "fn pieces_of(art: Art) -> Option<(Vec2, &'static [Piece])> {{
            Some(match art {{ {code} _ => return None }})
        }}\n"
    )
}

/// The font with only the letters of the game's own texts, in every shipped language, and each
/// one's glyph in it, sorted. A letter that it lacks has glyph 0, which sends it to the fallbacks.
fn cut_font(path: &Path, data: &[(String, PathBuf)]) -> (Vec<u8>, Vec<(char, u16)>) {
    println!("cargo:rerun-if-changed={}", path.display());
    let mut letters = BTreeSet::from_iter(('\0'..='ÿ').chain('‐'..='…'));
    for (name, path) in data {
        letters.extend(fs::read_to_string(path).expect(name).chars());
    }
    let whole = fs::read(path).expect("the font is there");
    let font = FontRef::try_from_slice(&whole).expect("the font is valid");
    let mut kept = subsetter::GlyphRemapper::new();
    let glyphs = letters.into_iter().map(|c| (c, kept.remap(font.glyph_id(c).0))).collect();
    (subsetter::subset(&whole, 0, &kept).expect("the font can be cut"), glyphs)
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
