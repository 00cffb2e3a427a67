//! A figure on the stage: where it stands, and how it breathes, strikes, reels and dies.

use crate::ui::{DrawItem, Picture, Rect, Ui, Vec2, color, ease, vec2};

/// How long after a strike begins that it lands: the wind-up, then the dash.
pub const HERO_IMPACT: f32 = 0.13;
pub const ENEMY_IMPACT: f32 = 0.24;
pub const HIT_STOP: f32 = 0.06;
pub const KILL_STOP: f32 = 0.11;
pub const DYING_SECONDS: f32 = 0.55;
const FLASH_SECONDS: f32 = 0.04;
/// Nothing flashes more than three times a second.
const FLASH_GAP: f32 = 0.34;
const DRAIN_SECONDS: f32 = 0.25;
const LONG_AGO: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    Arrive,
    /// A boss drops in from above.
    Descend,
    /// Leans back, then dashes this far to the right and lands at `impact` seconds.
    Strike {
        reach: f32,
        impact: f32,
    },
    Hop,
    Swell,
    Dodge,
}

#[derive(Clone, Debug)]
pub struct Actor {
    /// The column that is its own, and the one it is drawn in on its way there.
    pub home: Rect,
    pub column: Rect,
    pub ground: f32,
    pub size: f32,
    act: (Animation, f32),
    hit: f32,
    flashed: f32,
    /// How long ago it showed a new intent.
    pub intent_age: f32,
    /// How long ago it died or fled, and the share of the usual speed at which it goes.
    gone: Option<(f32, f32)>,
    hp: i32,
    /// The HP that the bar is draining from, and for how long it has.
    drain: (f32, f32),
}

impl Actor {
    pub fn new(hp: i32) -> Actor {
        Actor {
            home: Rect::default(),
            column: Rect::default(),
            ground: 0.0,
            size: 0.0,
            act: (Animation::Hop, LONG_AGO),
            hit: LONG_AGO,
            flashed: LONG_AGO,
            intent_age: LONG_AGO,
            gone: (hp <= 0).then_some((LONG_AGO, 1.0)),
            hp,
            drain: (0.0, LONG_AGO),
        }
    }

    /// Glides toward a place; the first place it is given, it takes at once.
    pub fn aim(&mut self, column: Rect, ground: f32, size: f32, dt: f32) {
        let away = (self.column.x - column.x).abs() + (self.column.w - column.w).abs();
        let near = away + (self.ground - ground).abs() + (self.size - size).abs() < 0.5;
        let share = if near || self.size == 0.0 { 1.0 } else { 1.0 - (-16.0 * dt).exp() };
        let (x, w) = (
            ease::lerp(self.column.x, column.x, share),
            ease::lerp(self.column.w, column.w, share),
        );
        (self.home, self.column) = (column, Rect { x, w, ..column });
        self.ground = ease::lerp(self.ground, ground, share);
        self.size = ease::lerp(self.size, size, share);
    }

    pub fn feet(&self) -> Vec2 {
        vec2(self.column.center().x, self.ground)
    }

    pub fn chest(&self) -> Vec2 {
        self.feet() - vec2(0.0, self.size * 0.45)
    }

    /// The band over its head where its intent shows.
    pub fn overhead(&self, height: f32) -> Rect {
        let top = (self.ground - self.size * 0.96 - height - 3.0).max(self.column.y + 1.0);
        Rect::new(self.column.x + 1.5, top, self.column.w - 3.0, height)
    }

    pub fn begin(&mut self, act: Animation) {
        self.act = (act, 0.0);
    }

    /// Skips to the moment that a strike lands, as for each further blow of a flurry.
    pub fn land_blow(&mut self) {
        if let (Animation::Strike { impact, .. }, age) = &mut self.act {
            *age = *impact;
        }
    }

    pub fn take_hit(&mut self) {
        self.hit = 0.0;
        if self.flashed > FLASH_GAP {
            self.flashed = 0.0;
        }
    }

    pub fn leave(&mut self, seconds: f32) {
        self.gone.get_or_insert((0.0, DYING_SECONDS / seconds));
    }

    pub fn is_on_stage(&self) -> bool {
        self.presence() > 0.0
    }

    pub fn is_leaving(&self) -> bool {
        self.gone.is_some()
    }

    /// From 1 while it stands to 0 once it has gone.
    pub fn presence(&self) -> f32 {
        self.gone.map_or(1.0, |(age, pace)| {
            1.0 - ease::span(age * pace, KILL_STOP, DYING_SECONDS - KILL_STOP)
        })
    }

    /// The HP that the hatched end of its bar still stands for.
    pub fn draining_hp(&self) -> f32 {
        let (from, age) = self.drain;
        ease::lerp(from, self.hp as f32, ease::cubic_out(ease::span(age, HIT_STOP, DRAIN_SECONDS)))
    }

