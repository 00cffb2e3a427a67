//! What flies about during a fight: numbers, blocks, slashes, banners and shakes.

use super::count::Count;
use crate::ui::{Art, Burst, Color, Particles, Picture, Rect, Style, Ui, Vec2, color, ease, vec2};

pub const FLIGHT_SECONDS: f32 = 0.22;
const POPUP_SECONDS: f32 = 0.95;
const SHAKE_SECONDS: f32 = 0.22;
const GLARE_SECONDS: f32 = 0.4;

/// A number or word that rises and fades.
pub struct Popup {
    pub text: String,
    pub icon: Option<Picture>,
    pub color: Color,
    pub size: f32,
    /// The HP that it stands for, if further losses may add to it.
    pub lost: i32,
}

impl Popup {
    pub fn new(text: impl Into<String>, color: Color) -> Popup {
        Popup { text: text.into(), icon: None, color, size: 20.0, lost: 0 }
    }

    /// A signed amount.
    pub fn change(amount: i32, color: Color) -> Popup {
        Popup::new(format!("{amount:+}"), color)
    }

    pub fn icon(self, icon: impl Into<Picture>) -> Popup {
        Popup { icon: Some(icon.into()), ..self }
    }

    pub fn size(self, size: f32) -> Popup {
        Popup { size, ..self }
    }
}

enum Effect {
    Popup(Popup),
    /// A weapon `points` the way that it flies.
    Flight {
        picture: Picture,
        to: Vec2,
        size: f32,
        color: Color,
        points: bool,
    },
    Slash {
        size: f32,
        angle: f32,
    },
    Ring {
        size: f32,
        color: Color,
    },
    /// A ring that shrinks.
    Implosion {
        size: f32,
        color: Color,
    },
}

impl Effect {
    fn seconds(&self) -> f32 {
        match self {
            Effect::Popup(_) => POPUP_SECONDS,
            Effect::Flight { .. } => FLIGHT_SECONDS,
            Effect::Slash { .. } => 0.2,
            Effect::Ring { .. } | Effect::Implosion { .. } => 0.36,
        }
    }
}

/// A title across the board, with a line under it.
struct Banner {
    title: String,
    detail: String,
    seconds: f32,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    pub particles: Particles,
    /// Each with where it began and its age.
    live: Vec<(Effect, Vec2, f32)>,
    banner: Option<Banner>,
    pub count: Option<Count>,
    /// The strength and age of the stage's shake, and the colour and age of a glare at the edges.
    shake: Option<(f32, f32)>,
    glare: Option<(Color, f32)>,
}

impl Effects {
    /// Numbers that come in quick succession fan out, so that each can be read.
    pub fn popup(&mut self, at: Vec2, popup: Popup) {
        const SPOTS: [Vec2; 6] = [
            vec2(0.0, 0.0),
            vec2(16.0, 23.0),
            vec2(-22.0, -21.0),
            vec2(28.0, -14.0),
            vec2(-26.0, 14.0),
            vec2(4.0, -36.0),
        ];
        let near = |(effect, from, age): &&(Effect, Vec2, f32)| {
            matches!(effect, Effect::Popup(_)) && from.distance(at) < 38.0 && *age < 0.55
        };
        let spot = SPOTS[self.live.iter().filter(near).count() % SPOTS.len()];
        self.live.push((Effect::Popup(popup), at + spot, 0.0));
    }

    /// HP lost here. Losses in quick succession add up in one number, instead of hiding each other.
    pub fn loss(&mut self, at: Vec2, lost: i32, popup: Popup) {
        let is_fresh = |(effect, from, age): &mut (Effect, Vec2, f32)| {
            matches!(effect, Effect::Popup(old) if old.lost > 0 && old.icon == popup.icon)
                && from.distance(at) < 12.0
                && *age < 0.4
        };
        let earlier = self.live.extract_if(.., is_fresh).map(|(effect, ..)| match effect {
            Effect::Popup(old) => old.lost,
            _ => 0,
        });
        let lost = earlier.fold(lost, i32::saturating_add);
        self.popup(at, Popup { text: format!("-{lost}"), lost, ..popup });
    }

    pub fn fly(&mut self, picture: Picture, from: Vec2, to: Vec2, size: f32, color: Color) {
        self.live.push((Effect::Flight { picture, to, size, color, points: true }, from, 0.0));
    }

    /// A flight that stays upright.
    pub fn toss(&mut self, picture: Picture, from: Vec2, to: Vec2, size: f32, color: Color) {
        self.live.push((Effect::Flight { picture, to, size, color, points: false }, from, 0.0));
    }

