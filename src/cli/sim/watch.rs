//! Playing one run and counting what happens in it.

use super::batch::{Batch, Workers};
use super::strongest;
use super::tally::{Offered, Tally};
use crate::bots::Bot;
use crate::content::{CardId, Content, Family, Id, MapEventId, RunStat, TalismanId};
use crate::rules::{Cells, CombatQuery, EventLog, Item, Move, Outcome, Phase, Rng, Run};
use std::collections::BTreeSet;

/// A pack can make a run that never ends; no honest run comes near this.
pub const MOST_MOVES: usize = 20_000;
/// With random picks, one in this many is left to chance.
const RANDOM_PICK_ODDS: usize = 4;

/// The first move of one turn in this many is weighed against the strongest chain.
const WEIGHED_TURN_ODDS: u64 = 23;

impl Batch<'_> {
    pub fn play(&self, workers: &Workers) -> Tally {
        workers.share(self, |index, tally| _ = play(self, index, tally))
    }
}

/// Plays a batch's run with this index, and says whether it was won.
pub fn play(batch: &Batch, index: u64, tally: &mut Tally) -> bool {
    let setup = batch.setup(index);
    let (mut bot, mut dice) = (Bot::new(batch.bot, setup.seed), Rng(!setup.seed));
    let run = Run::new(batch.content, setup);
    let (content, notes) = (batch.content, Notes::default());
    let mut watch = Watch { content, run, tally, notes, is_new_turn: false };
    for _ in 0..MOST_MOVES {
        let drawn = if batch.random_picks { watch.draw_pick(&mut dice) } else { None };
        let drawn = drawn.or_else(|| watch.favour(batch.favours));
        let Some(made) = drawn.or_else(|| watch.ask(&mut bot)) else { break };
        if batch.weighs_first_moves {
            watch.weigh(&made, index);
        }
        // A designer must be able to tell an endless fight from a death.
        if watch.run.fight.is_last_turn() || !watch.make(&made) {
            break;
        }
    }
    watch.close()
}

struct Watch<'a> {
    content: &'a Content,
    run: Run,
    tally: &'a mut Tally,
    notes: Notes,
    is_new_turn: bool,
}

/// What is counted once it is known whether the run was won.
#[derive(Default)]
struct Notes {
    /// What chance could have given, and whether it did.
    draws: Vec<(Item, bool)>,
    choices: Vec<(MapEventId, usize)>,
    talismans: BTreeSet<TalismanId>,
    /// Those held on entering the third act. Later builds would show only who lived long.
    cards: BTreeSet<CardId>,
}

