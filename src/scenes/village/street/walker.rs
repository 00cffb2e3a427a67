//! The hero on the street: walking, jumping and the swing.

use super::scenery::LENGTH;
use crate::host::Haptic;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Clip, Figure, Particles, Picture, Rect, Ui, Vec2, color, ease, vec2};

const SIZE: f32 = 132.0;
const MARGIN: f32 = 70.0;
const SPEED: f32 = 250.0;
const ACCELERATION: f32 = 2400.0;
const JUMP_SPEED: f32 = 560.0;
const GRAVITY: f32 = 1750.0;
const STRIDE: f32 = 62.0;
const SWING_SECONDS: f32 = 0.3;
const LANDING_SECONDS: f32 = 0.14;

/// What the player asks of the hero in one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct WalkInput {
    /// From -1 for full speed to the left to 1 for the right.
    pub walk: f32,
    pub jump: bool,
    pub swing: bool,
}

impl WalkInput {
    pub fn and(self, other: WalkInput) -> WalkInput {
        let walk = (self.walk + other.walk).clamp(-1.0, 1.0);
        WalkInput { walk, jump: self.jump || other.jump, swing: self.swing || other.swing }
    }
}

#[derive(Debug)]
pub struct Walker {
    pub x: f32,
    /// Above the ground.
    height: f32,
    velocity: Vec2,
    /// 1 for right, -1 for left.
    pub facing: f32,
    since_swing: f32,
    since_landing: f32,
}

impl Walker {
    pub fn at(x: f32) -> Walker {
        let (since_swing, since_landing) = (Clip::Strike.seconds(), LANDING_SECONDS);
        Walker { x, height: 0.0, velocity: Vec2::ZERO, facing: 1.0, since_swing, since_landing }
    }

    /// The nearest place to `x` that can be stood on.
    pub fn reachable(x: f32) -> f32 {
        x.clamp(MARGIN, LENGTH - MARGIN)
    }

    /// Where the feet are, with the ground at 0.
    pub fn feet(&self) -> Vec2 {
        vec2(self.x, -self.height)
    }

    pub fn crown(&self) -> Vec2 {
        self.feet() - vec2(0.0, SIZE * 0.85)
    }

    /// Where a swing cuts, while it lasts.
    pub fn blade(&self) -> Option<Vec2> {
        (self.since_swing < SWING_SECONDS).then(|| self.feet() + vec2(self.facing * 70.0, -60.0))
    }

    pub fn halt(&mut self) {
        self.velocity.x = 0.0;
    }

    pub fn step(&mut self, ui: &mut Ui, input: WalkInput, sparks: &mut Particles) {
        if input.walk != 0.0 {
            self.facing = input.walk.signum();
        }
        self.velocity.x = ease::approach(self.velocity.x, input.walk * SPEED, ACCELERATION * ui.dt);
        self.x = Walker::reachable(self.x + self.velocity.x * ui.dt);
        self.since_swing += ui.dt;
        self.since_landing += ui.dt;
        if input.jump && self.height == 0.0 {
            self.velocity.y = JUMP_SPEED;
            ui.sound(Sfx::Jump);
        }
        if input.swing && self.since_swing > SWING_SECONDS * 0.6 {
            self.since_swing = 0.0;
            sparks.burst(self.feet() + vec2(self.facing * 84.0, -58.0), Burst::embers(10));
            ui.sound(Sfx::Swing);
            ui.haptic(Haptic::Tick);
        }
        self.fall(ui, sparks);
        if self.velocity != Vec2::ZERO {
            ui.keep_awake();
        }
    }

    fn fall(&mut self, ui: &mut Ui, sparks: &mut Particles) {
        if self.height == 0.0 && self.velocity.y == 0.0 {
            return;
        }
        self.height += self.velocity.y * ui.dt;
        self.velocity.y -= GRAVITY * ui.dt;
        if self.height < 0.0 {
            (self.height, self.velocity.y, self.since_landing) = (0.0, 0.0, 0.0);
            sparks.burst(self.feet(), Burst::sparkles(4, color::LILAC).speed(90.0));
            ui.sound(Sfx::Land);
        }
    }

    /// Draws the hero and the lantern's light, with the ground at 0.
    pub fn draw(&self, ui: &mut Ui, picture: Picture) {
        let lively = f32::from(!ui.motion.reduced);
        let pace = (self.velocity.x.abs() / SPEED) * f32::from(self.height == 0.0) * lively;
        let swing = ease::span(self.since_swing, 0.0, SWING_SECONDS);
        let lunge = ease::arc(ease::cubic_out(swing)) * self.facing * lively;
        let landing = ease::arc(ease::span(self.since_landing, 0.0, LANDING_SECONDS));
        let rise = self.velocity.y.abs() / JUMP_SPEED;
        let stretch = (rise * 0.09 - landing * 0.13) * lively;
        let feet = self.feet() + vec2(lunge * 14.0, 0.0);

        let lantern = feet + vec2(self.facing * 46.0, -66.0);
        let flicker = 0.9 + 0.1 * ease::wave(ui.ambient, 0.7);
        let pool = Rect::around(vec2(lantern.x, -6.0), 230.0, 58.0);
        ui.glow(pool, color::EMBER.alpha(0.42 * flicker)).additive();
        ui.glow(Rect::square(lantern, 150.0), color::LANTERN.alpha(0.3 * flicker)).additive();
        ui.shadow(vec2(self.x - self.facing * 10.0, -2.0), 78.0 - self.height * 0.3);
        // The swing answers the button at once, so it begins with the wind-up all but over.
        Figure::idle(ui, picture, 1.0, 0.0)
            .blend(Clip::Walk, self.x * self.facing / (STRIDE * 2.0), pace)
            .play(Clip::Strike, self.since_swing + Clip::Strike.impact() * 0.7)
            .draw(ui, feet, SIZE)
            .flip(self.facing < 0.0)
            .squash(1.0 - stretch, 1.0 + stretch);
        if swing < 1.0 {
            let arc = Rect::square(feet + vec2(self.facing * (66.0 + swing * 26.0), -62.0), 112.0);
            ui.sprite(Art::ChromeSlash, arc)
                .flip(self.facing < 0.0)
                .rotate(self.facing * (1.8 + ease::cubic_out(swing) * 1.0 * lively))
                .tint(color::GOLD.mix(color::PAPER, 1.0 - swing))
                .alpha(2.0 * (1.0 - swing));
        }
    }
}
