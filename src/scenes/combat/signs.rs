//! Intents and statuses as an icon, a number and a sentence.

use super::view::CombatView;
use crate::content::{Content, EnemyId, Goal, Hazard, Str, Verb, describe};
use crate::rules::{
    Enemy, Fight, Harm, IntentPart, Odds, PLAYER_STATUSES, Preview, Span, Status, Stun,
};
use crate::scenes::Cx;
use crate::scenes::common::{art, range_text};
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

    fn counted(art: Art, sentence: Str, amount: Span) -> Sign {
        Sign { label: range_text(amount), ..Sign::new(art, sentence) }
    }

    fn status(status: Status, sentence: Str, amount: Span, turns: u8) -> Sign {
        let (art, color, _) = status_look(status);
        let minus = if amount.min < 0 { "-" } else { "" };
        let is_percent = matches!(status, Status::Evade | Status::Boost | Status::Exposed);
        let label = format!("{minus}{}{}", range_text(amount), if is_percent { "%" } else { "" });
        Sign { label, color, turns, ..Sign::new(art, sentence) }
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
    pub fn at(view: &CombatView, index: usize) -> Option<Aim> {
        match Some(index) {
            _ if !view.fight.is_on() => None,
            target if target == view.fight.front() => Some(Aim::Front),
            target if target == view.fight.back() => Some(Aim::Back),
            _ => None,
        }
    }

    /// With one enemy left there is nothing to tell apart.
    pub fn among_several(view: &CombatView, index: usize) -> Option<Aim> {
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

/// An enemy's next move, part by part. Any blow comes first, where a narrow bubble has most room.
pub(super) fn intent(content: &Content, view: &CombatView, index: usize) -> Vec<Sign> {
    let intent = &view.intents[index];
    let stunned = |sentence| Sign::new(Art::UiIntentStunned, sentence);
    if intent.stunned == Odds::Yes {
        return vec![stunned(Str::IntentStunned)];
    }
    let heavy = intent.enemy.next_move(content).heavy;
    let mut parts = intent.parts.clone();
    parts.sort_by_key(|(part, _)| part.verb != Verb::Damage);
    let signs = parts.into_iter().map(|(part, amount)| match part.verb {
        // The blow that it gathers for is not among its second phase's moves.
        Verb::WindUp if changes_moves(content, &intent.enemy) => {
            Sign::new(Art::UiIntentWindup, Str::IntentWindUpInVain)
        }
        _ => action_for(amount.span(), part, heavy),
    });
    signs.chain((intent.stunned == Odds::Maybe).then(|| stunned(Str::IntentMayBeStunned))).collect()
}

/// Whether it takes up its second phase's moves after the one that it shows.
fn changes_moves(content: &Content, enemy: &Enemy) -> bool {
    let late = content.enemies[enemy.kind].phase_two.as_ref();
    enemy.raging && !enemy.late_intents && late.is_some_and(|moves| !moves.is_empty())
}

/// One part of a move.
pub fn action(part: IntentPart, heavy: bool) -> Sign {
    action_for(Span::exactly(part.amount), part, heavy)
}

fn action_for(
    amount: Span,
    IntentPart { verb, times, turns, .. }: IntentPart,
    heavy: bool,
) -> Sign {
    let repeats = if times > 1 { format!("×{times}") } else { String::new() };
    let counted = |art, sentence| Sign { turns, ..Sign::counted(art, sentence, amount) };
    match verb {
        Verb::Damage => {
            let label = range_text(amount) + &repeats;
            match heavy {
                true => Sign {
                    label,
                    color: color::HURT,
                    ..Sign::new(Art::UiIntentHeavy, Str::IntentHeavy)
                },
                false => Sign { label, ..Sign::new(Art::UiIntentAttack, Str::IntentAttack) },
            }
        }
        Verb::LoseHp => counted(Art::UiSkull, Str::IntentDrain),
        Verb::Defend => counted(Art::UiIntentDefend, Str::IntentDefend),
        Verb::LoseDefense => counted(Art::UiStatusExposed, Str::IntentShred),
        Verb::Heal => counted(Art::UiIntentHeal, Str::IntentHeal),
        Verb::HealPercent => Sign {
            label: range_text(amount) + "%",
            ..Sign::new(Art::UiIntentHeal, Str::IntentHeal)
        },
        Verb::Strength => counted(Art::UiIntentBuff, Str::IntentStrength),
        Verb::Armor => counted(Art::UiStatusArmor, Str::IntentArmor),
        Verb::Weak => counted(Art::UiIntentDebuff, Str::IntentWeak),
        Verb::Poison => counted(Art::UiIntentPoison, Str::IntentPoison),
        Verb::Gold => counted(Art::UiIntentSteal, Str::IntentSteal),
        Verb::EnergyNext | Verb::Energy if amount.min < 0 => {
            counted(Art::UiStatusEnergy, Str::IntentTire)
        }
        Verb::WindUp => Sign::new(Art::UiIntentWindup, Str::IntentWindUp),
        Verb::Summon(kind) => {
            Sign { about: Some(kind), ..Sign::new(Art::UiIntentSummon, Str::IntentSummon) }
        }
        Verb::Transform(kind) => {
            Sign { about: Some(kind), ..Sign::new(Art::UiIntentTransform, Str::IntentTransform) }
        }
        Verb::SwapRows => Sign::new(Art::UiIntentSwap, Str::IntentSwap),
        Verb::Place(hazard) => {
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

/// What holds for an enemy, what matters most first, with the defense that a previewed chain would leave.
pub(super) fn enemy_statuses(
    content: &Content,
    view: &CombatView,
    index: usize,
    defense: Span,
) -> Vec<Sign> {
    let enemy = &view.fight.enemies[index];
    let status = |status, sentence, amount: i32, turns| {
        (amount != 0).then(|| Sign::status(status, sentence, Span::exactly(amount), turns))
    };
    let guard = Sign::status(Status::Defense, Str::StatusDefense, defense.after(enemy.defense), 0);
    let counter = view.intents[index].counter.map(|counter| match counter.span() {
        Span { max: 0, .. } => Sign::new(Art::UiStatusCounter, Str::StatusCounterIdle),
        damage => Sign::counted(Art::UiStatusCounter, Str::StatusCounter, damage),
    });
    let rage = if changes_moves(content, enemy) { Str::StatusRageComing } else { Str::StatusRage };
    let signs = [
        match defense == Span::default() {
            true => (enemy.defense > 0).then_some(guard),
            false => Some(Sign { color: color::GOLD, ..guard }),
        },
        counter,
        status(Status::Armor, Str::StatusArmor, enemy.armor, 0),
        (view.fight.goal == Goal::Leader(enemy.kind))
            .then(|| Sign::new(Art::UiStatusLeader, Str::StatusLeader)),
        (enemy.stun == Stun::Wary).then(|| Sign::new(Art::UiStatusWary, Str::StatusWary)),
        status(Status::Burn, Str::StatusBurn, enemy.burn.amount, enemy.burn.turns),
        status(Status::Poison, Str::StatusPoison, enemy.poison, 0),
        status(Status::Strength, Str::StatusStrength, enemy.strength, 0),
        status(Status::Sapped, Str::StatusSapped, enemy.sapped, 0),
        status(Status::Exposed, Str::StatusExposed, enemy.exposed.amount, enemy.exposed.turns),
        enemy.raging.then(|| Sign::new(Art::UiStatusRage, rage)),
    ];
    signs.into_iter().flatten().collect()
}

/// What holds for the hero, as a previewed chain would leave it. What the chain changes comes
/// first, as the last of a crowd lose their numbers.
pub(super) fn hero_statuses(
    content: &Content,
    view: &CombatView,
    chain: Option<&Preview>,
) -> Vec<Sign> {
    let (player, now) = (&view.fight.player, view.query(content).statuses().map(Span::exactly));
    let after = chain.map_or(now, |chain| chain.statuses);
    let is_held = |&index: &usize| [now[index], after[index]] != [Span::default(); 2];
    let mut held: Vec<usize> = (0..PLAYER_STATUSES.len()).filter(is_held).collect();
    held.sort_by_key(|&index| now[index] == after[index]);
    let signs = held.into_iter().map(|index| {
        let status = PLAYER_STATUSES[index];
        let sentence = match status {
            Status::Poison => Str::StatusPoison,
            Status::Weak => Str::StatusWeak,
            Status::Boost if player.boost.turns > 1 => Str::StatusBoost,
            Status::Boost => Str::StatusBoostEnding,
            Status::Evade => Str::StatusEvade,
            Status::Thorns => Str::StatusThorns,
            Status::EnergyNext => Str::StatusEnergy,
            Status::Armor => Str::StatusArmor,
            _ => Str::StatusStrength,
        };
        let sign = Sign::status(status, sentence, after[index], player.weak.turns);
        Sign {
            color: if after[index] == Span::default() { color::LILAC } else { sign.color },
            ..sign
        }
    });
    signs.collect()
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
