//! Practice: one fight, with a build that is lent for it.

use super::{Item, Play, Run};
use crate::content::{ActId, CardId, Content, EnemyId, Id, MAX_LEVEL, POUCH, Tier};
use crate::rules::{EventLog, Fight, Mode, PendingReward, Place, Setup};

impl Run {
    /// The build is grown about as far as a run's would be where the enemy is met.
    pub fn practice(content: &Content, setup: Setup, enemy: EnemyId) -> Self {
        let stage = first_act_of(content, enemy).unwrap_or(ActId::new(0));
        let tier = content.enemies[enemy].tier;
        let mut run = Self::at_stage(content, Setup { mode: Mode::Practice, stage, ..setup });
        let log = &mut EventLog::off();
        let mut play = Play::new(content, &mut run, log);
        // An elite or a boss is met when its own act's picks have been made too.
        play.lend_build(stage.index() as i32 + i32::from(tier != Tier::Normal));
        play.begin(Fight { tier, ..Fight::default() }, &[(enemy, Place::FrontLeft)]);
        run
    }
}

fn first_act_of(content: &Content, enemy: EnemyId) -> Option<ActId> {
    let met_in = content.encounters.iter().filter(|(_, met)| met.enemies().any(|e| e == enemy));
    met_in.filter_map(|(_, encounter)| encounter.act).min()
}

impl Play<'_> {
    fn lend_build(&mut self, acts: i32) {
        let rules = &self.content.rules;
        for _ in 0..acts * rules.catch_up_picks {
            let Some(card) = self.next_to_level() else { break };
            self.take(Item::Card(card));
        }
        for owed in std::mem::take(&mut self.run.state.pending) {
            if let PendingReward::Seal(card) = owed
                && let Some(seal) = self.draw_seals(card).pop()
            {
                self.take(Item::Seal(card, seal));
            }
        }
        for _ in 1..acts {
            if let Some(&ready) = self.run.build.ready(self.content).first() {
                self.awaken(ready);
            }
        }
        self.draw_talismans(acts.min(POUCH as i32) as usize)
            .into_iter()
            .for_each(|lent| self.take(Item::Talisman(lent)));
        for _ in 0..acts * rules.catch_up_relics {
            self.run.state.add_pending(PendingReward::Relic(None));
        }
        self.hand_over_gifts();
        self.run.state.pending.clear();
    }

    /// Each active in turn is raised to the top, and then its partner.
    fn next_to_level(&self) -> Option<CardId> {
        let (content, build) = (self.content, &self.run.build);
        let with_partner = |card: CardId| {
            [Some(card), content.cards[card].awakens.first().map(|awakens| awakens.partner)]
        };
        let mut cards = build.actives.iter().flat_map(|slot| with_partner(slot.card)).flatten();
        cards.find(|&card| build.level(card) < MAX_LEVEL && build.can_take(content, card))
    }
}
