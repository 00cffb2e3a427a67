//! Intents and statuses as an icon, a number and a sentence.

use super::view::View;
use crate::content::{Action, Content, EffectKind, EnemyId, Goal, Hazard, Str, Trigger, describe};
use crate::rules::{Fight, Harm, Shown, Status, Stun};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Note, color};

/// Something that an enemy is about to do, or that holds for someone.
#[derive(Clone, Debug)]
pub struct Sign {
    pub art: Art,
    /// The number beside the icon, if any.
    pub label: String,
    pub color: Color,
    sentence: Str,
    turns: u8,
    about: Option<EnemyId>,
}

impl Sign {
    fn new(art: Art, sentence: Str) -> Sign {
        Sign { art, label: String::new(), color: color::PAPER, sentence, turns: 0, about: None }
    }

    fn counted(art: Art, sentence: Str, amount: i32) -> Sign {
        Sign { label: amount.to_string(), ..Sign::new(art, sentence) }
    }

    fn status(status: Status, sentence: Str, amount: i32, turns: u8) -> Option<Sign> {
        let (art, color, _) = status_look(status);
        let unit = if matches!(status, Status::Evade | Status::Boost | Status::Exposed) {
            "%"
        } else {
            ""
        };
        (amount != 0).then(|| Sign {
            label: format!("{amount}{unit}"),
            color,
            turns,
            ..Sign::new(art, sentence)
        })
    }

    pub fn note(&self, cx: &Cx) -> Note {
        let name = self.about.map(|kind| describe::literal(cx.say(&cx.content.enemies[kind].name)));
        let values = [
            ("n", &self.label as _),
            ("turns", &self.turns as _),
            ("name", &name.unwrap_or_default() as _),
        ];
        Note::new("", cx.format(self.sentence, &values)).icon(self.art)
    }
}

/// Which of the two fixed targets an enemy is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim {
    Front,
    Back,
}

impl Aim {
    pub fn at(view: &View, index: usize) -> Option<Aim> {
        match Some(index) {
            _ if !view.fight.is_on() => None,
            target if target == view.fight.front() => Some(Aim::Front),
            target if target == view.fight.back() => Some(Aim::Back),
            _ => None,
        }
    }

    /// With one enemy left there is nothing to tell apart.
    pub fn among_several(view: &View, index: usize) -> Option<Aim> {
        Aim::at(view, index).filter(|_| view.fight.living().count() > 1)
    }

    pub fn color(self) -> Color {
        if self == Aim::Front { color::GOLD } else { color::GUARD }
    }

    pub fn sign(self) -> Sign {
        match self {
            Aim::Front => Sign::new(Art::UiTargetFront, Str::StatusFront),
            Aim::Back => Sign::new(Art::UiTargetBack, Str::StatusBack),
        }
    }
}

/// An enemy's next move, part by part. Any blow comes first, as a narrow bubble keeps one number.
pub(super) fn intent(content: &Content, view: &View, index: usize) -> Vec<Sign> {
    let enemy = &view.fight.enemies[index];
    if enemy.stun == Stun::Stunned {
        return vec![Sign::new(Art::UiIntentStunned, Str::IntentStunned)];
    }
    let heavy = enemy.next_move(content).heavy;
    let mut parts: Vec<Shown> = view.sight(content).intent(index).collect();
    parts.sort_by_key(|part| part.action != Action::Damage);
    parts.into_iter().map(|shown| deed(shown, heavy)).collect()
}

/// One part of a move.
pub fn deed(Shown { action, amount, times, turns }: Shown, heavy: bool) -> Sign {
    let counted = |art, sentence| Sign { turns, ..Sign::counted(art, sentence, amount.abs()) };
    match action {
        Action::Damage => {
            let label = if times > 1 { format!("{amount}×{times}") } else { amount.to_string() };
            match heavy {
                true => Sign {
                    label,
                    color: color::HURT,
                    ..Sign::new(Art::UiIntentHeavy, Str::IntentHeavy)
                },
                false => Sign { label, ..Sign::new(Art::UiIntentAttack, Str::IntentAttack) },
            }
        }
        Action::LoseHp => counted(Art::UiSkull, Str::IntentDrain),
        Action::Defend => counted(Art::UiIntentDefend, Str::IntentDefend),
        Action::LoseDefense => counted(Art::UiStatusExposed, Str::IntentShred),
        Action::Heal => counted(Art::UiIntentHeal, Str::IntentHeal),
        Action::HealPercent => {
            Sign { label: format!("{amount}%"), ..Sign::new(Art::UiIntentHeal, Str::IntentHeal) }
        }
        Action::Strength => counted(Art::UiIntentBuff, Str::IntentStrength),
        Action::Armor => counted(Art::UiStatusArmor, Str::IntentArmor),
        Action::Weak => counted(Art::UiIntentDebuff, Str::IntentWeak),
        Action::Poison => counted(Art::UiIntentPoison, Str::IntentPoison),
        Action::Gold => counted(Art::UiIntentSteal, Str::IntentSteal),
        Action::EnergyNext | Action::Energy if amount < 0 => {
            counted(Art::UiStatusEnergy, Str::IntentTire)
        }
        Action::WindUp => Sign::new(Art::UiIntentWindup, Str::IntentWindUp),
        Action::Summon(kind) => {
            Sign { about: Some(kind), ..Sign::new(Art::UiIntentSummon, Str::IntentSummon) }
        }
        Action::Transform(kind) => {
            Sign { about: Some(kind), ..Sign::new(Art::UiIntentTransform, Str::IntentTransform) }
        }
        Action::SwapRows => Sign::new(Art::UiIntentSwap, Str::IntentSwap),
        Action::Place(hazard) => {
            let sentence = match hazard {
                Hazard::Stone => Str::IntentStone,
                Hazard::Frost => Str::IntentFrost,
                Hazard::Curse => Str::IntentCurse,
                Hazard::Bomb => Str::IntentBomb,
            };
            counted(art::hazard_icon(hazard), sentence)
        }
        _ => Sign::new(Art::UiIntentDebuff, Str::IntentOther),
    }
}