impl Watch<'_> {
    fn counts(&mut self, item: Item) -> Option<&mut Offered> {
        match item {
            Item::Card(card) => Some(self.tally.cards.at(card)),
            Item::Relic(relic) => Some(self.tally.relics.at(relic)),
            Item::Seal(_, seal) => Some(self.tally.seals.at(seal)),
            _ => None,
        }
    }

    /// Sometimes takes a pick out of the bot's hands. Only a card's first such offer is counted.
    fn draw_pick(&mut self, dice: &mut Rng) -> Option<Move> {
        let Phase::Pick(pick) = &self.run.phase else { return None };
        let chosen = (dice.below(RANDOM_PICK_ODDS) == 0).then(|| dice.below(pick.offers.len()))?;
        for (index, &offer) in pick.offers.iter().enumerate() {
            if !self.notes.draws.iter().any(|&(item, _)| item == offer) {
                self.notes.draws.push((offer, index == chosen));
            }
        }
        Some(Move::Choose(chosen))
    }

    /// Takes a favoured card that a pick offers, or a favoured awakening from a chest.
    fn favour(&self, favours: &[CardId]) -> Option<Move> {
        let made = favours.iter().find_map(|&card| match &self.run.phase {
            Phase::Pick(pick) => {
                pick.offers.iter().position(|&offer| offer == Item::Card(card)).map(Move::Choose)
            }
            Phase::Chest(_) => {
                let mut ready = self.run.build.ready(self.content).into_iter();
                ready.find(|ready| ready.into == card).map(|ready| Move::Card(ready.named))
            }
            _ => None,
        });
        made.filter(|made| self.run.choices(self.content).contains(made))
    }

    /// The bot's move, noting what it takes and leaves.
    fn ask(&mut self, bot: &mut Bot) -> Option<Move> {
        let made = bot.choose(self.content, &self.run)?;
        if let Move::Talisman(pocket, _) = made {
            let talisman = self.run.state.hero.pouch.get(pocket)?;
            *self.tally.talismans_used.at(talisman) += 1;
            self.notes.talismans.insert(talisman);
        }
        if let (&Phase::MapEvent(id), &Move::Choose(index)) = (&self.run.phase, &made) {
            self.notes.choices.push((id, index));
        }
        let offers = self.run.phase.offers().unwrap_or_default().to_vec();
        for (index, offer) in offers.into_iter().enumerate() {
            if let Some(counts) = self.counts(offer) {
                counts.picked.add(made == Move::Choose(index));
            }
        }
        Some(made)
    }

    /// Each run starts its sample on another turn, so that no turn of the opening fights is favoured.
    fn weigh(&mut self, made: &Move, run_index: u64) {
        let turn = self.run.state.stats.get(RunStat::Turns) as u64 + run_index;
        if self.is_new_turn
            && turn.is_multiple_of(WEIGHED_TURN_ODDS)
            && let Some(passed) = strongest::is_passed_over(&self.run.query(self.content), made)
        {
            self.tally.not_strongest_first.add(passed);
        }
    }

    /// Says whether the move was accepted.
    fn make(&mut self, made: &Move) -> bool {
        self.note_chest();
        let (fight, stats) = (&self.run.fight, self.run.state.stats);
        let (encounter, turn, hp_lost) = (fight.encounter, fight.turn, fight.player.hp_lost);
        let (act, max_hp) = (self.run.act, self.run.state.hero.max_hp);
        if self.run.play(self.content, made, &mut EventLog::off()).is_err() {
            return false;
        }
        let grew = |run_stat| self.run.state.stats.get(run_stat) > stats.get(run_stat);
        let lost = self.run.outcome() == Outcome::Lost;
        if let Some(encounter) = encounter.filter(|_| grew(RunStat::Fights) || lost) {
            let bouts = self.tally.encounters.at(encounter);
            bouts.turns.add(turn);
            let hp_lost = if lost { self.run.fight.player.hp_lost } else { hp_lost };
            bouts.hp_lost.add(hp_lost);
            bouts.hp_lost_share.add(hp_lost.saturating_mul(1000) / max_hp.max(1));
            bouts.deaths += u64::from(lost);
        }
        self.is_new_turn = grew(RunStat::Turns) && self.run.fight.is_on();
        if self.is_new_turn {
            let query = self.run.query(self.content);
            let (attack, useful) = openings(&query);
            self.tally.no_attack.add(!attack);
            self.tally.nothing_useful.add(!useful);
        }
        if act.index() == 1 && self.run.act != act {
            self.tally.awakened_early.add(stats.get(RunStat::Awakenings) > 0);
            self.notes.cards = self.run.build.slots().map(|slot| slot.base).collect();
        }
        true
    }

    /// A chest's relic is drawn at random from those not held, which makes it a fair trial of each.
    fn note_chest(&mut self) {
        let Phase::Chest(chest) = self.run.phase else { return };
        let Some(found) = chest.relic else { return };
        let others = self.run.finder(self.content).relics(&self.run.build, &[]);
        self.notes.draws.extend(others.map(|id| (Item::Relic(id), id == found)));
    }

    fn close(mut self) -> bool {
        let (run, tally) = (&self.run, &mut *self.tally);
        let won = run.outcome() == Outcome::Won;
        tally.wins.add(won);
        tally.beat_first_boss.add(run.state.stats.get(RunStat::Bosses) > 0);
        tally.souls.add(run.souls(self.content));
        match run.outcome() {
            Outcome::Won => {
                tally.win_turns.add(run.state.stats.get(RunStat::Turns));
                tally.win_biggest_hits.add(run.state.stats.get(RunStat::BiggestHit));
                tally.win_levels.add(run.state.hero.level);
                tally.win_awakenings.add(run.state.stats.get(RunStat::Awakenings));
            }
            Outcome::Lost => *tally.deaths.at(run.act) += 1,
            Outcome::Ongoing => tally.stalemates += 1,
        }
        for slot in run.build.slots() {
            tally.cards.at(slot.base).held.add(won);
            if slot.is_awakened() {
                tally.cards.at(slot.card).held.add(won);
            }
        }
        run.build.seals().for_each(|(_, seal)| tally.seals.at(seal).held.add(won));
        tally.relics_held.add(run.build.different_relics().count() as i32);
        for relic in run.build.different_relics() {
            tally.relics.at(relic).held.add(won);
        }
        let Notes { choices, talismans, cards, .. } = &self.notes;
        choices.iter().for_each(|&choice| tally.choices.at(choice).add(won));
        talismans.iter().for_each(|&talisman| tally.talismans.at(talisman).add(won));
        for &first in cards {
            cards.range(first..).for_each(|&second| tally.pairs.at((first, second)).add(won));
        }
        for (item, given) in std::mem::take(&mut self.notes.draws) {
            match self.counts(item) {
                Some(counts) if given => counts.given.add(won),
                Some(counts) => counts.withheld.add(won),
                None => {}
            }
        }
        won
    }
}

/// Whether the board offers an attack, and whether it offers that or defense, healing or a boost that would count.
fn openings(query: &CombatQuery) -> (bool, bool) {
    let links = query.links();
    if links.any_attack() {
        return (true, true);
    }
    let hero = query.state.hero;
    let wanted = [
        (Family::Guard, query.fight.player.defense < query.defense_cap()),
        (Family::Heal, hero.hp < hero.max_hp && !query.fight.is_night()),
        (Family::Boost, true),
    ];
    let wanted = wanted.into_iter().filter(|&(_, counts)| counts);
    let cells = wanted.fold(Cells::NONE, |cells, (family, _)| cells | links.members(family));
    (false, links.any_chain_through(cells))
}