    pub fn implode(&mut self, at: Vec2, size: f32, color: Color) {
        self.live.push((Effect::Implosion { size, color }, at, 0.0));
    }

    pub fn slash(&mut self, at: Vec2, size: f32) {
        let angle = quad_rand::gen_range(0.0, 1.6) - 0.3;
        self.live.push((Effect::Slash { size, angle }, at, 0.0));
    }

    pub fn ring(&mut self, at: Vec2, size: f32, color: Color) {
        self.live.push((Effect::Ring { size, color }, at, 0.0));
    }

    pub fn burst(&mut self, at: Vec2, burst: Burst) {
        self.particles.burst(at, burst);
    }

    pub fn banner(&mut self, title: &str, detail: &str, seconds: f32) {
        self.banner =
            Some(Banner { title: title.into(), detail: detail.into(), seconds, age: 0.0 });
    }

    /// Takes the banner and the count off the board, as the player wants it.
    pub fn clear_board(&mut self) {
        self.count = None;
        if let Some(banner) = &mut self.banner {
            banner.seconds = banner.seconds.min(banner.age + 0.12);
        }
    }

    pub fn shake(&mut self, strength: f32) {
        self.shake = Some((strength, 0.0));
    }

    /// One glare runs out before the next, so the screen never flashes three times a second.
    pub fn glare(&mut self, color: Color) {
        self.glare.get_or_insert((color, 0.0));
    }

    pub fn shake_offset(&self, ui: &Ui) -> Vec2 {
        let Some((strength, age)) = self.shake.filter(|_| !ui.motion.reduced) else {
            return Vec2::ZERO;
        };
        vec2(ease::wave(age + 0.02, 0.075), ease::wave(age, 0.055) * 0.6)
            * strength
            * (1.0 - age / SHAKE_SECONDS)
    }

    /// Banners lie over the `board`, as they come when the stage is the thing to watch.
    pub fn frame(&mut self, ui: &mut Ui, board: Rect) {
        let dt = ui.dt * ui.motion.speed;
        self.live.retain_mut(|(effect, _, age)| {
            // Numbers stay long enough to read at any speed.
            *age += if matches!(effect, Effect::Popup(_)) { ui.dt } else { dt };
            *age < effect.seconds()
        });
        self.shake =
            self.shake.map(|(by, age)| (by, age + dt)).filter(|&(_, age)| age < SHAKE_SECONDS);
        self.glare =
            self.glare.map(|(c, age)| (c, age + ui.dt)).filter(|&(_, age)| age < GLARE_SECONDS);
        self.banner.iter_mut().for_each(|banner| banner.age += ui.dt);
        self.banner.take_if(|banner| banner.age > banner.seconds);
        ui.decor(|ui| {
            if let Some((color, age)) = self.glare {
                draw_glare(ui, color.alpha(0.42 * ui.motion.flash * (1.0 - age / GLARE_SECONDS)));
            }
            self.particles.frame(ui);
            for (effect, at, age) in &self.live {
                draw_effect(ui, effect, *at, age / effect.seconds());
            }
            self.count.take_if(|count| !count.frame(ui, board));
            self.banner.iter().for_each(|banner| banner.draw(ui, board));
        });
    }
}

fn draw_effect(ui: &mut Ui, effect: &Effect, at: Vec2, t: f32) {
    let flare = (1.0 - t) * ui.motion.flash;
    match *effect {
        Effect::Popup(ref popup) => draw_popup(ui, popup, at, t),
        _ if ui.motion.reduced => {}
        Effect::Flight { picture, to, size, color, points } => {
            let bend = at.lerp(to, 0.35) + vec2((at.x - to.x) * 0.35, -30.0);
            let place = |t: f32| at.lerp(bend, t).lerp(bend.lerp(to, t), t);
            let t = t.powf(1.4);
            for step in 0..5 {
                let (behind, fade) = ((t - step as f32 * 0.06).max(0.0), 1.0 - step as f32 / 5.0);
                ui.glow(Rect::square(place(behind), size * 1.5 * fade), color)
                    .additive()
                    .alpha(fade);
            }
            // Icons are drawn pointing to the top right.
            let heading = (place(t + 0.01) - place(t)).to_angle() + std::f32::consts::FRAC_PI_4;
            ui.icon(picture, place(t), size * (1.0 - 0.25 * t)).rotate(if points {
                heading
            } else {
                0.0
            });
        }
        Effect::Slash { size, angle } => {
            let size = size * (0.7 + 0.5 * ease::cubic_out(t));
            ui.glow(Rect::square(at, size * 1.2), color::LANTERN).additive().alpha(flare);
            ui.icon(Art::ChromeSlash, at, size)
                .rotate(angle)
                .tint(color::PAPER)
                .alpha(2.0 - 2.0 * t);
        }
        Effect::Implosion { size, color } => {
            let size = size * (1.0 - 0.85 * ease::smooth(t));
            let heat = ease::arc(t) * ui.motion.flash;
            ui.glow(Rect::square(at, size * 1.6), color::EMBER).additive().alpha(heat);
            for share in [1.0, 0.92, 0.84] {
                ui.icon(Art::ChromeRing, at, size * share).tint(color).alpha(3.0 - 3.0 * t);
            }
        }
        Effect::Ring { size, color } => {
            let size = size * (0.3 + 0.7 * ease::cubic_out(t));
            ui.glow(Rect::square(at, size * 1.1), color).additive().alpha(0.7 * flare);
            ui.icon(Art::ChromeRing, at, size).tint(color).alpha(1.0 - t);
        }
    }
}

