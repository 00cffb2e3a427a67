//! Lays the rules' events out in time.

use super::actor::{ENEMY_IMPACT, HERO_IMPACT, HIT_STOP, KILL_STOP};
use super::board::{FALL_SECONDS, MELT_SECONDS, SLIDE_SECONDS};
use super::cue::{Cue, DEATH_SECONDS, strikes};
use super::effects::FLIGHT_SECONDS;
use super::perform::CuePlayer;
use super::view::CombatView;
use crate::content::{Content, Tier};
use crate::rules::{
    Board, BoardEvent, Cell, Change, CombatEvent, CombatStep, Event, Outcome, Term,
};
use crate::scenes::Cx;
use crate::ui::Ui;
use std::collections::VecDeque;

/// How much faster things go once the player has shown that they are waiting.
const HURRY: f32 = 4.0;
const CHIME_SECONDS: f32 = 0.13;

/// The cues still to show, each with the seconds to wait after it.
#[derive(Default)]
pub struct Timeline {
    cues: VecDeque<(Cue, f32)>,
    wait: f32,
    hurried: bool,
    /// Whether the board has skipped to the end, so that the cues must leave it alone.
    board_ahead: bool,
    ends_fight: bool,
    dying: bool,
    enemy_turn: bool,
}

impl Timeline {
    /// The entrance and whatever the first turn set off; nothing, for a fight taken up again.
    pub fn opening(cx: &Cx, view: &mut CombatView) -> Timeline {
        let mut timeline = Timeline::default();
        if view.fight.turn > 1 || view.fight.player.chains > 0 {
            return timeline;
        }
        if view.fight.tier == Tier::Boss {
            timeline.cues.extend([(Cue::Enter, 0.4), (Cue::Thud, 0.3)]);
        } else {
            timeline.cues.push_back((Cue::Enter, 0.25));
        }
        let events = cx.last_events();
        if let Some(start) = events.iter().rposition(Event::begins_fight) {
            if let Some(step) = events[start].step() {
                view.show_step(step);
                view.board.snap(step.board);
            }
            timeline.add(cx.content, &events[start + 1..]);
        }
        timeline
    }

    pub fn is_playing(&self) -> bool {
        !self.cues.is_empty() || self.wait > 0.0
    }

    /// Whether the rules have already ended the fight that is still on screen.
    pub fn ends_fight(&self) -> bool {
        self.ends_fight
    }

    pub fn is_enemy_turn(&self) -> bool {
        self.enemy_turn && self.is_playing()
    }

    pub fn is_board_ahead(&self) -> bool {
        self.board_ahead
    }

    pub fn hurry(&mut self) {
        self.hurried = self.is_playing();
    }

    /// Shows the board as the rules have it, so that a new chain can begin while the stage catches up.
    pub fn skip_board(&mut self, view: &mut CombatView, board: Board) {
        if self.is_playing() && !self.board_ahead {
            self.cues.retain(|(cue, _)| !matches!(cue, Cue::AddUp(_) | Cue::Chime { .. }));
            view.board.snap(board);
            self.board_ahead = true;
        }
    }

