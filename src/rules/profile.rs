//! What lasts between runs.
//!
//! It names content by key, not by id, so that nothing is lost while a pack is away.

use super::{
    BestChain, Chronicle, League, Mode, NOOK_SOULS, Nook, Refusal, Run, RunStats, Setup, Standing,
    TOP_ASCENSION, Unlockable, code_of_day, grow,
};
use crate::content::{
    ActId, Challenge, ClassId, Content, EquipmentId, Id, Named, RunStat, TraitId,
};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const HISTORY_KEPT: usize = 50;

pub type Keys = BTreeSet<String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub souls: i32,
    /// What has been bought.
    pub classes: Keys,
    pub traits: Keys,
    pub equipment: Keys,
    /// What the next run departs with.
    pub class: String,
    pub held: Keys,
    pub worn: Keys,
    pub seen_cards: Keys,
    pub seen_relics: Keys,
    pub seen_enemies: Keys,
    pub challenges: Keys,
    /// Lessons and explanations already given; the scenes name them.
    pub lessons: Keys,
    pub chronicle: Chronicle,
    /// The names of the nooks that have been searched.
    pub nooks: Keys,
    /// The highest ascension level that can be played; 0 before the first win.
    pub ascension: i32,
    pub furthest_act: PastAct,
    pub runs: i32,
    pub wins: i32,
    /// The best of each figure, over the runs that count for records.
    pub records: RunStats,
    /// The sum of those runs' scores.
    pub score: i32,
    /// By the class's key.
    pub standings: BTreeMap<(String, League), Standing>,
    /// The latest first.
    pub history: Vec<Summary>,
    /// Whether the latest run's result card is still to be dismissed.
    pub result_waiting: bool,
}

/// A finished run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub seed: u64,
    pub mode: Mode,
    pub class: String,
    pub won: bool,
    /// The acts that it began and ended in, and the floor it ended on, from 1.
    pub stage: PastAct,
    pub act: PastAct,
    pub floor: i32,
    /// Set if it opened with the board and the fights that teach.
    pub first: Option<bool>,
    /// The key of the enemy that dealt the last blow, if one did.
    pub slain_by: Option<String>,
    pub stats: RunStats,
    /// Keys and levels, actives first.
    pub cards: Vec<(String, u8)>,
    pub relics: Vec<String>,
    /// Those from the challenges included.
    pub souls: i32,
    /// Keys of the challenges that it completed.
    pub challenges: Vec<String>,
    /// Keys of the bundles that it unlocked.
    pub unlocks: Vec<String>,
    /// Whether it beat its class's best score in its league.
    pub is_best: bool,
    pub best_chain: Option<Arc<BestChain>>,
}

/// An act that was played, which a pack may have moved or taken away since.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PastAct {
    /// Without one, the act is whichever is at `index`.
    pub key: Option<String>,
    /// Its place among the acts at the time, from 0.
    pub index: i32,
}

impl PastAct {
    pub fn of(content: &Content, act: ActId) -> Self {
        Self { key: Some(content.acts.key(act).into()), index: act.index() as i32 }
    }

    pub fn find(&self, content: &Content) -> Option<ActId> {
        match &self.key {
            Some(key) => content.acts.find(key),
            None => content.acts.ids().nth(usize::try_from(self.index).ok()?),
        }
    }

    /// Its place among today's acts, or the one that it had if it is away.
    pub fn position(&self, content: &Content) -> usize {
        self.find(content).map_or(self.index.max(0) as usize, Id::index)
    }
}

impl Unlockable {
    pub fn price(self, content: &Content) -> i32 {
        match self {
            Self::Class(id) => content.classes[id].price,
            Self::Trait(id) => content.traits[id].price,
            Self::Equipment(id) => content.equipment[id].price,
        }
    }

    pub fn key(self, content: &Content) -> &str {
        match self {
            Self::Class(id) => content.classes.key(id),
            Self::Trait(id) => content.traits.key(id),
            Self::Equipment(id) => content.equipment.key(id),
        }
    }
}

impl Profile {
    pub fn owns(&self, content: &Content, unlockable: Unlockable) -> bool {
        let bought = match unlockable {
            Unlockable::Class(id) if id.index() == 0 => return true,
            Unlockable::Class(_) => &self.classes,
            Unlockable::Trait(_) => &self.traits,
            Unlockable::Equipment(_) => &self.equipment,
        };
        unlockable.price(content) == 0 || bought.contains(unlockable.key(content))
    }

