//! What an explanation says of each thing in a fight.

use super::view::CombatView;
use super::{board_notes, header, signs, strip};
use crate::content::{CardRole, Hazard, Str, describe};
use crate::rules::{Block, Cell, Fighter, HEART, MIN_CHAIN, Odds, Preview, Span};
use crate::scenes::Cx;
use crate::scenes::common::{Cluster, art, change_text, notes, range_text};
use crate::ui::{Art, Note};

/// Something in a fight that can be asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Block(Cell),
    Enemy(usize),
    Hero,
    /// The hearts and the forecast.
    Health,
    Clock,
    Relics,
    Defense,
    Energy,
    Bonus,
    Gold,
    Lantern,
    Pouch,
    Slots(Cluster),
}

/// The longest chain whose bonus is listed.
const LONGEST_LISTED: usize = 8;

/// `preview` is the one on screen, if there is one.
pub fn on(cx: &Cx, view: &CombatView, preview: Option<&Preview>, subject: Subject) -> Vec<Note> {
    let (content, hero) = (cx.content, &view.state.hero);
    match subject {
        Subject::Block(cell) => {
            let omen = board_notes::omen(cx, view, cell).into_iter();
            let block = block_notes(cx, view, view.board.board[cell]);
            omen.chain(block).chain(board_notes::wax(cx, view, cell)).collect()
        }
        Subject::Lantern => board_notes::lantern(cx, view),
        Subject::Pouch => {
            let held = hero.pouch.iter().map(|(_, id)| notes::talisman(cx, id));
            held.chain([Note::new("", cx.text(Str::BuildPouch)).icon(Art::UiPouch)]).collect()
        }
        Subject::Enemy(index) => enemy_notes(cx, view, index),
        Subject::Hero => {
            let class =
                notes::perk(cx, &content.classes[view.class].perk, art::hero(content, view.class));
            let statuses = signs::statuses(content, view, Fighter::Player, None);
            statuses.iter().map(|sign| sign.note(cx)).chain([class, defense(cx, view)]).collect()
        }
        Subject::Health => {
            let text = cx.format(
                Str::ExplainHearts,
                &[("n", &hero.hp), ("max", &hero.max_hp), ("heart", &HEART)],
            );
            let forecast = preview.into_iter().flat_map(|preview| forecast_notes(cx, preview));
            forecast.chain([Note::new("", text).icon(Art::UiHeartFull)]).collect()
        }
        Subject::Clock => clock_notes(cx, view),
        Subject::Relics => {
            let held = header::relics(view).into_iter();
            held.map(|(relic, count)| notes::relics(cx, relic, count)).collect()
        }
        Subject::Defense => vec![defense(cx, view)],
        Subject::Energy => {
            let text = cx.format(Str::ExplainEnergy, &[("n", &view.fight.player.energy)]);
            // A narrow strip has no place of the bonus's own to hold.
            let bonus = view.strip_places.bonus.is_none().then(|| bonus(cx));
            [Note::new("", text).icon(Art::UiStatusEnergy)].into_iter().chain(bonus).collect()
        }
        Subject::Bonus => vec![bonus(cx)],
        Subject::Gold => {
            let text = cx.format(Str::ExplainGold, &[("n", &hero.gold)]);
            vec![Note::new("", text).icon(Art::IconsCoin), purse(cx, view)]
        }
        Subject::Slots(cluster) => match cluster.slots(&view.build) {
            [] => vec![Note::new("", cx.text(Str::CombatNoPassives))],
            slots => (slots.iter())
                .flat_map(|slot| {
                    let seal = slot.seal.map(|seal| notes::seal(cx, seal));
                    [notes::card(cx, slot.card, slot.level)].into_iter().chain(seal)
                })
                .collect(),
        },
    }
}

fn defense(cx: &Cx, view: &CombatView) -> Note {
    let (now, cap) = (view.fight.player.defense, view.query(cx.content).defense_cap());
    Note::new("", cx.format(Str::StatusOwnDefense, &[("n", &now), ("cap", &cap)]))
        .icon(Art::UiIntentDefend)
}

fn purse(cx: &Cx, view: &CombatView) -> Note {
    Note::new("", cx.format(Str::CombatPurse, &[("n", &view.fight.purse)])).icon(Art::UiBag)
}

fn bonus(cx: &Cx) -> Note {
    let step = |length| format!("{length}[{}]", strip::times(cx.content.rules.chain_bonus(length)));
    let steps = Vec::from_iter((MIN_CHAIN..=LONGEST_LISTED).map(step)).join(", ");
    Note::new("", cx.format(Str::ExplainBonus, &[("steps", &steps)])).icon(Art::UiFlame)
}