    pub fn add(&mut self, content: &Content, events: &[Event]) {
        let events = &events[..events.iter().position(Event::begins_fight).unwrap_or(events.len())];
        let steps = || events.iter().filter_map(Event::step);
        // A crowd of events goes by faster, so that no turn drags.
        let pace = (2.2 / steps().map(|step| pause_after(content, step)).sum::<f32>().max(1.1)
            - 1.0)
            .max(0.55);
        let mut victory = events.iter().find_map(|event| match *event {
            Event::Spoils { xp, gold, under_par } => Some(Cue::Victory { xp, gold, under_par }),
            _ => None,
        });
        let (mut release, mut has_melted) = (None, false);
        for event in events {
            // The hero's swing waits for all that the wick does on the board, so that it meets its hit.
            if !event.step().is_some_and(|step| matches!(step.what, CombatEvent::Board(_))) {
                self.cues.extend(release.take());
            }
            match event {
                Event::CombatStep(step) => {
                    let unhurried = matches!(step.what, CombatEvent::Acts { .. });
                    let wait = pause_after(content, step) * if unhurried { 1.0 } else { pace };
                    // The next turn's omens come while the blocks settle on the wax.
                    let is_brief = has_melted && matches!(step.what, CombatEvent::Fell { .. });
                    let wait = if is_brief { wait * 0.4 } else { wait };
                    has_melted |= matches!(step.what, CombatEvent::Board(BoardEvent::Melted(_)));
                    self.cues.push_back((Cue::CombatStep(step.clone()), wait));
                    release = release.or(self.burn_wick(step, events));
                }
                Event::Spoils { .. } => self.cues.extend(victory.take().map(|cue| (cue, 0.1))),
                Event::RelicGained(relic) => self.cues.push_back((Cue::Relic(*relic), 0.3)),
                _ => {}
            }
        }
        self.cues.extend(release);
        self.enemy_turn = steps().any(|step| step.what == CombatEvent::TurnEnded);
        match steps().map(|step| step.fight.outcome).find(|&outcome| outcome != Outcome::Ongoing) {
            Some(Outcome::Won) => self.close_with_victory(),
            Some(_) => self.ends_fight = true,
            None => {}
        }
    }

    /// Holds the last picture long enough to read the spoils; a win that pays none gets its banner here.
    fn close_with_victory(&mut self) {
        self.ends_fight = true;
        if !self.cues.iter().any(|(cue, _)| matches!(cue, Cue::Victory { .. })) {
            self.cues.push_back((Cue::Victory { xp: 0, gold: 0, under_par: 0 }, 0.0));
        }
        if let Some((_, wait)) = self.cues.back_mut() {
            *wait += 0.85;
        }
    }

    /// After a chain is lit, its blocks burn one by one, ever faster, and then all that it took along.
    /// The rest of its sum chimes in after them. Returns the cue that ends this.
    fn burn_wick(&mut self, step: &CombatStep, events: &[Event]) -> Option<(Cue, f32)> {
        let CombatEvent::Lit { ref path, swept, broken, bonus } = step.what else { return None };
        let hits = events.iter().filter_map(|event| match event.step()?.what {
            CombatEvent::Hit { enemy, card, .. } => Some((enemy, card)),
            _ => None,
        });
        let (length, attacks) = (path.len(), hits.clone().next().is_some());
        let sum = events.iter().find_map(|event| match event {
            Event::Summed(sum) => Some(sum),
            _ => None,
        });
        let terms = sum.iter().flat_map(|sum| sum.steps());
        let (blocks, others): (Vec<_>, Vec<_>) =
            terms.partition(|(term, ..)| matches!(term, Term::Blocks(_)));
        let cells = Vec::from_iter(path.iter().copied().chain((swept | broken).iter()));
        let mut printed = 0;
        for (nth, &cell) in cells.iter().enumerate() {
            let card = step.board[cell].card();
            let own: Vec<_> = hits.clone().filter(|hit| card == Some(hit.1)).collect();
            let at = own.get(nth % own.len().max(1)).copied().or(hits.clone().next());
            let wait = if nth + 1 < length { (0.07 - 0.006 * nth as f32).max(0.04) } else { 0.012 };
            if let Some((_, before, after)) =
                blocks.iter().find(|it| Some(it.0) == card.map(Term::Blocks))
            {
                let alike = |cells: &[Cell]| {
                    cells.iter().filter(|&&it| step.board[it].card() == card).count()
                };
                let upto = |count: usize| (after - before) * count as i32 / alike(&cells) as i32;
                let burnt = alike(&cells[..nth]);
                printed += upto(burnt + 1) - upto(burnt);
                self.cues.push_back((Cue::AddUp(printed), 0.0));
            }
            self.cues.push_back((Cue::Burn { cell, at: at.map(|(enemy, _)| enemy), length }, wait));
        }
        // The more terms, the quicker each, so that the grandest count is over in about a second.
        let beat = (1.2 / others.len() as f32).min(CHIME_SECONDS);
        for (term, before, after) in others {
            self.cues.push_back((Cue::Chime { term, before, after }, beat));
        }
        let release = Cue::Release { end: path.last().copied(), length, bonus, attacks };
        Some((release, if attacks { HERO_IMPACT + 0.03 } else { FLIGHT_SECONDS * 0.7 }))
    }