    pub fn advance(&mut self, dt: f32, hp: i32) {
        if hp != self.hp {
            (self.drain, self.hp) = ((self.draining_hp(), 0.0), hp);
        }
        let ages = [
            &mut self.act.1,
            &mut self.hit,
            &mut self.flashed,
            &mut self.intent_age,
            &mut self.drain.1,
        ];
        ages.into_iter().chain(self.gone.as_mut().map(|(age, _)| age)).for_each(|age| *age += dt);
    }

    /// `facing` is 1 for the hero and -1 for enemies; `phase` keeps figures from breathing in step.
    pub fn draw<'u>(
        &self,
        ui: &'u mut Ui,
        picture: Picture,
        facing: f32,
        floats: bool,
        phase: f32,
    ) -> &'u mut DrawItem {
        let (mut offset, mut stretch, mut lean, opacity) = self.pose(facing);
        let breath = ease::wave(ui.ambient + phase, 1.6);
        stretch.y *= 1.0 + 0.015 * (breath + 1.0);
        let struck = 1.0 - ease::cubic_out(ease::span(self.hit, HIT_STOP, 0.2));
        stretch *= vec2(1.0 + 0.2 * struck, 1.0 - 0.2 * struck);
        offset.x -= facing * self.size * 0.07 * struck;
        let gone = 1.0 - self.presence();
        stretch *= vec2(1.0 - 0.25 * gone, 1.0 + 0.2 * gone);
        offset.y -= self.size * 0.12 * gone * gone;
        if ui.motion.reduced {
            (offset, stretch, lean) = (Vec2::ZERO, Vec2::ONE, 0.0);
        }
        let opacity = opacity * self.presence();
        let hover = if floats { self.size * (0.07 + 0.025 * breath) } else { 0.0 };
        ui.shadow(self.feet() + vec2(offset.x, -2.0), self.size * if floats { 0.45 } else { 0.68 })
            .alpha(opacity);
        let flash = ui.motion.flash * if self.flashed < FLASH_SECONDS { 1.0 } else { gone * 0.7 };
        ui.figure(picture, self.feet() + offset - vec2(0.0, hover), self.size)
            .squash(stretch.x, stretch.y)
            .rotate(lean)
            .flash(flash)
            .tint(color::WHITE.mix(color::EMBER, gone))
            .alpha(opacity)
    }

    /// The current act's offset, stretch, lean and opacity.
    fn pose(&self, facing: f32) -> (Vec2, Vec2, f32, f32) {
        let (act, age) = self.act;
        let over = |seconds: f32| ease::span(age, 0.0, seconds);
        match act {
            Animation::Arrive => {
                let left = 1.0 - ease::back_out(over(0.35));
                (vec2(-facing * 50.0 * left, 0.0), Vec2::ONE, 0.0, over(0.2))
            }
            Animation::Descend => {
                let squash = 0.22 * ease::arc(ease::span(age, 0.4, 0.25));
                let height = 260.0 * (1.0 - ease::quad_in(over(0.4)));
                (vec2(0.0, -height), vec2(1.0 + squash, 1.0 - squash), 0.0, over(0.25))
            }
            Animation::Strike { reach, impact } => {
                let dash_seconds = impact * 0.3;
                let dash = ease::span(age, impact - dash_seconds, dash_seconds);
                let wind = ease::cubic_out(over(impact - dash_seconds)) * (1.0 - dash);
                let out = dash * (1.0 - ease::smooth(ease::span(age, impact + HIT_STOP, 0.2)));
                let offset = vec2(reach * out - facing * 12.0 * wind, 0.0);
                let stretch = vec2(1.0 + 0.1 * out - 0.05 * wind, 1.0 + 0.07 * wind - 0.06 * out);
                (offset, stretch, facing * (0.14 * out - 0.16 * wind), 1.0)
            }
            Animation::Hop => {
                let lift = ease::arc(over(0.26));
                (vec2(0.0, -11.0 * lift), vec2(1.0 - 0.05 * lift, 1.0 + 0.07 * lift), 0.0, 1.0)
            }
            Animation::Swell => {
                let swell = ease::arc(over(0.5));
                (
                    vec2(ease::wave(age, 0.07) * 2.0 * swell, 0.0),
                    Vec2::splat(1.0 + 0.16 * swell),
                    0.0,
                    1.0,
                )
            }
            Animation::Dodge => {
                let away = ease::arc(over(0.32));
                (
                    vec2(-facing * 20.0, -8.0) * away,
                    Vec2::ONE,
                    -facing * 0.25 * away,
                    1.0 - 0.45 * away,
                )
            }
        }
    }
}
