//! A Daily's result as a few lines of text, for the player to paste anywhere.

use crate::content::{Family, RunStat, Str};
use crate::host::{Haptic, Request};
use crate::rules::{Mode, PastBlock, Setup, Summary, code_of_day, seed_code, split_ring};
use crate::scenes::Cx;
use crate::scenes::common::parts::GAP;
use crate::scenes::common::words;
use crate::ui::{Art, Button, Rect, Ui};

/// A longer chain is cut short, so that the text stays a few lines.
const MOST_LINKS: usize = 20;

/// Cuts the button `copy` off `area`, if the run was a Daily.
pub fn button(ui: &mut Ui, cx: &mut Cx, area: &mut Rect, run: &Summary) {
    let Mode::Daily(day) = run.mode else { return };
    let button = Button::plain(cx.text(Str::CareerCopy)).icon(Art::UiScroll);
    if ui.button("copy", area.cut_top(46.0), button) {
        cx.request(Request::Copy(text(cx, run, day)));
        cx.toast(cx.text(Str::CareerCopied));
        ui.haptic(Haptic::Confirm);
    }
    area.cut_top(GAP);
}

/// The code comes last, where the seed pad finds it even with the line breaks gone.
fn text(cx: &Cx, run: &Summary, day: i32) -> String {
    let (content, setup) = (cx.content, Setup::daily(cx.content, day));
    let class = content.classes.find(&run.class).map(|id| &content.classes[id].perk);
    let perks = class.into_iter().chain(setup.twist.map(|id| &content.twists[id]));
    let score = words::grouped(run.score(content).total());
    let damage = words::grouped(run.stats.get(RunStat::BestChain));
    let lines = [
        Some(cx.format(Str::CareerShareTitle, &[("date", &words::date(day))])),
        Some(Vec::from_iter(perks.map(|perk| cx.say(&perk.name))).join(" · ")),
        Some(format!("{} {}", road(run), cx.format(Str::CareerShareScore, &[("score", &score)]))),
        links(cx, run).map(|links| {
            format!("{links} {}", cx.format(Str::CareerShareChain, &[("damage", &damage)]))
        }),
        Some(cx.format(Str::CareerShareCode, &[("code", &seed_code(code_of_day(day)))])),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// A lantern for each act left behind, and then the sunrise or a skull.
fn road(run: &Summary) -> String {
    let acts = run.act.index.clamp(0, MOST_LINKS as i32) as usize + usize::from(run.won);
    "🏮".repeat(acts) + if run.won { "🌅" } else { "💀" }
}

/// The best chain's blocks in their colours.
fn links(cx: &Cx, run: &Summary) -> Option<String> {
    let (chain, cards) = (run.best_chain.as_ref()?, &cx.content.cards);
    let sign = |block: &PastBlock| match block {
        PastBlock::Card(key) => match cards.find(key).map(|id| cards[id].family) {
            Some(Family::Attack) | None => '🟥',
            Some(Family::Guard) => '🟦',
            Some(Family::Heal) => '🟩',
            Some(Family::Gold) => '🟨',
            Some(Family::Boost) => '🟫',
        },
        PastBlock::Spark => '✨',
        PastBlock::Imp(_) => '👹',
        PastBlock::Stone | PastBlock::Bomb => '⬛',
    };
    let cells = split_ring(&chain.path).0.iter().take(MOST_LINKS);
    Some(cells.map(|cell| sign(&chain.blocks[cell.index()])).collect())
}
