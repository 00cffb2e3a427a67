//! What the monkey does: mostly what a player might, so that it gets deep, and often nonsense.

use crate::app::{Driver, Tick};
use crate::bots::{Bot, Style};
use crate::host::{DEVICES, InputEvent, Insets, Key, PointerId, PointerPhase, Screen};
use crate::rules::{Move, Rng};
use crate::ui::{Vec2, vec2};

const KEYS: [Key; 19] = {
    use Key::*;
    let [a, d, e, p] = [Letter('a'), Letter('d'), Letter('e'), Letter('p')];
    [
        Left,
        Right,
        Up,
        Down,
        Enter,
        Enter,
        Enter,
        Space,
        Tab,
        Backspace,
        PageUp,
        PageDown,
        Home,
        End,
        a,
        d,
        e,
        p,
        Digit(1),
    ]
};

pub struct Monkey {
    pub driver: Driver,
    pub rng: Rng,
    /// Touches, keys, resizes and pauses so far.
    pub events: usize,
}

impl Monkey {
    pub fn act(&mut self) {
        let events = match self.rng.below(100) {
            0..10 if self.driver.panels() > 0 => vec![InputEvent::Back],
            0..30 => self.tap(),
            30..50 => self.chain().unwrap_or_else(|| self.tap()),
            50..57 => self.scribble(),
            57..69 => vec![self.stray_sample()],
            69..83 => self.key(),
            83..86 => vec![self.mouse()],
            86..88 => vec![InputEvent::Back],
            88 => vec![InputEvent::Char(self.rng.pick(&['b', 'A', '7', '-', '검', '{']).unwrap())],
            89..91 => return self.pause(),
            91..93 => return self.resize(),
            93..97 => vec![self.stray_sample()],
            _ => return self.wait(),
        };
        self.events += events.len();
        // Events come one to a frame, or many.
        let together = 1 + self.rng.below(events.len());
        events.chunks(together).for_each(|events| self.driver.send(events));
    }

    /// Lets up to a second pass, in the longest steps that animations take.
    fn wait(&mut self) {
        (0..self.rng.below(20)).for_each(|_| self.idle(0.05, 0));
    }

    fn idle(&mut self, dt: f32, days: u32) {
        let (screen, today) = (self.driver.screen, self.driver.app.session.today + days);
        self.driver.app.frame(Tick { events: &[], screen, dt, today });
    }

    fn share(&mut self) -> f32 {
        self.rng.below(1001) as f32 / 1000.0
    }

    /// Anywhere, even a little off the screen.
    fn anywhere(&mut self) -> Vec2 {
        let Screen { width, height, .. } = self.driver.screen;
        (vec2(self.share(), self.share()) * 1.1 - 0.05) * vec2(width, height)
    }

    /// Mostly a point on a target, with the last one and those outside long lists favoured.
    fn aim(&mut self) -> Vec2 {
        let mut targets = self.driver.app.targets();
        if self.rng.below(3) > 0 {
            targets.retain(|(id, _)| !id.starts_with("cell-") && id != "pause");
        }
        let index = self.rng.below(targets.len() + 2).min(targets.len().saturating_sub(1));
        match targets.get(index).filter(|_| self.rng.below(8) > 0) {
            Some(&(_, [x, y, w, h])) => vec2(x + w * self.share(), y + h * self.share()),
            None => self.anywhere(),
        }
    }

    fn stroke(&self, points: &[Vec2], end: PointerPhase) -> Vec<InputEvent> {
        let phase = |index| if index == 0 { PointerPhase::Down } else { PointerPhase::Move };
        let samples = points.iter().enumerate().map(|(index, &at)| (phase(index), at));
        let samples = samples.chain(points.last().map(|&at| (end, at)));
        samples.map(|(phase, at)| self.driver.pointer(0, phase, at)).collect()
    }

    fn tap(&mut self) -> Vec<InputEvent> {
        let at = self.aim();
        self.stroke(&[at], PointerPhase::Up)
    }

    fn chain(&mut self) -> Option<Vec<InputEvent>> {
        self.driver.find("cell-0-0")?;
        let style = self.rng.pick(&[Style::Random, Style::Greedy])?;
        let (content, run) = (self.driver.content(), self.driver.game().active()?);
        let points = match Bot::new(style, self.rng.next()).choose(content, run)? {
            Move::Chain(path) => self.driver.cells(&path),
            ref made @ (Move::Power(ref aim) | Move::Talisman(_, ref aim)) => {
                let tool = if matches!(made, Move::Power(_)) { "power" } else { "pouch" };
                let (lantern, button) = (self.driver.find(tool)?, self.driver.find("end-turn")?);
                let taps = [vec![lantern], self.driver.cells(aim), vec![button]].concat();
                return Some(
                    taps.iter().flat_map(|&at| self.stroke(&[at], PointerPhase::Up)).collect(),
                );
            }
            _ => vec![self.driver.find("end-turn")?],
        };
        Some(self.stroke(&points, PointerPhase::Up))
    }

    /// A drag that may be lifted, cancelled or left hanging.
    fn scribble(&mut self) -> Vec<InputEvent> {
        let mut points = vec![self.aim()];
        points.extend((0..=self.rng.below(4)).map(|_| self.anywhere()));
        let end = self
            .rng
            .pick(&[PointerPhase::Up, PointerPhase::Up, PointerPhase::Cancel, PointerPhase::Move])
            .unwrap();
        self.stroke(&points, end)
    }

    /// Any phase of any finger, in any order.
    fn stray_sample(&mut self) -> InputEvent {
        let finger = self.rng.pick(&[0, 0, 1, PointerId::MOUSE.0]).unwrap();
        let phase = self
            .rng
            .pick(&[PointerPhase::Down, PointerPhase::Move, PointerPhase::Up, PointerPhase::Cancel])
            .unwrap();
        let at = self.aim();
        self.driver.pointer(finger, phase, at)
    }

    fn key(&mut self) -> Vec<InputEvent> {
        let key = self.rng.pick(&KEYS).unwrap();
        let (shift, repeat) = (self.rng.below(6) == 0, self.rng.below(6) == 0);
        let release = (self.rng.below(8) > 0).then_some(InputEvent::KeyUp(key));
        [InputEvent::KeyDown { key, shift, repeat }].into_iter().chain(release).collect()
    }

    fn mouse(&mut self) -> InputEvent {
        let (Vec2 { x, y }, dy) = (self.aim(), (self.share() - 0.4) * 1500.0);
        self.rng.pick(&[InputEvent::Hover { x, y }, InputEvent::Wheel { x, y, dy }]).unwrap()
    }

    /// The game goes to the background, and comes back much later.
    fn pause(&mut self) {
        self.events += 1;
        self.driver.send(&[InputEvent::FocusLost]);
        self.driver.app.flush();
        self.idle(3600.0, 1);
    }

    fn resize(&mut self) {
        self.events += 1;
        let insets = [(); 4].map(|()| self.share() * 50.0);
        let (width, height) = (1.0 + self.share() * 2000.0, 1.0 + self.share() * 2000.0);
        let odd =
            Screen::new(width, height, Insets::new(insets[0], insets[1], insets[2], insets[3]));
        let minimised = Screen::new(1.0, 1.0, Insets::NONE);
        let usual = self.rng.pick(&DEVICES).unwrap().screen;
        let screen = self.rng.pick(&[usual, usual, usual, odd, odd, odd, odd, minimised]).unwrap();
        self.driver.screen = Screen { font_scale: 0.8 + self.share(), ..screen };
        self.driver.send(&[]);
    }
}
