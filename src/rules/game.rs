//! The one door into the rules: a profile and its runs, changed only by commands.

use super::{
    Command, Event, EventLog, Item, Keys, Mode, Outcome, PastAct, Phase, Profile, Refusal, Run,
    Setup,
};
use crate::content::{Content, Id};

/// Saved as one snapshot, so that a reward is paid exactly once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub profile: Profile,
    pub run: Option<Run>,
    /// Practice, or a playtest's jump. It earns nothing, and `run` waits meanwhile.
    pub trial: Option<Run>,
}

impl Game {
    /// The run that moves go to.
    pub fn active(&self) -> Option<&Run> {
        self.trial.as_ref().or(self.run.as_ref())
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, content: &Content, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.apply_watched(content, command, |_| {})
    }

    /// Likewise, and shows `moved` the run just after a move, as one that it ends is then gone.
    pub fn apply_watched(
        &mut self,
        content: &Content,
        command: &Command,
        moved: impl FnOnce(&Run),
    ) -> Result<Vec<Event>, Refusal> {
        let mut log = EventLog::on();
        match *command {
            Command::Move(ref made) => {
                let run = self.trial.as_mut().or(self.run.as_mut()).ok_or(Refusal::NotNow)?;
                run.play(content, made, &mut log)?;
                moved(run);
            }
            Command::Depart { .. } | Command::Repeat(_) if self.run.is_some() => {
                return Err(Refusal::RunInProgress);
            }
            Command::Depart { mode: Mode::Practice, .. } => return Err(Refusal::NotNow),
            Command::Depart { mode, seed, stage } => {
                self.depart(content, self.profile.setup(content, mode, seed, stage)?);
            }
            Command::Repeat(index) => {
                self.depart(content, self.profile.repeat_setup(content, index)?)
            }
            Command::Abandon => {
                let run = self.trial.as_mut().or(self.run.as_mut()).ok_or(Refusal::NotNow)?;
                run.phase = Phase::Over(Outcome::Lost);
            }
            Command::Practice { enemy, seed } => {
                let met = self.profile.seen_enemies.contains(content.enemies.key(enemy));
                if !met && enemy != content.active_enemy {
                    return Err(Refusal::Locked);
                }
                let setup =
                    Setup { class: self.profile.chosen_class(content), ..Setup::plain(seed) };
                self.trial = Some(Run::practice(content, setup, enemy));
            }
            Command::Jump(ref jump) => self.trial = Some(Run::jump(content, jump)),
            Command::Buy(unlockable) => self.profile.buy(content, unlockable)?,
            Command::Equip(unlockable) => self.profile.equip(content, unlockable)?,
            Command::Search(nook) => self.profile.search(nook)?,
            Command::DismissResult => self.profile.result_waiting = false,
        }
        self.fill_codex(content);
        let mut events = log.into_events();
        events.extend(self.close_finished_run(content).map(Event::RunEnded));
        Ok(events)
    }

    fn depart(&mut self, content: &Content, setup: Setup) {
        (self.run, self.trial) = (Some(Run::new(content, setup)), None);
        self.profile.result_waiting = false;
    }

    fn close_finished_run(&mut self, content: &Content) -> Option<Outcome> {
        let is_over = |run: &mut Run| run.outcome() != Outcome::Ongoing;
        if let Some(trial) = self.trial.take_if(is_over) {
            return Some(trial.outcome());
        }
        let run = self.run.take_if(is_over)?;
        self.profile.settle(content, &run);
        Some(run.outcome())
    }

    /// Notes whatever the run has put before the player.
    fn fill_codex(&mut self, content: &Content) {
        fn note(seen: &mut Keys, key: &str) {
            if !seen.contains(key) {
                seen.insert(key.into());
            }
        }
        let (Some(run), profile) = (&self.run, &mut self.profile) else { return };
        let offered: Vec<Item> = match &run.phase {
            Phase::Shop(shop_items) => shop_items.iter().map(|shop_item| shop_item.item).collect(),
            phase => phase.offers().unwrap_or_default().to_vec(),
        };
        let cards =
            run.build.slots().map(|slot| slot.card).chain(content.rules.supply.iter().copied());
        let relics = run.build.relics.iter().copied().map(Item::Relic);
        for item in cards.map(Item::Card).chain(relics).chain(offered) {
            match item {
                Item::Card(card) => note(&mut profile.seen_cards, content.cards.key(card)),
                Item::Relic(relic) => note(&mut profile.seen_relics, content.relics.key(relic)),
                _ => {}
            }
        }
        for enemy in &run.fight.enemies {
            note(&mut profile.seen_enemies, content.enemies.key(enemy.kind));
        }
        // No run starts in a secret act.
        let reached = run.act.min(content.last_open_act());
        if reached.index() > profile.furthest_act.position(content) {
            profile.furthest_act = PastAct::of(content, reached);
        }
        profile.chronicle.follow(content, run);
    }
}