fn forecast_notes(cx: &Cx, preview: &Preview) -> impl Iterator<Item = Note> {
    let change = match preview.turn_hp {
        Span { min: 0, max: 0 } => cx.text(Str::ExplainForecastCalm).into(),
        loss if loss.max <= 0 => cx.format(Str::ExplainForecastLoss, &[("n", &range_text(loss))]),
        change => cx.format(Str::ExplainForecast, &[("n", &change_text(change))]),
    };
    let more = [
        (!preview.turn_hp.is_exact(), Str::ExplainChance, Art::UiStatusEvade),
        (preview.lethal == Odds::Yes, Str::ExplainLethal, Art::UiSkull),
        (preview.lethal == Odds::Maybe, Str::ExplainMaybeLethal, Art::UiSkull),
        (
            preview.lethal == Odds::No && preview.rescued != Odds::No,
            Str::ExplainRescued,
            Art::UiWarning,
        ),
    ];
    let more = more.into_iter().filter(|&(applies, ..)| applies);
    let more = more.map(|(_, text, icon)| Note::new("", cx.text(text)).icon(icon));
    [Note::new("", change).icon(Art::UiIntentAttack)].into_iter().chain(more)
}

/// What a hazard does, with the numbers of this content.
pub fn hazard_text(cx: &Cx, hazard: Hazard) -> String {
    let rules = &cx.content.rules;
    match hazard {
        Hazard::Stone => cx.text(Str::BlockStone).into(),
        Hazard::Frost => cx.format(Str::BlockFrost, &[("n", &rules.frost_cost)]),
        Hazard::Curse => cx.format(Str::BlockCurse, &[("n", &rules.curse_damage)]),
        Hazard::Bomb => cx.text(Str::BlockBombLesson).into(),
    }
}

fn block_notes(cx: &Cx, view: &CombatView, block: Block) -> Vec<Note> {
    if let Some(imp) = block.imp() {
        return board_notes::imp(cx, view, imp);
    }
    let card = block.card().map(|id| {
        let (card, level) = (&cx.content.cards[id], view.effect_index.block_level(cx.content, id));
        let note = notes::card(cx, id, if card.role == CardRole::Supply { 0 } else { level });
        Note {
            body: format!("{} {}", note.body, cx.format(Str::BlockCost, &[("n", &card.cost)])),
            ..note
        }
    });
    let other = match (block, block.hazard()) {
        (Block::Spark, _) => Some((cx.text(Str::BlockSpark).into(), Art::UiTileSpark)),
        (Block::Bomb { turns, damage }, _) => Some((
            cx.format(Str::BlockBomb, &[("n", &damage), ("turns", &turns)]),
            Art::UiHazardBomb,
        )),
        (_, hazard) => hazard.map(|hazard| (hazard_text(cx, hazard), art::hazard_icon(hazard))),
    };
    let seal = block.card().and_then(|id| view.effect_index.seal(id));
    let seal = seal.map(|seal| notes::seal(cx, seal));
    card.into_iter()
        .chain(seal)
        .chain(other.map(|(text, icon)| Note::new("", text).icon(icon)))
        .collect()
}

fn enemy_notes(cx: &Cx, view: &CombatView, index: usize) -> Vec<Note> {
    let enemy = &view.fight.enemies[index];
    let kind = &cx.content.enemies[enemy.kind];
    let title = format!("{} {}/{}", describe::literal(cx.say(&kind.name)), enemy.hp, enemy.max_hp);
    let mut notes = vec![Note::new(title, describe::text(&kind.desc, cx.lang()))];
    notes.extend(signs::intent(cx.content, view, index).iter().map(|sign| sign.note(cx)));
    if view.intents[index].lasts == Odds::No {
        notes.push(Note::new("", cx.text(Str::IntentTooLate)).icon(Art::UiSkull));
    }
    notes.extend(signs::sigil(cx.content, view, index).map(|sign| sign.note(cx)));
    let statuses = signs::enemy_statuses(cx.content, view, index, None);
    notes.extend(statuses.iter().map(|sign| sign.note(cx)));
    notes.extend(signs::Aim::among_several(view, index).map(|aim| aim.sign().note(cx)));
    notes
}

fn clock_notes(cx: &Cx, view: &CombatView) -> Vec<Note> {
    let (content, fight) = (cx.content, &view.fight);
    let turn = cx.format(Str::CombatTurn, &[("turn", &fight.turn)]);
    let par = match fight.par {
        Some(_) if fight.is_night() => {
            Note::new(cx.text(Str::CombatNightfall), cx.text(Str::CombatNightfallDetail))
        }
        Some(par) => Note::new(
            turn,
            cx.format(
                Str::CombatPar,
                &[("par", &par), ("xp", &content.rules.under_par_xp_percent)],
            ),
        ),
        None => Note::new(turn, ""),
    };
    let mut notes =
        vec![par.icon(if fight.is_night() { Art::UiStatusNightfall } else { Art::UiHourglass })];
    notes.extend(signs::goal(cx, fight).map(|goal| Note::new("", goal).icon(Art::UiTrophy)));
    notes.extend(fight.environment.map(|id| {
        notes::perk(cx, &content.environments[id], art::icon(content, content.environments.key(id)))
    }));
    notes.push(purse(cx, view));
    notes
}
