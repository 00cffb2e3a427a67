//! The window's icon.

use macroquad::miniquad::conf::Icon;
use macroquad::texture::Image;

/// Phones and browsers have no window's icon, and on macOS it would replace the app's sharper one.
pub fn icon() -> Option<Icon> {
    if !cfg!(any(target_os = "linux", windows, test)) {
        return None;
    }
    let png = include_bytes!("../../platform/desktop/icons/window.png");
    let image = Image::from_file_with_format(png, None).ok()?;
    Some(Icon { small: shrink(&image), medium: shrink(&image), big: shrink(&image) })
}

/// A square image, averaged down to the square of `BYTES` bytes.
fn shrink<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let edge = |at: usize| at * image.width() / side;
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
fn the_icon_is_a_picture_with_round_corners_at_every_size() {
    let Icon { small, medium, big } = icon().unwrap();
    for pixels in [&small[..], &medium, &big] {
        let opaque: Vec<_> = pixels.chunks(4).filter(|pixel| pixel[3] > 250).collect();
        assert!(pixels[3] == 0 && opaque.len() > pixels.len() / 8);
        assert!(opaque.iter().any(|pixel| *pixel != opaque[0]));
    }
}
