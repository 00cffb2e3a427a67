//! The street's layers and props, from the sky to the reeds.

use crate::scenes::Cx;
use crate::scenes::village::Villager;
use crate::ui::{Art, Color, MIN_TARGET, Rect, Ui, Vec2, color, ease, vec2};

pub const LENGTH: f32 = 1500.0;
/// How far below the ground line the signs end, where there is room under the name plates.
pub const SIGN_ROW: f32 = 32.0 + MIN_TARGET;
/// The room that the touch controls take at the foot of a tall screen, and of a wide one.
pub const TALL_PAD: f32 = 108.0;
pub const WIDE_PAD: f32 = 57.0;
const TILE: f32 = 780.0;
const FIREFLIES: usize = 26;

/// Props that stand behind the buildings, then in front of them: art, size and foot.
const BEHIND: [(Art, Vec2, Vec2); 3] = [
    (Art::VillagePine, vec2(210.0, 216.0), vec2(10.0, -34.0)),
    (Art::VillagePine, vec2(210.0, 216.0), vec2(750.0, -34.0)),
    (Art::VillagePine, vec2(210.0, 216.0), vec2(1490.0, -34.0)),
];
const IN_FRONT: [(Art, Vec2, Vec2); 3] = [
    (Art::VillageCat, vec2(52.0, 46.0), vec2(1250.0, -267.0)),
    (Art::VillageStoneLamp, vec2(72.0, 84.0), vec2(365.0, -26.0)),
    (Art::VillageJar, vec2(48.0, 46.0), vec2(1125.0, -26.0)),
];
/// The foot and size of each lotus lantern.
const LOTUSES: [(Vec2, f32); 5] = [
    (vec2(380.0, 112.0), 44.0),
    (vec2(415.0, 100.0), 32.0),
    (vec2(590.0, 104.0), 38.0),
    (vec2(800.0, 116.0), 44.0),
    (vec2(1130.0, 108.0), 38.0),
];
/// The ends of each string of lanterns.
const STRINGS: [(Vec2, Vec2); 3] = [
    (vec2(244.0, -198.0), vec2(496.0, -198.0)),
    (vec2(668.0, -212.0), vec2(846.0, -190.0)),
    (vec2(984.0, -198.0), vec2(1236.0, -198.0)),
];

/// Where the street lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The place on the street at the screen's left edge.
    pub camera: f32,
    /// The ground line's distance from the screen's top.
    pub ground: f32,
}

impl Camera {
    /// The view with `focus` in the middle, as far as the street's ends allow.
    pub fn on(ui: &Ui, focus: f32) -> Camera {
        // A wide screen looks past the ends, or a notch would cover the last buildings.
        let beyond = if ui.wide { 130.0 } else { 0.0 };
        let spare = LENGTH + 2.0 * beyond - ui.full.w;
        let camera =
            (focus + beyond - ui.full.w / 2.0).min(spare).max(spare.min(0.0) / 2.0) - beyond;
        let (share, below) = if ui.wide { (0.8, WIDE_PAD) } else { (0.72, SIGN_ROW + TALL_PAD) };
        Camera { camera, ground: (ui.full.h * share).min(ui.safe.bottom() - below).round() }
    }

    /// Where the street's own origin is on the screen.
    pub fn origin(self) -> Vec2 {
        vec2(-self.camera, self.ground)
    }

    /// The layers lie lower where there is little room above the ground.
    fn by_room(self, roomy: f32, tight: f32) -> f32 {
        ease::lerp(tight, roomy, ease::span(self.ground, 400.0, 200.0))
    }

    fn tiled(self, ui: &mut Ui, art: Art, size: Vec2, top: f32, parallax: f32) {
        // With reduced motion the layers do not slide against each other.
        let parallax = if ui.motion.reduced { parallax.round() } else { parallax };
        let mut x = -(self.camera * parallax).rem_euclid(size.x);
        while x < ui.full.w {
            // The tiles overlap by a hair, or a seam would show between them.
            ui.sprite(art, Rect::new(x, top, size.x + 0.5, size.y));
            x += size.x;
        }
    }

