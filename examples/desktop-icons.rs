//! Makes the icons in `platform/desktop/` from the app icon's SVG. Run it in the project's root.

use clap::Parser;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use std::error::Error;
use std::fs;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOURCE: &str = "assets/art/app-icon.svg";
/// The share of the icon's side that is empty. The Dock wants a tenth, for its shadow.
const MARGIN: f32 = 0.02;
const MAC_MARGIN: f32 = 0.1;

#[derive(Parser)]
struct Args {
    /// Change nothing, and fail unless every icon is current
    #[arg(long)]
    check: bool,
}

fn main() -> Result<()> {
    let (args, svg) = (Args::parse(), fs::read_to_string(SOURCE)?);
    for (name, bytes) in [
        ("window.png", png(&svg, 64, MARGIN)?),
        ("wickbound.png", png(&svg, 256, MARGIN)?),
        ("wickbound.ico", ico(&svg)?),
        ("wickbound.icns", icns(&svg)?),
    ] {
        let path = format!("platform/desktop/icons/{name}");
        if !args.check {
            fs::write(path, bytes)?;
        } else if fs::read(&path).ok() != Some(bytes) {
            return Err(format!("{path} is stale: cargo run --example desktop-icons").into());
        }
    }
    Ok(())
}

/// A rounded tile of the art's middle two thirds, which is what a phone's launcher shows.
fn png(svg: &str, side: u32, margin: f32) -> Result<Vec<u8>> {
    let tile = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="72" height="72" viewBox="18 18 72 72">
        <clipPath id="tile"><rect x="18" y="18" width="72" height="72" rx="16"/></clipPath>
        <g clip-path="url(#tile)">{svg}</g></svg>"##
    );
    let tree = Tree::from_str(&tile, &Options::default())?;
    let mut image = Pixmap::new(side, side).ok_or("empty canvas")?;
    let inset = (side as f32 * margin).floor();
    let scale = (side as f32 - 2.0 * inset) / tree.size().width();
    let place = Transform::from_scale(scale, scale).post_translate(inset, inset);
    resvg::render(&tree, place, &mut image.as_mut());
    Ok(image.encode_png()?)
}

/// Windows' format: a directory of sizes, and then their PNGs.
fn ico(svg: &str) -> Result<Vec<u8>> {
    const SIDES: [u32; 6] = [16, 24, 32, 48, 64, 256];
    let (mut directory, mut pictures) = (vec![0, 0, 1, 0, SIDES.len() as u8, 0], Vec::new());
    for side in SIDES {
        let picture = png(svg, side, MARGIN)?;
        let start = 6 + 16 * SIDES.len() + pictures.len();
        // A side of 256 is written as 0. One plane and 32 bits to the pixel follow.
        directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        directory.extend([picture.len(), start].into_iter().flat_map(|n| (n as u32).to_le_bytes()));
        pictures.extend(picture);
    }
    Ok([directory, pictures].concat())
}

/// macOS's format: tagged blocks of PNG inside one more block.
fn icns(svg: &str) -> Result<Vec<u8>> {
    let block =
        |tag: &[u8], body: &[u8]| [tag, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    let mut blocks = Vec::new();
    for (tag, side) in
        [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)]
    {
        blocks.extend(block(tag, &png(svg, side, MAC_MARGIN)?));
    }
    Ok(block(b"icns", &blocks))
}
