//! The window's icon, made from the app icon.

use macroquad::miniquad::conf::Icon;
use macroquad::texture::Image;

/// The app icon's outer sixth on each side is a margin for Android's launchers to crop.
const MARGIN_SHARE: usize = 6;

pub fn icon() -> Option<Icon> {
    let png = include_bytes!("../../assets/baked/app-icon.png");
    let image = Image::from_file_with_format(png, None).ok()?;
    Some(Icon { small: shrink(&image), medium: shrink(&image), big: shrink(&image) })
}

/// The middle of a square image, averaged down to the square of `BYTES` bytes.
fn shrink<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let (side, margin) = ((BYTES / 4).isqrt(), image.width() / MARGIN_SHARE);
    let edge = |at: usize| margin + at * (image.width() - 2 * margin) / side;
    std::array::from_fn(|byte| {
        let (x, y) = (byte / 4 % side, byte / 4 / side);
        let (mut sum, mut count) = (0, 0);
        for row in edge(y)..edge(y + 1) {
            for column in edge(x)..edge(x + 1) {
                sum += usize::from(image.bytes[(row * image.width() + column) * 4 + byte % 4]);
                count += 1;
            }
        }
        (sum / count.max(1)) as u8
    })
}

#[test]
fn the_icon_is_an_opaque_picture_at_every_size() {
    let Icon { small, medium, big } = icon().unwrap();
    for pixels in [&small[..], &medium, &big] {
        assert!(pixels.chunks(4).all(|pixel| pixel[3] > 250));
        assert!(pixels.chunks(4).any(|pixel| pixel != &pixels[..4]));
    }
}
