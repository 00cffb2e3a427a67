//! What the codex says about who finds an entry, where, and after what.

use crate::content::{Id, Rarity, Str, describe};
use crate::rules::PoolEntry;
use crate::scenes::Cx;
use crate::scenes::common::parts::NOTE;
use crate::scenes::village::bundles::still_to_do;
use crate::ui::{Art, Rect, Ui, color};

const ICON: f32 = 30.0;

pub fn rows(ui: &mut Ui, area: &mut Rect, limits: &[(Art, String)]) {
    for (icon, text) in limits {
        let style = NOTE.color(color::PAPER).middle();
        let height = ui.text_height(text, area.w - ICON - 6.0, style) + 10.0;
        let mut row = area.cut_top(height.max(ICON));
        area.cut_top(4.0);
        ui.round(row, 8.0, color::VIOLET.alpha(0.18));
        ui.icon(*icon, row.cut_left(ICON).center(), 20.0);
        row.cut_right(6.0);
        ui.text(row, text, style);
    }
}

/// An icon and a line for each limit; none for a common entry that anyone finds.
pub fn limits(cx: &Cx, entry: PoolEntry) -> Vec<(Art, String)> {
    let (content, rules) = (cx.content, entry.rules(cx.content));
    let rarity = match rules.rarity {
        Rarity::Common => None,
        Rarity::Uncommon => Some(Str::FindingUncommon),
        // A rare relic's face says so.
        Rarity::Rare => Some(Str::FindingRare).filter(|_| !matches!(entry, PoolEntry::Relic(_))),
        Rarity::Special => Some(Str::FindingSpecial),
    };
    let mut rows = Vec::from_iter(rarity.map(|word| (Art::UiStar, cx.text(word).to_owned())));
    if !rules.classes.is_empty() {
        let name = |&class| describe::literal(cx.say(&content.classes[class].perk.name));
        let names = Vec::from_iter(rules.classes.iter().map(name)).join(", ");
        rows.push((Art::UiBag, cx.format(Str::FindingClasses, &[("classes", &names)])));
    }
    if !rules.acts.is_empty() {
        // By number, as the name of an act not yet reached is a secret.
        let acts = content.acts.ids().filter(|&act| rules.suits_act(act));
        let acts = Vec::from_iter(acts.map(|act| (act.index() + 1).to_string()));
        rows.push((Art::UiPeak, cx.format(Str::FindingActs, &[("acts", &acts.join(", "))])));
    }
    let unlock = rules.unlock.filter(|_| cx.profile().is_locked(content, entry));
    rows.extend(
        unlock
            .into_iter()
            .flat_map(|unlock| still_to_do(cx, unlock))
            .map(|text| (Art::UiLock, text)),
    );
    rows
}