    pub fn is_equipped(&self, content: &Content, unlockable: Unlockable) -> bool {
        match unlockable {
            Unlockable::Class(id) => self.chosen_class(content) == id,
            Unlockable::Trait(id) => self.held_traits(content).contains(&id),
            Unlockable::Equipment(id) => self.worn_equipment(content).contains(&id),
        }
    }

    pub fn chosen_class(&self, content: &Content) -> ClassId {
        content.classes.find(&self.class).unwrap_or(ClassId::new(0))
    }

    pub fn held_traits(&self, content: &Content) -> Vec<TraitId> {
        let mut held = content.traits.matching(|id, _| self.held.contains(content.traits.key(id)));
        // Others may have been taken up while a pack's traits were away.
        held.truncate(content.rules.trait_slots as usize);
        held
    }

    pub fn worn_equipment(&self, content: &Content) -> Vec<EquipmentId> {
        content.equipment.matching(|id, _| self.worn.contains(content.equipment.key(id)))
    }

    /// The ascension level to try after a run at this one: the next, if it was won and that is open.
    pub fn ascension_after(&self, level: i32, won: bool) -> i32 {
        level.saturating_add(won.into()).min(self.ascension).max(1)
    }

    /// The setup of a run that departs now, if the mode and stage are open to this profile.
    pub fn setup(
        &self,
        content: &Content,
        mode: Mode,
        seed: u64,
        stage: ActId,
    ) -> Result<Setup, Refusal> {
        let open = match mode.with_code(seed) {
            Mode::Daily(day) => return Ok(Setup::daily(content, day)),
            Mode::Ascension(level) => (1..=self.ascension).contains(&level),
            _ => true,
        };
        if !open
            || stage.index() > self.furthest_act.position(content)
            || stage.index() >= content.open_acts()
        {
            return Err(Refusal::Locked);
        }
        let mut setup =
            Setup { mode, stage, class: self.chosen_class(content), ..Setup::plain(seed) };
        if !mode.is_shared() {
            setup.traits = self.held_traits(content);
            setup.equipment = self.worn_equipment(content);
            setup.locked = self.locked(content);
            self.chronicle.hand_to(content, &mut setup);
            // The fights that teach come back until a run has got through them.
            let taught =
                self.records.get(RunStat::Fights) >= content.rules.first_fights.len().max(1) as i32;
            setup.first = !taught && mode == Mode::Normal && stage.index() == 0;
        }
        Ok(setup)
    }

    /// The setup that plays the run with this place in the history again, as a seeded run or a Daily.
    pub fn repeat_setup(&self, content: &Content, index: usize) -> Result<Setup, Refusal> {
        let past = self.history.get(index).ok_or(Refusal::NoSuchChoice)?;
        if let Mode::Daily(day) = past.mode {
            return Ok(Setup::daily(content, day));
        }
        let class = content.classes.find(&past.class).ok_or(Refusal::Locked)?;
        // A history need not say so of the profile's very first run.
        let earliest = past.mode == Mode::Normal && index as i32 + 1 == self.runs;
        let stage = past.stage.find(content).ok_or(Refusal::Locked)?;
        let setup = self.setup(content, Mode::Seeded, past.seed, stage)?;
        Ok(Setup { class, first: past.first.unwrap_or(earliest), ..setup })
    }

    pub(super) fn buy(&mut self, content: &Content, unlockable: Unlockable) -> Result<(), Refusal> {
        if self.owns(content, unlockable) {
            return Err(Refusal::AlreadyOwned);
        }
        if self.souls < unlockable.price(content) {
            return Err(Refusal::NoSouls);
        }
        self.souls -= unlockable.price(content);
        let bought = match unlockable {
            Unlockable::Class(_) => &mut self.classes,
            Unlockable::Trait(_) => &mut self.traits,
            Unlockable::Equipment(_) => &mut self.equipment,
        };
        bought.insert(unlockable.key(content).into());
        Ok(())
    }

    pub(super) fn equip(
        &mut self,
        content: &Content,
        unlockable: Unlockable,
    ) -> Result<(), Refusal> {
        if !self.owns(content, unlockable) {
            return Err(Refusal::Locked);
        }
        let key = unlockable.key(content);
        match unlockable {
            Unlockable::Class(_) => self.class = key.into(),
            Unlockable::Trait(_) if self.held.remove(key) => {}
            Unlockable::Trait(_)
                if self.held_traits(content).len() as i32 >= content.rules.trait_slots =>
            {
                return Err(Refusal::NoRoom);
            }
            Unlockable::Trait(_) => _ = self.held.insert(key.into()),
            Unlockable::Equipment(_) if self.worn.remove(key) => {}
            Unlockable::Equipment(id) => {
                let table = &content.equipment;
                self.worn.retain(|worn| {
                    table.find(worn).is_none_or(|worn| table[worn].part != table[id].part)
                });
                self.worn.insert(key.into());
            }
        }
        Ok(())
    }

