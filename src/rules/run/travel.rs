//! Moving over the map, and the rests and events on it.

use super::{Aftermath, Phase, Play};
use crate::content::{Alteration, CardId, EncounterId, MapEventId, RunStat, Tier, Trigger};
use crate::rules::{Event, Map, NodeId, NodeKind, Pool, Share};

impl Play<'_> {
    pub(super) fn draw_map(&mut self) {
        let boss = self.draw_encounter(Tier::Boss, None);
        let act = &self.content.acts[self.run.act];
        self.run.map = Map::generate(act.floors, &act.nodes, boss, &mut self.run.state.streams.map);
    }

    pub(super) fn next_act(&mut self) {
        self.run.act = self.run.act_ahead(self.content).unwrap_or(self.run.act);
        self.run.rearm(self.content);
        self.draw_map();
        self.log.push(|| Event::ActBegan);
    }

    pub(super) fn go(&mut self, node: NodeId) {
        self.run.map.trail.push(node);
        self.visit(self.run.map.node(node).kind);
    }

    pub(super) fn visit(&mut self, kind: NodeKind) {
        let floor = self.run.map.here().map(|node| node.floor + 1);
        let encounter = match kind {
            NodeKind::Shop => return self.open_shop(),
            NodeKind::Rest => return self.run.phase = Phase::Rest,
            NodeKind::Chest => return self.offer_chest(true),
            NodeKind::Event => match self.draw_map_event() {
                Some(map_event) => return self.run.phase = Phase::MapEvent(map_event),
                None => self.draw_encounter(Tier::Normal, floor),
            },
            NodeKind::Fight => {
                self.lesson().unwrap_or_else(|| self.draw_encounter(Tier::Normal, floor))
            }
            NodeKind::Elite => self.draw_encounter(Tier::Elite, floor),
            NodeKind::Boss => self.run.map.boss,
        };
        self.meet(encounter);
    }

    /// The next of the fights that a first run opens with.
    fn lesson(&self) -> Option<EncounterId> {
        let fights = self.run.state.stats.get(RunStat::Fights) as usize;
        self.content.rules.first_fights.get(fights).copied().filter(|_| self.run.setup.first)
    }

    /// Draws from the best fit that the content has, giving up one wish at a time.
    fn draw_encounter(&mut self, tier: Tier, floor: Option<u8>) -> EncounterId {
        let content = self.content;
        let misfit = |id: EncounterId| {
            let encounter = &content.encounters[id];
            let (first, last) = encounter.floors;
            let off_floor = floor.is_some_and(|floor| floor < first || floor > last);
            // The tier matters most, and the floor least.
            4 * u8::from(encounter.tier != tier)
                + 2 * u8::from(encounter.act != Some(self.run.act))
                + u8::from(off_floor)
        };
        let pool = |level| {
            let fitting = content.encounters.ids().filter(|&id| misfit(id) == level);
            self.run.finder(content).pool(fitting, content.rules.other_odds)
        };
        let best = (0..8).map(pool).find(|pool| pool.items().next().is_some());
        let unmet = best.map(|pool| pool.preferring(|id| !self.run.encounters_met.contains(&id)));
        unmet
            .and_then(|pool| pool.pick(&mut self.run.state.streams.map))
            .expect("every act has encounters for everyone")
    }

    fn draw_map_event(&mut self) -> Option<MapEventId> {
        let (content, run) = (self.content, &mut *self.run);
        let fresh = content.events.ids().filter(|id| !run.events_met.contains(id));
        let pool = run.finder(content).pool(fresh, content.rules.other_odds);
        let is_awaited = pool.items().any(|id| run.awaits(content, id));
        let pool = match is_awaited {
            true => pool.only(|id| run.awaits(content, id)),
            false => pool.only(|id| run.may_chance_on(content, &content.events[id])),
        };
        let map_event = pool.pick(&mut run.state.streams.map)?;
        run.events_met.push(map_event);
        Some(map_event)
    }

    pub(super) fn decide(&mut self, map_event: MapEventId, index: usize) {
        let choice = &self.content.events[map_event].choices[index];
        if choice.price > 0 {
            self.engine().change_gold(-choice.price);
        }
        if choice.outcomes.len() > 1 {
            self.gamble();
        }
        let shares = choice.outcomes.iter().map(|outcome| Share::plain(outcome.weight));
        let mut outcomes = Pool::from_iter(shares.enumerate());
        let outcome = outcomes.draw(&mut self.run.state.streams.rewards).unwrap_or(0);
        self.perform(&choice.outcomes[outcome].actions);
        self.pass_thread(self.content.events[map_event].follows, choice.outcomes[outcome].thread);
        let gifts = self.hand_over_gifts();
        self.run.phase = Phase::Aftermath(Aftermath {
            map_event,
            choice: index as u8,
            outcome: outcome as u8,
            gifts,
            ledger: self.ledger().clone(),
        });
    }

    /// Levels a card if one is named, and heals otherwise.
    pub(super) fn rest(&mut self, card: Option<CardId>) {
        match card {
            Some(card) => self.alter(Alteration::Level, card),
            None => {
                let healing = self.query().rest_healing();
                self.engine().heal_player(healing);
            }
        }
        self.engine().announce(Trigger::Rested);
    }
}