    pub fn advance(&mut self, ui: &mut Ui, cx: &Cx, view: &mut CombatView) {
        // A slow setting must not keep the player from the village once the run is over.
        let speed = if cx.run().is_some() { ui.motion.speed } else { ui.motion.speed.max(1.0) };
        let speed = speed * if self.hurried { HURRY } else { 1.0 };
        let dt = if self.dying { ui.dt } else { ui.dt * speed };
        view.advance(dt);
        self.wait -= dt;
        while self.wait <= 0.0 && self.perform_next(ui, cx, view) {}
        if !self.is_playing() {
            *self = Timeline { ends_fight: self.ends_fight, ..Timeline::default() };
        }
    }

    /// Shows everything that is left at once.
    pub fn finish(&mut self, ui: &mut Ui, cx: &Cx, view: &mut CombatView) {
        while self.perform_next(ui, cx, view) {}
        *self = Timeline::default();
    }

    fn perform_next(&mut self, ui: &mut Ui, cx: &Cx, view: &mut CombatView) -> bool {
        let Some((cue, wait)) = self.cues.pop_front() else { return false };
        CuePlayer { ui, cx, view, moves_board: !self.board_ahead }.perform(&cue);
        self.wait += wait;
        if matches!(&cue, Cue::CombatStep(step) if step.what == CombatEvent::FightEnded(Outcome::Lost))
        {
            (self.dying, self.wait) = (true, DEATH_SECONDS);
            self.cues.clear();
        }
        true
    }
}

fn pause_after(content: &Content, step: &CombatStep) -> f32 {
    use CombatEvent::*;
    match step.what {
        Hit { enemy, .. } if !step.fight.enemies[enemy].is_alive() => KILL_STOP,
        Hit { .. } => HIT_STOP + 0.05,
        Acts { enemy } if strikes(content, step, enemy) => ENEMY_IMPACT,
        Acts { .. } | Died { .. } | TurnEnded => 0.1,
        Hurt { .. } | Harmed { .. } | Evaded { .. } | Reels { .. } | Exploded(_) => 0.18,
        EnemyHealed { .. } | EnemyDefense { .. } | Cured(_) | Status { .. } | Healed(_) => 0.1,
        WindsUp { .. } | Summoned { .. } | Transformed { .. } | RowsSwapped | Shuffled => 0.3,
        Raged { .. } | Nightfall => 0.5,
        Changed { how: Change::Placed(_), .. } => 0.22,
        Changed { .. } | Defense(_) | Energy(_) | MaxHp(_) => 0.04,
        Fell { .. } => FALL_SECONDS,
        CombatEvent::Board(ref event) => pause_on_board(event),
        FightEnded(Outcome::Won) if step.fight.tier == Tier::Boss => 0.7,
        FightEnded(_) => 0.12,
        FightBegan | TurnBegan | Lit { .. } | Intends { .. } | Gold(_) | Xp(_) | Triggered(_) => {
            0.0
        }
    }
}

/// The melt and the omens come every turn, so they hold up the least.
fn pause_on_board(event: &BoardEvent) -> f32 {
    use BoardEvent::*;
    match event {
        Melted(_) => MELT_SECONDS * 0.7,
        OmensCast { .. } | Snuffed { .. } | ImpsFled(_) => 0.05,
        ImpKilled { .. } | Oil(_) => 0.02,
        Staggered { .. } | LosesMove { .. } | RingClosed(_) => 0.2,
        ImpActs { .. } | ImpsCame(_) | Devoured { .. } => 0.12,
        ImpEscaped { .. } | PowerUsed { .. } | TalismanUsed { .. } => FLIGHT_SECONDS,
        Moved(_) => SLIDE_SECONDS,
    }
}
