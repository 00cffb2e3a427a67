//! Embers and sparkles. They are only for show, so they draw on the shared random generator.

use super::{Art, Color, Rect, Ui, Vec2, color, vec2};
use quad_rand::gen_range;
use std::f32::consts::TAU;

const MOST: usize = 260;

/// A handful of particles thrown from one point.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub count: usize,
    pub color: Color,
    /// What each looks like; without one, a point of light.
    pub art: Option<Art>,
    pub size: f32,
    pub speed: f32,
    /// Downward pull; negative rises.
    pub gravity: f32,
    pub seconds: f32,
    pub spins: bool,
}

impl Burst {
    /// Hot points that drift upward.
    pub const fn embers(count: usize) -> Burst {
        let color = color::LANTERN;
        Burst {
            count,
            color,
            art: None,
            size: 14.0,
            speed: 130.0,
            gravity: -160.0,
            seconds: 0.55,
            spins: true,
        }
    }

    /// Four-pointed stars that hang in the air.
    pub const fn sparkles(count: usize, color: Color) -> Burst {
        let art = Some(Art::ChromeSparkle);
        Burst {
            count,
            color,
            art,
            size: 15.0,
            speed: 170.0,
            gravity: 30.0,
            seconds: 0.65,
            spins: true,
        }
    }

    /// Fragments that fall.
    pub const fn shards(count: usize, color: Color) -> Burst {
        let art = Some(Art::ChromeShard);
        Burst {
            count,
            color,
            art,
            size: 13.0,
            speed: 230.0,
            gravity: 900.0,
            seconds: 0.45,
            spins: true,
        }
    }

    pub const fn speed(self, speed: f32) -> Burst {
        Burst { speed, ..self }
    }

    pub const fn color(self, color: Color) -> Burst {
        Burst { color, ..self }
    }
}

#[derive(Debug)]
struct Particle {
    look: Burst,
    at: Vec2,
    velocity: Vec2,
    spin: f32,
    age: f32,
}

/// The particles of one scene.
#[derive(Debug, Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    pub fn burst(&mut self, at: Vec2, burst: Burst) {
        for _ in 0..burst.count.min(MOST - self.0.len()) {
            let velocity =
                Vec2::from_angle(gen_range(0.0, TAU)) * burst.speed * gen_range(0.3, 1.0);
            let (size, seconds) =
                (burst.size * gen_range(0.6, 1.2), burst.seconds * gen_range(0.6, 1.2));
            let spin = if burst.spins { gen_range(0.0, 12.0) - 6.0 } else { 0.0 };
            let look = Burst { size, seconds, ..burst };
            self.0.push(Particle { look, at, velocity, spin, age: 0.0 });
        }
    }

    /// Moves and draws them all; with reduced motion there are none.
    pub fn frame(&mut self, ui: &mut Ui) {
        let dt = ui.dt;
        self.0.retain(|particle| particle.age < particle.look.seconds && !ui.motion.reduced);
        for particle in &mut self.0 {
            particle.age += dt;
            particle.velocity += (vec2(0.0, particle.look.gravity) - particle.velocity * 2.5) * dt;
            particle.at += particle.velocity * dt;
            let Burst { color, art, size, seconds, .. } = particle.look;
            let left = (1.0 - particle.age / seconds).max(0.0);
            let rect = Rect::square(particle.at, size * (0.4 + 0.6 * left));
            if let Some(art) = art {
                ui.sprite(art, rect)
                    .tint(color)
                    .rotate(particle.spin * particle.age)
                    .alpha(left * 2.5);
            } else {
                ui.glow(rect.scale(1.4), color).additive().alpha(left * 2.0);
                ui.sprite(Art::ChromeDisc, rect.scale(0.28)).tint(color::PAPER).alpha(left * 2.0);
            }
        }
    }
}
