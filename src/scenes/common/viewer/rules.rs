//! The viewer's page of what holds for the whole run: class, traits, equipment, mode and twist.

use super::lists::{Row, draw_rows, heading};
use crate::content::{Mechanic, Perk, Str};
use crate::rules::{Lantern, Run, Source};
use crate::scenes::Cx;
use crate::scenes::common::card::Face;
use crate::scenes::common::{art, notes, sources, words};
use crate::ui::{Picture, Rect, Ui};

/// Returns the height that it took.
pub fn rules(ui: &mut Ui, cx: &Cx, run: &Run, mut area: Rect) -> f32 {
    let top = area.y;
    let act =
        Some((Source::Act(run.act), 1)).filter(|(act, _)| !act.effects(cx.content).is_empty());
    let sources = run.setup.sources(cx.content).into_iter().chain(act);
    let sources = sources.chain(run.threads.iter().map(|held| (Source::Thread(held.id), 1)));
    let rows = sources.filter_map(|(source, times)| {
        let (perk, icon, tag) = about(cx, source, times)?;
        Some(Row { face: Face::perk(cx, perk, icon), tag, ready: false })
    });
    heading(ui, &mut area, cx.text(Str::RunRulesHeading));
    let mut rows = Vec::from_iter(rows);
    // It follows the class, which comes first.
    let after_class = rows.len().min(1);
    rows.splice(after_class..after_class, power(cx, run));
    draw_rows(ui, cx, &mut area, &rows);
    area.y - top
}

/// The class's power, with the oil that the lantern holds.
fn power(cx: &Cx, run: &Run) -> Option<Row> {
    let (content, query) = (cx.content, run.query(cx.content));
    let has_oil = content.rules.mechanics.has(Mechanic::Oil);
    let id = content.classes[run.setup.class].power.filter(|_| has_oil)?;
    let Lantern { oil, capacity, .. } = query.lantern_for(id);
    let (name, body) = (cx.say(&content.powers[id].name), notes::power(cx, id, capacity).body);
    let face = Face::rule(cx, art::power(content, id), name, body);
    let tag = format!("{} {oil}/{capacity}", cx.text(Str::VillagePower));
    Some(Row { face, tag, ready: false })
}

/// A source's words, its icon, and the sort of thing that it is.
fn about<'a>(cx: &Cx<'a>, source: Source, times: i32) -> Option<(&'a Perk, Picture, String)> {
    let word = |text| cx.text(text).to_owned();
    let sort = match source {
        Source::Class(_) => word(Str::RunRuleClass),
        Source::Trait(_) => word(Str::RunRuleTrait),
        Source::Equipment(_) => word(Str::RunRuleEquipment),
        Source::Twist(_) => word(Str::RunRuleTwist),
        Source::Thread(id) => words::thread_kind(cx, id),
        Source::Hard => word(Str::RunRuleMode),
        Source::Ascension(index) => {
            cx.format(Str::RunRuleAscension, &[("level", &(usize::from(index) + 1))])
        }
        Source::Endless => format!("×{times}"),
        Source::Act(_) => word(Str::RunRuleAct),
        Source::Card(_)
        | Source::Seal(_)
        | Source::Relic(_)
        | Source::Environment(_)
        | Source::Enemy(..) => return None,
    };
    Some((sources::perk(cx, source)?, sources::icon(cx, source), sort))
}
