//! Measures real pixels: the contrast of text, and how far apart signs look to colour-blind eyes.

use nanoserde::DeJson;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread;

/// Linear red, green and blue.
type Light = [f32; 3];
type Eye = [Light; 3];

const LUMINANCE: Light = [0.2126, 0.7152, 0.0722];

/// The dichromats are the matrices of Machado, Oliveira and Fernandes (2009) at full severity.
const EYES: [(&str, Eye); 4] = [
    ("greyscale", [LUMINANCE; 3]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

fn dot(a: Light, b: Light) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn contrast(a: f32, b: f32) -> f32 {
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

/// A PNG laid over the night that the game draws on.
struct Picture {
    width: usize,
    pixels: Vec<Light>,
}

impl Picture {
    fn read(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(File::open(path).unwrap());
        decoder.set_transformations(png::Transformations::EXPAND | png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        let linear: Vec<f32> = (0..=255_u8)
            .map(|byte| f32::from(byte) / 255.0)
            .map(|v| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) })
            .collect();
        let over_night = |pixel: &[u8]| {
            let alpha = f32::from(pixel[3]) / 255.0;
            [0, 1, 2].map(|part| linear[usize::from(pixel[part])] * alpha + 0.01 * (1.0 - alpha))
        };
        Self { width, pixels: bytes.chunks(4).map(over_night).collect() }
    }

    fn within(&self, [x, y, w, h]: [usize; 4]) -> impl Iterator<Item = Light> {
        let rows = self.pixels.chunks(self.width).skip(y).take(h);
        rows.flat_map(move |row| row.iter().skip(x).take(w).copied())
    }

    /// The picture blurred to 16 x 16, as a glance takes it in.
    fn glance(&self, eye: Eye) -> Vec<Light> {
        let side = self.width / 16;
        let patch = |index: usize| {
            let pixels = self.within([index % 16 * side, index / 16 * side, side, side]);
            let sum = pixels.fold([0.0; 3], |sum, light| [0, 1, 2].map(|n| sum[n] + light[n]));
            eye.map(|cone| dot(cone, sum).max(0.0) / (side * side) as f32)
        };
        (0..16 * 16).map(patch).collect()
    }
}

/// The share of two glances in which they differ by 2:1 or more.
fn difference(a: &[Light], b: &[Light]) -> f32 {
    let differs = |(a, b): &(&Light, &Light)| (0..3).any(|n| contrast(a[n], b[n]) >= 2.0);
    a.iter().zip(b).filter(differs).count() as f32 / a.len() as f32
}

#[test]
fn signs_of_one_kind_stay_distinct_without_colour() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/baked");
    let mut alike = Vec::new();
    let of_ui = ["ui/tile-", "ui/intent-", "ui/hazard-", "ui/node-", "ui/target-"];
    let of_board = ["board/omen-", "board/sigil-", "imps/", "seals/", "talismans/", "powers/"];
    for (within, group) in of_ui.iter().chain(&of_board).filter_map(|it| it.split_once('/')) {
        let files = fs::read_dir(folder.join(within)).unwrap().map(|file| file.unwrap());
        let signs: Vec<_> = files
            .map(|file| (file.file_name().into_string().unwrap(), file.path()))
            .filter(|(name, _)| name.starts_with(group))
            .map(|(name, path)| (name, Picture::read(&path)))
            .collect();
        assert!(signs.len() >= 2, "{within}/{group}");
        for (sight, eye) in EYES {
            let glances: Vec<_> = signs.iter().map(|(_, sign)| sign.glance(eye)).collect();
            for (a, b) in (0..signs.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let share = difference(&glances[a], &glances[b]);
                if share < 0.1 {
                    alike.push(format!("{} and {} in {sight}: {share}", signs[a].0, signs[b].0));
                }
            }
        }
    }
    assert!(alike.is_empty(), "\n{}", alike.join("\n"));
}

#[derive(DeJson)]
struct Listing {
    scenes: Vec<String>,
}

#[derive(DeJson)]
struct Layout {
    texts: Vec<Text>,
}

#[derive(DeJson)]
struct Text {
    text: String,
    size: f32,
    rect: [f32; 4],
}

/// The contrast between the darkest and lightest fiftieth of a text's pixels: its letters, and their ground or outline.
fn text_contrast(picture: &Picture, text: &Text) -> f32 {
    let pixels = picture.within(text.rect.map(|dp| (dp * 2.0) as usize));
    let mut lights: Vec<f32> = pixels.map(|light| dot(light, LUMINANCE)).collect();
    lights.sort_by(f32::total_cmp);
    let edge = lights.len() / 50;
    contrast(lights[edge], lights[lights.len() - 1 - edge])
}

#[test]
#[ignore = "needs a display"]
fn all_text_has_a_contrast_of_4_5_to_1() {
    let shot = |options: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wickbound"));
        let output = command.arg("shot").args(options).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let measure = |scene: &String| {
        let folder = tempfile::tempdir().unwrap();
        let [png, json] = ["shot.png", "layout.json"].map(|name| folder.path().join(name));
        let files = ["--out", png.to_str().unwrap(), "--layout", json.to_str().unwrap()];
        shot(&[["--scene", scene, "--device", "phone-small"], files].concat());
        let picture = Picture::read(&png);
        let layout = Layout::deserialize_json(&fs::read_to_string(&json).unwrap()).unwrap();
        // A line that is mostly scrolled out of sight has no letters to measure.
        let texts = layout.texts.iter().filter(|text| text.rect[3] >= text.size * 0.9);
        Vec::from_iter(
            texts.map(|text| (format!("{scene}: {:?}", text.text), text_contrast(&picture, text))),
        )
    };
    let scenes = Listing::deserialize_json(&shot(&["--list"])).unwrap().scenes;
    // Shots are drawn off screen, so they can share the display.
    let share = scenes.len().div_ceil(thread::available_parallelism().unwrap().get());
    let measured: Vec<_> = thread::scope(|scope| {
        let workers = Vec::from_iter(
            scenes
                .chunks(share)
                .map(|part| scope.spawn(|| Vec::from_iter(part.iter().flat_map(measure)))),
        );
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let faint = measured.iter().filter(|(_, ratio)| *ratio < 4.5);
    let faint = Vec::from_iter(faint.map(|(text, ratio)| format!("{text} is {ratio:.1}:1")));
    assert!(
        measured.len() > 500 && faint.is_empty(),
        "of {}:\n{}",
        measured.len(),
        faint.join("\n")
    );
}
