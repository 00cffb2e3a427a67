//! The signs that stand by each fighter: its aim, its intent and its statuses.

use super::view::CombatView;
use crate::content::{Content, Goal, StatusId, Str, Verb, describe};
use crate::rules::{Enemy, Fight, Fighter, Harm, Odds, Preview, Span};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::scenes::common::signs::{Sign, action, status_sound};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Picture, color};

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
    // This holds too for one that chance may kill first.
    if intent.enemy.omens.is_staggered() && intent.omens_left.max == 0 {
        return vec![Sign::new(Art::UiStagger, Str::IntentStaggered)];
    }
    if intent.stunned == Odds::Yes {
        let enemy = &intent.enemy;
        let held = intent.stunned_by.and_then(|id| enemy.statuses.get(id));
        let own =
            held.map(|held| Sign::status(content, held.id, Span::exactly(held.amount), held.turns));
        return vec![own.unwrap_or(stunned(Str::IntentStunned))];
    }
    let (heavy, omens) = (intent.enemy.next_move(content).heavy, intent.enemy.omens);
    let mut signs = Vec::new();
    for (nth, &(part, amount)) in intent.parts.iter().enumerate() {
        let mut sign = action(content, part, amount.span(), heavy);
        let is_idle = if part.verb == Verb::Devour {
            omens.left.is_empty()
        } else {
            // A blow that has been brought to nothing is worth seeing.
            let is_nothing = part.verb != Verb::Damage
                && !sign.label.is_empty()
                && amount.span() == Span::default();
            is_nothing || part.verb == Verb::Oil && view.fight.power.is_none()
        };
        // The blow that it gathers for is not among its second phase's moves.
        if part.verb == Verb::WindUp && changes_moves(content, &intent.enemy) {
            sign = Sign::new(Art::UiIntentWindup, Str::IntentWindUpInVain);
        }
        if nth == 0 && omens.snuffed() > 0 {
            sign = sign.colored(color::GOLD);
        }
        signs.extend((!is_idle).then_some((part.verb != Verb::Damage, sign)));
    }
    if signs.is_empty() {
        return vec![Sign::new(Art::UiHourglass, Str::IntentNothing)];
    }
    signs.sort_by_key(|&(is_no_blow, _)| is_no_blow);
    let signs = signs.into_iter().map(|(_, sign)| sign);
    signs.chain((intent.stunned == Odds::Maybe).then(|| stunned(Str::IntentMayBeStunned))).collect()
}

/// What ties an enemy to its omens and imps, with the omens that a previewed move would leave.
pub(super) fn sigil(content: &Content, view: &CombatView, index: usize) -> Option<Sign> {
    let (enemy, foreseen) = (&view.fight.enemies[index], &view.intents[index]);
    let art = art::sigil(enemy.place);
    if enemy.omens.left.is_empty() {
        let has_imps = !view.query(content).imps_of(index).is_empty();
        return has_imps.then(|| Sign::new(art, Str::StatusImps));
    }
    // While a new turn is being shown, the foreseen intent may date from before its omens.
    let now = Span::exactly(enemy.omens.left.len() as i32);
    let left = if foreseen.enemy.omens.cast > 0 { foreseen.omens_left } else { now };
    let sign = Sign::counted(art, Str::StatusOmens, left);
    Some(if left == now { sign } else { sign.colored(color::GOLD) })
}

/// Whether it takes up its second phase's moves after the one that it shows.
fn changes_moves(content: &Content, enemy: &Enemy) -> bool {
    let late = content.enemies[enemy.kind].phase_two.as_ref();
    enemy.raging && !enemy.late_intents && late.is_some_and(|moves| !moves.is_empty())
}

/// What holds for an enemy, what matters most first, as a previewed move would leave it.
pub(super) fn enemy_statuses(
    content: &Content,
    view: &CombatView,
    index: usize,
    chain: Option<&Preview>,
) -> Vec<Sign> {
    let enemy = &view.fight.enemies[index];
    let fate = chain.and_then(|chain| chain.enemies.get(index));
    let defense = fate.map(|fate| fate.defense).unwrap_or_default();
    let guard =
        Sign::counted(Art::UiIntentDefend, Str::StatusDefense, defense.after(enemy.defense));
    let counter = view.intents[index].counter.map(|counter| match counter.span() {
        Span { max: 0, .. } => Sign::new(Art::UiStatusCounter, Str::StatusCounterIdle),
        damage => Sign::counted(Art::UiStatusCounter, Str::StatusCounter, damage),
    });
    let lent = view.intents[index].imp_strength;
    let rage = if changes_moves(content, enemy) { Str::StatusRageComing } else { Str::StatusRage };
    let first = [
        match defense == Span::default() {
            true => (enemy.defense > 0).then(|| guard.colored(color::GUARD)),
            false => Some(guard.colored(color::GOLD)),
        },
        counter,
        (lent > 0).then(|| {
            let mut sign = Sign::new(Art::UiImp, Str::StatusImpStrength);
            sign.label = format!("+{lent}");
            sign.colored(color::LANTERN)
        }),
        (view.fight.goal == Goal::Leader(enemy.kind))
            .then(|| Sign::new(Art::UiStatusLeader, Str::StatusLeader)),
    ];
    // Another may stand in the place of one that dies.
    let chain = chain.filter(|_| fate.is_some_and(|fate| fate.dies == Odds::No));
    let held = statuses(content, view, Fighter::Enemy(index), chain);
    let rage = enemy.raging.then(|| Sign::new(Art::UiStatusRage, rage));
    first.into_iter().flatten().chain(held).chain(rage).collect()
}

/// A fighter's statuses, as a previewed move would leave them. What it changes comes first, and
/// what is only lent by a relic last, as the last of a crowd lose their numbers.
pub(super) fn statuses(
    content: &Content,
    view: &CombatView,
    of: Fighter,
    chain: Option<&Preview>,
) -> Vec<Sign> {
    let (query, held) = (view.query(content), view.fight.statuses(of));
    let figures = |id| {
        let now = Span::exactly(query.shown_status(of, id));
        (id, now, chain.map_or(now, |chain| chain.statuses.get(of, id)))
    };
    // One that costs its holder a move stands in place of its intent.
    let shows = |&(id, now, after): &(StatusId, Span, Span)| {
        !content.statuses[id].skips_move && [now, after] != [Span::default(); 2]
    };
    let mut shown = Vec::from_iter(content.statuses.ids().map(figures).filter(shows));
    shown.sort_by_key(|&(id, now, after)| (now == after, held.get(id).is_none()));
    let signs = shown.into_iter().map(|(id, _, after)| {
        let sign = Sign::status(content, id, after, held.get(id).map_or(0, |held| held.turns));
        if after == Span::default() { sign.colored(color::LILAC) } else { sign }
    });
    signs.collect()
}

/// The icon and sound of damage that is not a plain blow.
pub fn harm(content: &Content, by: Harm) -> Option<(Picture, Sfx)> {
    match by {
        Harm::Status(id) => {
            Some((art::status_icon(content, id), status_sound(&content.statuses[id])))
        }
        Harm::Curse => Some((Art::UiIntentCurse.into(), Sfx::Curse)),
        Harm::Imp => Some((Art::UiImp.into(), Sfx::ImpStrike)),
        Harm::Bomb => Some((Art::UiHazardBomb.into(), Sfx::Explosion)),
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