    /// Pays for a run that has ended, and writes it into the history.
    pub(super) fn settle(&mut self, content: &Content, run: &Run) {
        let mut summary = Summary::of(content, run);
        let mut opened = self.locked_bundles(content);
        // A head start sets no records and unlocks nothing.
        if summary.stage.index == 0 {
            summary.is_best = self.count_score(content, &summary);
            for &run_stat in RunStat::ALL {
                self.records.reach(run_stat, summary.stats.get(run_stat));
            }
            for (id, challenge) in content.challenges.iter() {
                let key = content.challenges.key(id);
                if is_met(challenge, run, &summary.stats) && self.challenges.insert(key.into()) {
                    grow(&mut summary.souls, challenge.souls);
                    summary.challenges.push(key.into());
                }
            }
            if summary.won {
                self.ascension =
                    self.ascension.max(run.setup.mode.ascension() + 1).min(TOP_ASCENSION);
                grow(&mut self.wins, 1);
            }
        }
        grow(&mut self.souls, summary.souls);
        grow(&mut self.runs, 1);
        opened.retain(|&id| self.has_earned(content, content.unlocks[id].needs));
        summary.unlocks = opened.iter().map(|&id| content.unlocks.key(id).into()).collect();
        self.history.insert(0, summary);
        self.history.truncate(HISTORY_KEPT);
        self.result_waiting = true;
    }

    /// The run whose result card waits in the lobby.
    pub fn result(&self) -> Option<&Summary> {
        self.history.first().filter(|_| self.result_waiting)
    }
}

fn is_met(challenge: &Challenge, run: &Run, stats: &RunStats) -> bool {
    challenge.class.is_none_or(|class| class == run.setup.class)
        && challenge.at_least.iter().all(|&(run_stat, least)| stats.get(run_stat) >= least)
        && challenge.at_most.iter().all(|&(run_stat, most)| stats.get(run_stat) <= most)
}

impl Summary {
    /// The seed to type for this run.
    pub fn code(&self) -> u64 {
        if let Mode::Daily(day) = self.mode { code_of_day(day) } else { self.seed }
    }

    fn of(content: &Content, run: &Run) -> Self {
        let (hero, mode) = (&run.state.hero, run.setup.mode);
        let mut stats = run.state.stats;
        stats.reach(RunStat::Hard, (mode == Mode::Hard).into());
        stats.reach(RunStat::Daily, matches!(mode, Mode::Daily(_)).into());
        stats.reach(RunStat::Ascension, mode.ascension());
        stats.reach(RunStat::Level, hero.level);
        stats.reach(RunStat::MaxHp, hero.max_hp);
        stats.reach(RunStat::Relics, run.build.relics.len() as i32);
        Self {
            seed: run.setup.seed,
            mode,
            class: content.classes.key(run.setup.class).into(),
            won: run.is_won(),
            stage: PastAct::of(content, run.setup.stage),
            act: PastAct::of(content, run.act),
            floor: run.map.trail.len() as i32,
            first: run.setup.first.then_some(true),
            slain_by: run.fight.slayer.map(|kind| content.enemies.key(kind).into()),
            stats,
            cards: run
                .build
                .slots()
                .map(|slot| (content.cards.key(slot.card).into(), slot.level))
                .collect(),
            relics: run
                .build
                .relics
                .iter()
                .map(|&relic| content.relics.key(relic).into())
                .collect(),
            souls: run.souls(content),
            challenges: Vec::new(),
            unlocks: Vec::new(),
            is_best: false,
            best_chain: run.best_chain.clone(),
        }
    }
}

impl Profile {
    pub fn has_searched(&self, nook: Nook) -> bool {
        self.nooks.contains(nook.name())
    }

    pub(super) fn search(&mut self, nook: Nook) -> Result<(), Refusal> {
        if !self.nooks.insert(nook.name().into()) {
            return Err(Refusal::AlreadyOwned);
        }
        grow(&mut self.souls, NOOK_SOULS);
        Ok(())
    }
}