/// What holds for an enemy, what matters most first.
pub fn enemy_statuses(content: &Content, fight: &Fight, index: usize) -> Vec<Sign> {
    let enemy = &fight.enemies[index];
    let counters = content.enemies[enemy.kind].effects.iter().any(|effect| {
        matches!(&effect.kind, EffectKind::Triggered { when: Trigger::Struck, deed, .. } if deed.action == Action::Damage)
    });
    let signs = [
        Sign::status(Status::Defense, Str::StatusDefense, enemy.defense, 0),
        Sign::status(Status::Armor, Str::StatusArmor, enemy.armor, 0),
        (fight.goal == Goal::Leader(enemy.kind))
            .then(|| Sign::new(Art::UiStatusLeader, Str::StatusLeader)),
        counters.then(|| Sign::new(Art::UiStatusCounter, Str::StatusCounter)),
        Sign::status(Status::Burn, Str::StatusBurn, enemy.burn.amount, enemy.burn.turns),
        Sign::status(Status::Poison, Str::StatusPoison, enemy.poison, 0),
        Sign::status(Status::Strength, Str::StatusStrength, enemy.strength, 0),
        Sign::status(Status::Sapped, Str::StatusSapped, enemy.sapped, 0),
        Sign::status(
            Status::Exposed,
            Str::StatusExposed,
            enemy.exposed.amount,
            enemy.exposed.turns,
        ),
        enemy.raging.then(|| Sign::new(Art::UiStatusRage, Str::StatusRage)),
    ];
    signs.into_iter().flatten().collect()
}

/// What holds for the hero, with the boost and evasion that a previewed chain would leave.
pub fn hero_statuses(fight: &Fight, boost: i32, evade: i32) -> Vec<Sign> {
    let player = &fight.player;
    let signs = [
        Sign::status(Status::Poison, Str::StatusPoison, player.poison, 0),
        Sign::status(Status::Weak, Str::StatusWeak, player.weak.amount, player.weak.turns),
        Sign::status(Status::Boost, Str::StatusBoost, boost, player.boost.turns),
        Sign::status(Status::Evade, Str::StatusEvade, evade, 0),
        Sign::status(Status::Strength, Str::StatusStrength, player.strength, 0),
        Sign::status(Status::Thorns, Str::StatusThorns, player.thorns, 0),
        Sign::status(Status::EnergyNext, Str::StatusEnergy, player.energy_next, 0),
    ];
    signs.into_iter().flatten().collect()
}

pub fn status_look(status: Status) -> (Art, Color, Sfx) {
    match status {
        Status::Defense => (Art::UiIntentDefend, color::GUARD, Sfx::Guard),
        Status::Armor => (Art::UiStatusArmor, color::PAPER, Sfx::Armor),
        Status::Strength => (Art::UiStatusStrength, color::LANTERN, Sfx::Strength),
        Status::Burn => (Art::UiStatusBurn, color::LANTERN, Sfx::Burn),
        Status::Poison => (Art::UiStatusPoison, color::HEAL, Sfx::Poison),
        Status::Weak => (Art::UiStatusWeak, color::HEX, Sfx::Weak),
        Status::Exposed => (Art::UiStatusExposed, color::PAPER, Sfx::Exposed),
        Status::Sapped => (Art::UiStatusSapped, color::HEX, Sfx::Sapped),
        Status::Stunned => (Art::UiIntentStunned, color::GOLD, Sfx::Stun),
        Status::Evade => (Art::UiStatusEvade, color::GUARD, Sfx::Evade),
        Status::Boost => (Art::UiStatusBoost, color::GOLD, Sfx::Boost),
        Status::Thorns => (Art::UiStatusThorns, color::HEAL, Sfx::Thorns),
        Status::EnergyNext => (Art::UiStatusEnergy, color::LANTERN, Sfx::Energy),
        Status::Cured => (Art::UiIntentHeal, color::HEAL, Sfx::Heal),
    }
}

/// The icon and sound of damage that is not a plain blow.
pub fn harm(by: Harm) -> Option<(Art, Sfx)> {
    match by {
        Harm::Burn => Some((Art::UiStatusBurn, Sfx::Burn)),
        Harm::Poison => Some((Art::UiStatusPoison, Sfx::Poison)),
        Harm::Thorns => Some((Art::UiStatusThorns, Sfx::Thorns)),
        Harm::Curse => Some((Art::UiIntentCurse, Sfx::Curse)),
        Harm::Bomb => Some((Art::UiHazardBomb, Sfx::Explosion)),
        Harm::Attack(_) | Harm::Effect => None,
    }
}

/// How to win, unless it is just to kill everything.
pub fn goal(cx: &Cx, fight: &Fight) -> Option<String> {
    match fight.goal {
        Goal::Slay => None,
        Goal::Survive(turns) => Some(cx.format(Str::CombatGoalSurvive, &[("turns", &turns)])),
        Goal::Leader(kind) => {
            let name = describe::literal(cx.say(&cx.content.enemies[kind].name));
            Some(cx.format(Str::CombatGoalLeader, &[("name", &name)]))
        }
    }
}