    /// Everything behind the people.
    pub fn draw_back(self, ui: &mut Ui, cx: &Cx) {
        let ground = self.ground;
        ui.fill(ui.full, Color::hex(0x0F0C2E));
        ui.fill(Rect { y: ground, ..ui.full }, Color::hex(0x0E0B28));
        self.sky(ui);
        let chronicle = &cx.profile().chronicle;
        let tales = chronicle.tales_finished(cx.content);
        self.hope(ui, tales, !chronicle.acts.is_empty());
        let mountains = ground - self.by_room(336.0, 270.0);
        self.tiled(ui, Art::VillageMountains, vec2(TILE, 240.0), mountains, 0.2);
        let far = ground - self.by_room(236.0, 176.0);
        self.tiled(ui, Art::VillageFarVillage, vec2(TILE, 180.0), far, 0.5);
        self.tiled(ui, Art::VillageStreet, vec2(TILE, 120.0), ground - 98.0, 1.0);
        ui.moved(self.origin(), |ui| {
            props(ui, &BEHIND);
            let untold = cx.content.tales.len() as i32 - tales;
            for (string, &(from, to)) in STRINGS.iter().enumerate() {
                // A lantern is out for each tale that is unfinished, on each string in turn.
                let is_lit =
                    |index: usize| (index * 3 % 4 * STRINGS.len() + string) as i32 >= untold;
                lantern_string(ui, from, to, is_lit);
            }
            Villager::ALL.iter().for_each(|villager| villager.home().draw(ui, cx));
            props(ui, &IN_FRONT);
        });
        self.tiled(ui, Art::VillageEmbankment, vec2(TILE, 190.0), ground, 1.0);
        ui.moved(self.origin(), water);
    }

    /// Everything in front of the people.
    pub fn draw_front(self, ui: &mut Ui) {
        ui.moved(self.origin(), fireflies);
        let top = ui.full.h - self.by_room(90.0, 56.0);
        self.tiled(ui, Art::VillageReeds, vec2(TILE, 90.0), top, 1.25);
    }

    /// Lanterns that rise for each finished tale, and the dawn that follows the true ending.
    fn hope(self, ui: &mut Ui, tales: i32, has_dawn: bool) {
        if has_dawn {
            let sky = Rect::new(0.0, self.ground - 520.0, ui.full.w, 440.0);
            ui.fill(sky, color::EMBER.alpha(0.0)).fade_down(Color::hex(0xFFC48A));
        }
        for index in 0..(2 * tales).min(16) {
            let n = index as f32 + 1.0;
            let height = self.by_room(300.0, 215.0) + (n * 0.382).fract() * 130.0;
            let sway = vec2(6.0 * ease::wave(ui.ambient + n, 9.0), 0.0);
            let at = vec2((n * 0.618).fract() * ui.full.w, self.ground - height) + sway;
            ui.icon(Art::SceneryLanternGold, at, 26.0 + 12.0 * (n * 0.27).fract());
        }
    }

