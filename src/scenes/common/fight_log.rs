//! The panel with the last chain's sum, and all that has happened in the fight.

use super::parts::{self, GAP, NOTE, heading, page, pair};
use super::{art, sources, words};
use crate::content::{Str, describe};
use crate::rules::{BoardEvent, CombatEvent, CombatStep, Event, Fighter, Harm, HitSum, Source};
use crate::scenes::{Cx, Scene};
use crate::ui::{Art, Picture, Rect, Style, Ui, color, vec2};

const ICON: f32 = 26.0;

pub struct FightLog;

pub fn last_sum<'c>(cx: &'c Cx) -> Option<&'c HitSum> {
    cx.fight_log().iter().rev().find_map(|event| match event {
        Event::Summed(sum) => Some(sum),
        _ => None,
    })
}

impl Scene for FightLog {
    fn name(&self, _: &Cx) -> &'static str {
        "fight-log"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let size = if ui.wide { vec2(760.0, 520.0) } else { vec2(420.0, 720.0) };
        let modal = ui.modal(cx.text(Str::LogTitle), size);
        page(ui, "log", modal.body, |ui, area| match last_sum(cx) {
            Some(sum) => pair(ui, area, |ui, area, part| match part {
                0 => draw_sum(ui, cx, area, sum),
                _ => draw_turns(ui, cx, area),
            }),
            None => draw_turns(ui, cx, area),
        });
        if modal.closed {
            cx.close();
        }
    }
}

fn draw_sum(ui: &mut Ui, cx: &Cx, area: &mut Rect, sum: &HitSum) {
    heading(ui, area, cx.text(Str::LogLastChain), &words::grouped(sum.total()));
    for (term, before, after) in sum.steps() {
        let (icon, name) = sources::term(cx, term);
        let text = format!("{name} [{}]", sources::added(before, after));
        row(ui, area, icon, &text, &words::grouped(after));
    }
    ui.flow(area, cx.text(Str::LogSumNote), NOTE, GAP);
}

/// The latest turn comes first, and reads downward.
fn draw_turns(ui: &mut Ui, cx: &Cx, area: &mut Rect) {
    let told = cx.fight_log().iter().filter_map(Event::step);
    let lines = Vec::from_iter(told.filter_map(|step| Some((step.fight.turn, line(cx, step)?))));
    if lines.is_empty() {
        parts::empty(ui, area, Art::UiScroll, cx.text(Str::LogEmpty));
    }
    for turn in lines.chunk_by(|a, b| a.0 == b.0).rev() {
        heading(ui, area, &cx.format(Str::LogTurn, &[("n", &turn[0].0.max(1))]), "");
        turn.iter().for_each(|(_, (icon, text))| row(ui, area, *icon, text, ""));
        area.cut_top(GAP);
    }
}

fn row(ui: &mut Ui, area: &mut Rect, icon: Picture, text: &str, figure: &str) {
    let (style, bold) = (NOTE.color(color::PAPER).middle(), Style::new(16.0).right());
    let width = ui.text_width(figure, bold) + 4.0;
    let height = ui.text_height(text, area.w - width - ICON - 6.0, style).max(ICON);
    let mut line = area.cut_top(height + 2.0);
    if ui.is_visible(line) {
        ui.icon(icon, line.cut_left(ICON + 6.0).at(0.42, 0.5), ICON);
        ui.text(line.cut_right(width), figure, bold);
        ui.text(line, text, style);
    }
}

/// What is worth telling of a step.
fn line(cx: &Cx, step: &CombatStep) -> Option<(Picture, String)> {
    use CombatEvent::*;
    let content = cx.content;
    let foe = |index: usize| sources::name(cx, Source::Enemy(step.fight.enemies[index].kind, 0));
    let face = |index: usize| art::enemy(content, step.fight.enemies[index].kind, false);
    let say = |text, who: &str, n: i32| {
        cx.format(text, &[("who", &who), ("n", &words::grouped(n.abs()))])
    };
    let loss = |who: &str, absorbed, lost| match absorbed {
        0 => say(Str::LogLoses, who, lost),
        _ => format!("{} {}", say(Str::LogLoses, who, lost), say(Str::LogAbsorbed, who, absorbed)),
    };
    let cause = |by| match by {
        Harm::Attack(enemy) => face(enemy),
        Harm::Status(id) => art::status_icon(content, id),
        Harm::Curse => Art::UiIntentCurse.into(),
        Harm::Bomb => Art::UiIntentBomb.into(),
        Harm::Imp => Art::UiImp.into(),
        Harm::Effect => Art::UiIntentAttack.into(),
    };
    let you = cx.text(Str::LogYou);
    Some(match step.what {
        Lit { ref path, .. } if !path.is_empty() => {
            (Art::UiFlame.into(), say(Str::LogChain, you, path.len() as i32))
        }
        Hit { enemy, card, absorbed, lost, .. } => {
            (art::card_icon(content, card), loss(&foe(enemy), absorbed, lost))
        }
        Harmed { enemy, by, absorbed, lost } => (cause(by), loss(&foe(enemy), absorbed, lost)),
        Hurt { by, absorbed, lost } => (cause(by), loss(you, absorbed, lost)),
        Healed(amount @ 1..) => (Art::UiIntentHeal.into(), say(Str::LogHeals, you, amount)),
        EnemyHealed { enemy, amount } => {
            (Art::UiIntentHeal.into(), say(Str::LogHeals, &foe(enemy), amount))
        }
        Defense(amount @ 1..) => (Art::UiIntentDefend.into(), say(Str::LogGuards, you, amount)),
        EnemyDefense { enemy, amount: amount @ 1.. } => {
            (Art::UiIntentDefend.into(), say(Str::LogGuards, &foe(enemy), amount))
        }
        Status { holder, status, amount } => {
            let who = if let Fighter::Enemy(index) = holder { foe(index) } else { you.into() };
            let name = describe::literal(cx.say(&content.statuses[status].name));
            (art::status_icon(content, status), format!("{who}: {name} [{amount:+}]"))
        }
        Triggered(source) => {
            (sources::icon(cx, source), say(Str::LogActs, &sources::name(cx, source), 0))
        }
        Evaded { enemy } => (Art::UiStatusEvade.into(), say(Str::LogEvaded, &foe(enemy), 0)),
        Died { enemy } => (Art::UiSkull.into(), say(Str::LogDies, &foe(enemy), 0)),
        Raged { enemy } => (Art::UiStatusRage.into(), say(Str::LogRages, &foe(enemy), 0)),
        Summoned { enemy } | Transformed { enemy } => {
            (face(enemy), say(Str::LogAppears, &foe(enemy), 0))
        }
        Board(BoardEvent::Staggered { enemy }) => {
            (Art::UiStagger.into(), say(Str::LogStaggers, &foe(enemy), 0))
        }
        Board(BoardEvent::Snuffed { enemy, cells }) => {
            (Art::UiOmen.into(), say(Str::LogSnuffed, &foe(enemy), cells.len() as i32))
        }
        Nightfall if step.fight.night_just_fell() => {
            (Art::UiStatusNightfall.into(), cx.text(Str::CombatNightfall).into())
        }
        _ => return None,
    })
}