fn draw_popup(ui: &mut Ui, popup: &Popup, at: Vec2, t: f32) {
    // Every size is zoomed from one of two, so that a new number seldom needs new glyphs mid-fight.
    let drawn_size = if popup.size > 26.0 { 36.0 } else { 21.0 };
    let (style, scale) = (Style::inked(drawn_size).color(popup.color), popup.size / drawn_size);
    let icon_width = if popup.icon.is_some() { drawn_size * 1.15 } else { 0.0 };
    let (rise, zoom) = match ui.motion.reduced {
        true => (0.0, 1.0),
        false => {
            (24.0 * ease::cubic_out(t), 1.0 + 0.5 * (1.0 - ease::back_out(ease::span(t, 0.0, 0.2))))
        }
    };
    let width = ui.text_width(&popup.text, style) + icon_width + 2.0;
    let place =
        Rect::around(at - vec2(0.0, rise), width * scale, popup.size).kept_in(ui.safe.inset(4.0));
    ui.faded((1.0 - t) * 4.0, |ui| {
        let plate = place.pad(-4.0, -drawn_size * 0.15);
        ui.halo(plate, drawn_size * 0.4, drawn_size * 0.4, color::PLATE.alpha(0.8));
        ui.zoomed(place.center(), zoom * scale, |ui| {
            let mut rect = Rect::around(place.center(), width, drawn_size);
            if let Some(icon) = popup.icon {
                ui.icon(icon, rect.cut_left(icon_width).center(), icon_width);
            }
            ui.text(rect, &popup.text, style);
        });
    });
}

/// Colour that bleeds in from the screen's edges.
fn draw_glare(ui: &mut Ui, color: Color) {
    let (full, clear) = (ui.full, color.alpha(0.0));
    ui.fill({ full }.cut_left(56.0), color).fade_right(clear);
    ui.fill({ full }.cut_right(56.0), clear).fade_right(color);
    ui.fill({ full }.cut_top(90.0), color).fade_down(clear);
    ui.fill({ full }.cut_bottom(70.0), clear).fade_down(color);
}

impl Banner {
    fn draw(&self, ui: &mut Ui, board: Rect) {
        let style = Style::inked(15.0).wrap().accent(color::GOLD);
        let width = board.w - 32.0;
        let detail =
            if self.detail.is_empty() { 0.0 } else { ui.text_height(&self.detail, width, style) };
        let band = Rect::around(board.at(0.5, 0.3), board.w, 72.0 + detail);
        ui.faded(self.age.min(self.seconds - self.age) / 0.14, |ui| {
            let (mut ground, ink) = (band.pad(-14.0, 0.0), color::PLATE.alpha(0.94));
            ui.fill(ground.cut_left(band.w * 0.1), ink.alpha(0.0)).fade_right(ink);
            ui.fill(ground.cut_right(band.w * 0.1), ink).fade_right(ink.alpha(0.0));
            ui.fill(ground, ink);
            for edge in [0.0, 1.0] {
                ui.divider(band.at(0.5, edge), band.w, color::GOLD);
            }
            let mut area = band.centered(width, band.h - 26.0);
            let title = area.cut_top(46.0);
            let grown = ease::back_out(ease::span(self.age, 0.0, 0.24));
            let zoom = if ui.motion.reduced { 1.0 } else { 0.6 + 0.4 * grown };
            ui.zoomed(title.center(), zoom, |ui| ui.title(title, &self.title, 38.0));
            ui.text(area, &self.detail, style);
        });
    }
}
