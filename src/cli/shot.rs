//! `wickbound shot`: draws a scene to a PNG file.

use super::{Failure, Global, Outcome, language, open_window, print, write_file};
use crate::app::App;
use crate::host::{DEVICES, Device, Screen};
use crate::platform::desktop::Geometry;
use crate::shots::Shot;
use crate::ui::render::{Renderer, Viewport};
use crate::window::{Placement, cut_out};
use macroquad::prelude as mq;
use nanoserde::SerJson;
use std::path::PathBuf;
use std::sync::mpsc;

#[derive(clap::Args)]
pub struct Args {
    /// Print the scenes and devices as JSON
    #[arg(long, conflicts_with_all = ["scene", "out", "layout"])]
    list: bool,
    /// The scene to draw
    #[arg(long, value_name = "NAME", value_parser = scene, required_unless_present = "list")]
    scene: Option<Shot>,
    /// The screen to draw it on
    #[arg(long, value_name = "NAME", value_parser = Device::named, default_value = "phone-notch")]
    device: Device,
    /// The language, such as en or ko
    #[arg(long, value_name = "L", default_value = "en")]
    lang: String,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png", required_unless_present_any = ["list", "layout"])]
    out: Option<PathBuf>,
    /// Where to write the safe area, targets and texts, in dp; this alone needs no display
    #[arg(long, value_name = "FILE.json")]
    layout: Option<PathBuf>,
    /// Pixels per dp
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=3))]
    scale: u8,
}

fn scene(name: &str) -> Result<Shot, String> {
    let names = || Vec::from_iter(Shot::all().map(|shot| shot.name)).join(", ");
    Shot::named(name).ok_or_else(|| format!("no such scene; choose one of {}", names()))
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let Some(shot) = args.scene else {
        let scenes = Shot::all().map(|shot| shot.name.into()).collect();
        let devices = DEVICES.iter().map(|device| device.name.into()).collect();
        return print(Listing { scenes, devices }.serialize_json());
    };
    let screen = Screen { density: args.scale.into(), ..args.device.screen };
    let content = global.content()?;
    let lang = language(&content, &args.lang)?;
    let app = shot.take(content, screen, lang).app;
    if let Some(path) = &args.layout {
        write_file(path, app.layout_json() + "\n")?;
    }
    let Some(path) = &args.out else { return Ok(()) };
    let (send, picture) = mpsc::channel();
    let frames = async move { drop(send.send(photograph(&app, screen).await)) };
    open_window(Geometry::windowed(320.0, 240.0), frames)?;
    let image = picture.try_recv().map_err(|_| Failure::bad("the window was closed too soon"))?;
    write_file(path, encode(image).map_err(|error| Failure::in_file(path, error))?)
}

/// Draws off screen, so that the picture can be larger than the display.
async fn photograph(app: &App, screen: Screen) -> mq::Image {
    let pixels = mq::vec2(screen.width, screen.height) * screen.density;
    let target = mq::render_target(pixels.x as u32, pixels.y as u32);
    let points = pixels / mq::screen_dpi_scale();
    let camera = mq::Camera2D::from_display_rect(mq::Rect::new(0.0, points.y, points.x, -points.y));
    mq::set_camera(&mq::Camera2D { render_target: Some(target.clone()), ..camera });
    let mut renderer = Renderer::new();
    let viewport = Viewport { x: 0.0, y: 0.0, scale: screen.density };
    renderer.draw_through_camera(app.list(), &app.content().pack_art, viewport);
    cut_out::paint(Placement { screen, origin: [0.0; 2] });
    mq::set_default_camera();
    mq::next_frame().await;
    target.texture.get_texture_data()
}

fn encode(image: mq::Image) -> Result<Vec<u8>, png::EncodingError> {
    let opaque: Vec<u8> = image.bytes.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&opaque)?;
    Ok(bytes)
}

#[derive(SerJson)]
struct Listing {
    scenes: Vec<String>,
    devices: Vec<String>,
}