    fn sky(self, ui: &mut Ui) {
        let height = self.by_room(600.0, 400.0);
        ui.sprite(Art::VillageSky, Rect::new(0.0, self.ground - height, ui.full.w, height));
        let stars = self.ground - self.by_room(600.0, 440.0);
        self.tiled(ui, Art::VillageStars, vec2(390.0, 280.0), stars, 0.05);
        let slide = if ui.motion.reduced { 0.0 } else { (self.camera - 400.0) * 0.05 };
        // The moon keeps clear of the game's name: beside it when wide, and under it when tall.
        let (across, lowest) = if ui.wide { (0.84, 255.0) } else { (0.76, 176.0) };
        let moon = vec2(ui.full.w * across - slide, self.ground - self.by_room(316.0, lowest));
        ui.icon(Art::VillageMoon, moon, 300.0);
        let clouds = [
            (Art::VillageCloudFar, vec2(112.0, 38.0), vec2(106.0, -56.0), 31.0),
            (Art::VillageCloudFar, vec2(112.0, 38.0), vec2(-224.0, -51.0), 43.0),
            (Art::VillageCloudFar, vec2(112.0, 38.0), vec2(-560.0, -70.0), 37.0),
            (Art::VillageCloudNear, vec2(160.0, 52.0), vec2(-90.0, -14.0), 23.0),
        ];
        for (art, size, offset, period) in clouds {
            let drift = vec2(18.0 * ease::wave(ui.ambient, period), 0.0);
            ui.sprite(art, Rect::around(moon + offset + drift, size.x, size.y));
        }
    }
}

/// The rectangle of this size whose bottom centre is `foot`.
pub fn standing(size: Vec2, foot: Vec2) -> Rect {
    Rect::new(foot.x - size.x / 2.0, foot.y - size.y, size.x, size.y)
}

fn props(ui: &mut Ui, props: &[(Art, Vec2, Vec2)]) {
    for &(art, size, foot) in props {
        ui.sprite(art, standing(size, foot));
    }
}

fn lantern_string(ui: &mut Ui, from: Vec2, to: Vec2, is_lit: impl Fn(usize) -> bool) {
    const PIECES: usize = 10;
    let at = |t: f32| from.lerp(to, t) + vec2(0.0, (to.x - from.x) * 0.58 * t * (1.0 - t));
    for piece in 0..PIECES {
        let end = |piece: usize| at(piece as f32 / PIECES as f32);
        ui.line(end(piece), end(piece + 1), 1.4, color::PLATE);
    }
    for (index, t) in [0.18, 0.39, 0.61, 0.82].into_iter().enumerate() {
        let art = [Art::SceneryLanternGold, Art::SceneryLanternRed][index % 2];
        let sway = 0.07 * ease::wave(ui.ambient + at(t).x * 0.011, 2.6);
        let lantern = ui.sprite(art, Rect::new(at(t).x - 30.0, at(t).y, 60.0, 60.0));
        lantern.pivot(0.5, 0.0).rotate(sway);
        if !is_lit(index) {
            lantern.grey(1.0).tint(Color::hex(0x4E4680));
        }
    }
}

fn water(ui: &mut Ui) {
    for villager in Villager::ALL {
        let x = villager.home().foot;
        let ripple = ease::wave(ui.ambient + x, 3.4);
        ui.sprite(Art::VillageReflection, standing(vec2(200.0, 110.0), vec2(x, 180.0)))
            .squash(1.0 + 0.06 * ripple, 1.0)
            .alpha(0.9 + 0.1 * ripple);
    }
    for (foot, size) in LOTUSES {
        let bob = vec2(4.0 * ease::wave(ui.ambient + foot.x, 7.0), ease::wave(ui.ambient, 2.3));
        ui.sprite(Art::VillageLotus, standing(Vec2::splat(size), foot + bob));
    }
}

fn fireflies(ui: &mut Ui) {
    for index in 0..FIREFLIES {
        let n = index as f32;
        // Stepping by the golden ratio spreads them evenly, with no pattern to see.
        let home = vec2(n * LENGTH / FIREFLIES as f32, (n * 0.618).fract() * 250.0 - 170.0);
        let time = ui.ambient + n * 1.7;
        let at = home + vec2(26.0 * ease::wave(time, 9.0), 14.0 * ease::wave(time, 5.3));
        let light = 0.6 + 0.4 * ease::wave(time, 2.9);
        ui.glow(Rect::square(at, 20.0), color::GOLD.alpha(0.55 * light)).additive();
        ui.icon(Art::ChromeDisc, at, 3.0).tint(color::PAPER).alpha(light);
    }
}
