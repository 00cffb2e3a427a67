//! A pack's pictures.

use super::node::Log;
use crate::content::{PackFile, Problem};
use std::collections::BTreeMap;

const MAX_SIDE: u32 = 2048;

/// The PNG files below `art/`, by art name; each is decoded once to prove that it can be.
pub fn read(files: &[&PackFile], log: &Log) -> BTreeMap<String, Vec<u8>> {
    let mut art = BTreeMap::new();
    for (file, bytes) in files {
        let name = file.strip_prefix("art/").and_then(|name| name.strip_suffix(".png"));
        let name = name.ok_or("art must be a PNG file whose name ends in .png".to_string());
        match name.and_then(|name| check_png(bytes).map(|()| name)) {
            Ok(name) => drop(art.insert(name.into(), bytes.clone())),
            Err(cause) => log.add(|| Problem::in_file(file, cause)),
        }
    }
    art
}

fn check_png(bytes: &[u8]) -> Result<(), String> {
    let broken = |error| format!("this is not a sound PNG file: {error}");
    let mut decoder = png::Decoder::new(bytes);
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    if width.max(height) > MAX_SIDE {
        return Err(format!("the picture is {width} x {height}; a side can be {MAX_SIDE} at most"));
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    reader.next_frame(&mut vec![0; reader.output_buffer_size()]).map(drop).map_err(broken)
}
