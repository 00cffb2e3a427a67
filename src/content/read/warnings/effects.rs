//! Warnings about effects and intents. The pass also notes all that their actions name.

use super::{Node, Warnings};
use crate::content::*;

impl Warnings<'_> {
    pub(super) fn effects(&mut self) {
        let (content, from) = (self.content, self.from);
        macro_rules! of_player {
            ($($table:ident $(.$field:ident)*;)*) => {$(
                for (id, entry) in content.$table.iter() {
                    self.judge(&from.$table[id], &entry$(.$field)*.effects, true);
                }
            )*};
        }
        of_player! {
            cards; relics.perk; seals.perk; classes.perk; traits.perk; equipment.perk; twists;
        }
        // What a place or a thread does to the player may well be meant to hurt.
        let places = content.acts.iter().map(|(id, act)| (&from.acts[id], &act.perk.effects));
        let weather =
            content.environments.iter().map(|(id, it)| (&from.environments[id], &it.effects));
        let threads = content.threads.iter().map(|(id, it)| (&from.threads[id], &it.perk.effects));
        let statuses = content.statuses.iter().map(|(id, it)| (&from.statuses[id], &it.effects));
        for (entry, effects) in places.chain(weather).chain(threads).chain(statuses) {
            self.judge(entry, effects, false);
        }
        content.enemies.iter().for_each(|(id, enemy)| self.enemy(&from.enemies[id], enemy));

        let Modes { hard, ascension, endless } = &content.modes;
        ascension.iter().chain([hard, endless]).for_each(|mode| self.note(&mode.effects));
        let choices = content.events.iter().flat_map(|(_, event)| &event.choices);
        let actions = (choices.flat_map(Choice::actions))
            .chain(content.boons.iter().flat_map(|(_, boon)| &boon.actions))
            .chain(content.imps.iter().flat_map(|(_, imp)| imp.killed.iter().chain(&imp.escaped)))
            .chain(content.talismans.iter().flat_map(|(_, talisman)| &talisman.actions));
        self.uses.verbs.extend(actions.map(|action| action.verb));
    }

    fn note(&mut self, effects: &[Effect]) {
        for effect in effects {
            self.uses.counters.extend(effect.counter());
            if let EffectKind::Triggered { action, .. } = &effect.kind {
                self.uses.verbs.push(action.verb);
            }
        }
    }

    /// `helps` says that the owner is something which the player takes for their own good.
    fn judge(&mut self, entry: &Node, effects: &[Effect], helps: bool) {
        self.note(effects);
        for (index, effect) in effects.iter().enumerate() {
            let never = never_holds(effect).map(|why| format!("this never happens: {why}"));
            let futile = self.futility(effect, helps).map(String::from);
            for cause in never.into_iter().chain(futile) {
                self.warn(entry, &format!(".effects[{index}]"), cause);
            }
        }
    }

    fn futility(&self, effect: &Effect, helps: bool) -> Option<&'static str> {
        let is_nothing = effect.amount().value.0.iter().all(|&value| value == 0);
        let EffectKind::Triggered { when, action, .. } = &effect.kind else {
            return is_nothing.then_some("its \"value\" is 0, so it does nothing");
        };
        if action.verb == Verb::Energy && *when == Trigger::TurnEnd {
            return Some("energy given as a turn ends is lost; \"energyNext\" carries it over");
        }
        let Verb::Status(id) = action.verb else { return None };
        let status = &self.content.statuses[id];
        let hurts_holder = status.harmful && status.on == Holders::Player;
        (helps && hurts_holder && action.target.is_none() && action.amount.value.at(1) > 0).then_some(
            "only the player can hold this harmful status; if that is meant, say \"target\": \"player\"",
        )
    }

    fn enemy(&mut self, entry: &Node, enemy: &EnemyKind) {
        self.judge(entry, &enemy.effects, false);
        let intents = || enemy.intents.iter().chain(enemy.phase_two.iter().flatten());
        self.uses.verbs.extend(intents().flat_map(|intent| &intent.actions).map(|it| it.verb));
        let waits_for = |trigger| {
            let is_it = |effect: &Effect| matches!(effect.kind, EffectKind::Triggered { when, .. } if when == trigger);
            enemy.effects.iter().any(is_it)
        };
        if waits_for(Trigger::Rage) && enemy.phase_two.is_none() {
            self.warn(entry, "", "it has no \"phaseTwo\", so it never rages");
        }
        if waits_for(Trigger::Staggered) && intents().all(|intent| intent.omen.is_none()) {
            self.warn(entry, "", "none of its intents has an \"omen\", so it is never staggered");
        }
        let devours = |intent: &Intent| intent.actions.iter().any(|it| it.verb == Verb::Devour);
        if intents().any(|intent| devours(intent) && intent.omen.is_none()) {
            self.warn(entry, "", "an intent devours, but has no \"omen\" to say what");
        }
    }
}

fn never_holds(effect: &Effect) -> Option<&'static str> {
    use {Condition::*, Flag::*};
    let all = &effect.conditions;
    let counts = |count| effect.amount().per == Some(Per::Count(count));
    let when = if let EffectKind::Triggered { when, .. } = effect.kind { Some(when) } else { None };
    let is_before_chains = matches!(when, Some(Trigger::FightStart | Trigger::TurnStart));
    let clash = |a: Condition, b: Condition| {
        Some(match (a, b) {
            (Is(Straight, true), Is(Loop | Ring, true)) => "a straight wick cannot come round",
            (MaxLength(..=3), Is(Loop | Ring, true)) => "a loop or a ring has 4 blocks or more",
            (Is(Pure, true), Mixed(_)) => "a pure chain has only one card",
            (Is(Staggers, true), Is(Snuffs, false)) => "only snuffing an omen staggers",
            (MaxTurn(last), EveryTurns(every)) if every > last => "no turn is both",
            (Is(First, true), Is(Last, true)) if effect.order() != Order::Ignored => {
                "no block is both the first and the last"
            }
            (Is(Straight, true), _) if counts(Count::Corner) => "a straight wick has no corners",
            (Is(Ring, false), _) if counts(Count::Enclosed) => "only a ring encloses",
            (Is(NoEnergy, true), _) if counts(Count::Energy) => "there is no energy to count",
            (MinChain(2..), _) if is_before_chains => "no chain has been played by then",
            _ => return None,
        })
    };
    all.iter().find_map(|&a| all.iter().find_map(|&b| clash(a, b)))
}
