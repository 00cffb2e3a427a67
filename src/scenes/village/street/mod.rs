//! The lobby: a street to walk along, with the four villagers in it.

mod controls;
mod hud;
pub(super) mod nooks;
mod people;
mod scenery;
mod signs;
mod walker;

use super::Villager;
use super::result::ResultCard;
use crate::host::{PointerId, Request};
use crate::scenes::common::art;
use crate::scenes::{Cx, Scene};
use crate::ui::{Action, Particles, Ui, ease};
use controls::Pad;
use scenery::Camera;
use walker::{WalkInput, Walker};

const ARRIVAL: f32 = 520.0;
/// How near the hero must be for a key to open a villager's panel.
const NEAR: f32 = 140.0;
/// How far to a villager's left the hero stops.
const BESIDE: f32 = 125.0;
/// The camera looks this far ahead of the hero.
const LEAD: f32 = 62.0;
const DASH_SECONDS: f32 = 0.35;

/// Where the hero is going unsteered.
#[derive(Clone, Copy, Debug)]
enum WalkGoal {
    /// To a tapped spot.
    Stroll(f32),
    /// To a villager whose sign was tapped.
    Dash { from: f32, to: Villager, seconds: f32 },
}

pub struct Street {
    hero: Walker,
    /// The place along the street that the camera looks at.
    focus: f32,
    goal: Option<WalkGoal>,
    /// Whether the touch controls show: from a touch until a key walks.
    touch: bool,
    buttons_down: [bool; 2],
    sparks: Particles,
}

impl Street {
    pub fn new(cx: &Cx) -> Street {
        Street {
            hero: Walker::at(ARRIVAL),
            focus: ARRIVAL + LEAD,
            goal: None,
            touch: cx.launch().touch,
            buttons_down: [false; 2],
            sparks: Particles::default(),
        }
    }

    fn near(&self) -> Option<Villager> {
        let distance = |villager: &Villager| (villager.x() - self.hero.x).abs();
        let within_reach = Villager::ALL.into_iter().filter(|villager| distance(villager) < NEAR);
        within_reach.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A tap on no target opens the building under it, or else sends the hero there.
    fn hear_stray_tap(&mut self, ui: &Ui, view: Camera) -> Option<Villager> {
        let at = ui.tapped().filter(|&at| ui.list().target_at(at).is_none())? - view.origin();
        let under = |villager: &Villager| villager.home().rect().pad(60.0, 30.0).contains(at);
        let owner = Villager::ALL.into_iter().find(under);
        self.goal = owner.is_none().then_some(WalkGoal::Stroll(Walker::reachable(at.x)));
        owner
    }

    /// Carries the errand on; returns the villager that a dash has just reached.
    fn serve_file_request(&mut self, ui: &mut Ui, input: &mut WalkInput) -> Option<Villager> {
        match self.goal.take().filter(|_| input.walk == 0.0)? {
            WalkGoal::Stroll(x) if (x - self.hero.x).abs() < 16.0 => {}
            WalkGoal::Stroll(x) => {
                input.walk = (x - self.hero.x).signum();
                self.goal = Some(WalkGoal::Stroll(x));
            }
            WalkGoal::Dash { from, to, seconds } => {
                let seconds = seconds + ui.dt * ui.motion.speed;
                let done = seconds >= DASH_SECONDS || ui.motion.reduced;
                let share = if done { 1.0 } else { ease::smooth(seconds / DASH_SECONDS) };
                self.hero.x = ease::lerp(from, to.x() - BESIDE, share);
                self.hero.facing = if done { 1.0 } else { (to.x() - from).signum() };
                self.focus = self.hero.x + LEAD;
                if done {
                    return Some(to);
                }
                self.goal = Some(WalkGoal::Dash { from, to, seconds });
            }
        }
        None
    }

    fn follow_hero(&mut self, ui: &Ui) {
        let goal = match self.near() {
            Some(villager) => (villager.x() + self.hero.x) / 2.0,
            None => self.hero.x + self.hero.facing * LEAD,
        };
        self.focus =
            ease::approach(self.focus, goal, ((goal - self.focus).abs() * 6.0 + 8.0) * ui.dt);
    }
}

impl Scene for Street {
    fn name(&self, _: &Cx) -> &'static str {
        "street"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.own_keys();
        self.touch |= ui.touches().iter().any(|touch| touch.id != PointerId::MOUSE);
        self.touch &= controls::keys(ui, false).walk == 0.0;
        let (view, near) = (Camera::on(ui, self.focus), self.near());
        let pad = self.touch.then(|| Pad::new(ui, view.ground, cx.settings().left_hand));
        let class = cx.profile().chosen_class(cx.content);

        view.draw_back(ui, cx);
        ui.moved(view.origin(), |ui| {
            nooks::draw(ui, cx);
            people::draw(ui, near, self.hero.x);
            self.hero.draw(ui, art::hero(cx.content, class));
            self.sparks.frame(ui);
        });
        view.draw_front(ui);
        let remark = near.and_then(|villager| Some((villager, villager.remark(cx)?)));
        let is_home = (self.hero.x - ARRIVAL).abs() < NEAR;
        // A low sky has room for the game's name or for a remark.
        hud::title(ui, cx, view, is_home && (remark.is_none() || view.ground > 420.0));
        remark.iter().for_each(|(villager, words)| people::speak(ui, view, *villager, words));
        let (tapped, sign) = people::targets(ui, cx, view, pad, near);
        hud::corners(ui, cx);
        hud::opening(ui, cx);

        let mut input = controls::keys(ui, near.is_some());
        if let Some(pad) = pad {
            let weapon = art::card_icon(cx.content, cx.content.classes[class].weapon);
            input = input.and(pad.frame(ui, weapon, &mut self.buttons_down));
        } else {
            controls::key_hints(ui, cx, view.ground);
        }
        if !ui.is_active() {
            return self.hero.halt();
        }
        if cx.profile().result().is_some() {
            return cx.open(ResultCard::latest());
        }
        if let Some((enemy, outcome)) = cx.take_practice_result() {
            return super::practice::offer_again(cx, enemy, outcome);
        }
        if let Some(to) = sign {
            self.goal = Some(WalkGoal::Dash { from: self.hero.x, to, seconds: 0.0 });
        }
        let spoken_to = near.filter(|_| ui.asked(Action::Talk));
        spoken_to.into_iter().for_each(|villager| ui.show_focus(villager.id()));
        let chosen = tapped.or(spoken_to).or_else(|| self.hear_stray_tap(ui, view));
        if let Some(villager) = chosen.or_else(|| self.serve_file_request(ui, &mut input)) {
            self.goal = None;
            return villager.open(cx);
        }
        self.hero.step(ui, input, &mut self.sparks);
        nooks::search(ui, cx, &self.hero, &mut self.sparks);
        self.follow_hero(ui);
    }

    /// On a phone Back goes to the home screen; Esc only pauses, lest it close the window.
    fn back(&mut self, cx: &mut Cx) -> bool {
        let leaves = cx.launch().is_phone_app();
        if leaves {
            cx.request(Request::Leave);
        }
        leaves
    }
}
