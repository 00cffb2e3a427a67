//! A figure on the stage: where it stands, and how it breathes, strikes, reels and dies.

use crate::ui::{Clip, DrawItem, Figure, Picture, Rect, Ui, Vec2, color, ease, vec2};

/// What a figure holds in its pose, each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Mood {
    /// It means to strike.
    pub wind_up: f32,
    /// The wick being drawn would kill it.
    pub dread: f32,
}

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
        mood: Mood,
    ) -> &'u mut DrawItem {
        let (offset, opacity) = self.travel(facing);
        let offset = if ui.motion.reduced { Vec2::ZERO } else { offset };
        // It falls in plain sight, and fades only then.
        let gone = ease::span(1.0 - self.presence(), 0.4, 0.6);
        let opacity = opacity * (1.0 - gone);
        let bob = 0.025 * ease::wave(ui.ambient + phase, 1.6);
        let hover = if floats { self.size * (0.07 + bob) } else { 0.0 };
        ui.shadow(self.feet() + vec2(offset.x, -2.0), self.size * if floats { 0.45 } else { 0.68 })
            .alpha(opacity);
        let flash = ui.motion.flash * if self.flashed < FLASH_SECONDS { 1.0 } else { gone * 0.7 };
        self.posed(Figure::idle(ui, picture, facing, phase), mood)
            .draw(ui, self.feet() + offset - vec2(0.0, hover), self.size)
            .flash(flash)
            .grey(0.8 * mood.dread)
            .tint(color::WHITE.mix(color::EMBER, gone))
            .alpha(opacity)
    }

    fn posed(&self, figure: Figure, mood: Mood) -> Figure {
        let (act, age) = self.act;
        let (clip, time) = match act {
            Animation::Arrive => (Clip::Dodge, age + 0.14),
            // It roars as it lands.
            Animation::Descend => (Clip::Roar, age - 0.32),
            // The wind-up is hurried or drawn out, so that the clip's blow lands with the real one.
            Animation::Strike { impact, .. } => (
                Clip::Strike,
                Clip::Strike.impact() * (age / impact).min(1.0) + (age - impact).max(0.0),
            ),
            Animation::Hop => (Clip::Cast, age),
            Animation::Swell => (Clip::Roar, age),
            Animation::Dodge => (Clip::Dodge, age),
        };
        let figure = figure.play(clip, time).play(Clip::Hurt, self.hit);
        if let Some((age, pace)) = self.gone {
            return figure.play(Clip::Death, age * pace * Clip::Death.seconds() / DYING_SECONDS);
        }
        let acting = ease::span(time, 0.0, 0.1) - ease::span(time, clip.seconds() - 0.2, 0.2);
        figure
            .hold(Clip::WindUp, mood.wind_up * (1.0 - mood.dread) * (1.0 - acting))
            .hold(Clip::Dread, mood.dread * (1.0 - acting))
    }

    /// How far the current act has carried it from its place, and its opacity.
    fn travel(&self, facing: f32) -> (Vec2, f32) {
        let (act, age) = self.act;
        let over = |seconds: f32| ease::span(age, 0.0, seconds);
        match act {
            Animation::Arrive => {
                (vec2(-facing * 40.0 * (1.0 - ease::back_out(over(0.35))), 0.0), over(0.2))
            }
            Animation::Descend => {
                (vec2(0.0, -260.0 * (1.0 - ease::quad_in(over(0.4)))), over(0.25))
            }
            Animation::Strike { reach, impact } => {
                let dash_seconds = impact * 0.3;
                let dash = ease::span(age, impact - dash_seconds, dash_seconds);
                let wind = ease::cubic_out(over(impact - dash_seconds)) * (1.0 - dash);
                let out = dash * (1.0 - ease::smooth(ease::span(age, impact + HIT_STOP, 0.2)));
                (vec2(reach * out - facing * 12.0 * wind, 0.0), 1.0)
            }
            Animation::Dodge => (Vec2::ZERO, 1.0 - 0.45 * ease::arc(over(0.32))),
            Animation::Hop | Animation::Swell => (Vec2::ZERO, 1.0),
        }
    }
}
