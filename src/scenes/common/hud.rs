//! The top row of a run: level and XP, hearts, and pause.

use crate::content::Str;
use crate::rules::{Hero, Odds, Preview, QUARTER, Span};
use crate::scenes::Cx;
use crate::ui::{Art, Color, Rect, Style, Ui, Vec2, color, ease, vec2};

/// The row's height.
pub const TOP_ROW: f32 = 48.0;
/// The room kept for the forecast during a fight, so that the hearts stay put as it comes and goes.
const PILL: f32 = 46.0;
const NOTHING: Span = Span { min: 0, max: 0 };
const RESCUE: Color = Color::hex(0x6F2398);
const QUARTER_SECONDS: f32 = 0.15;
const BURN_OUT_SECONDS: f32 = 0.2;
/// A heart's quarters in the order that they fill, as shares of its picture.
const QUARTERS: [Rect; 4] = [
    Rect::new(0.0, 0.0, 0.5, 0.485),
    Rect::new(0.0, 0.485, 0.5, 0.515),
    Rect::new(0.5, 0.0, 0.5, 0.485),
    Rect::new(0.5, 0.485, 0.5, 0.515),
];

/// What is about to happen to the hero's HP.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// The change that the chain being drawn would make.
    pub change: Span,
    /// The change that ending the turn would then make.
    pub turn: Span,
    /// Whether either would kill, or spend a rescue from death.
    pub lethal: Odds,
    pub rescued: Odds,
}

impl Forecast {
    pub const CALM: Forecast =
        Forecast { change: NOTHING, turn: NOTHING, lethal: Odds::No, rescued: Odds::No };

    pub fn of(preview: &Preview) -> Forecast {
        let Preview { hp, turn_hp, lethal, rescued, .. } = *preview;
        Forecast { change: hp, turn: turn_hp, lethal, rescued }
    }
}

/// The top row, with the target `pause`.
#[derive(Clone, Copy, Debug)]
pub struct TopRow {
    pub hero: Hero,
    pub forecast: Option<Forecast>,
    /// Width to leave free just left of the pause button.
    pub spare: f32,
}

/// `7`, or `3~9` where chance decides.
pub fn range_text(span: Span) -> String {
    let (a, b) = (span.min.abs(), span.max.abs());
    if span.is_exact() { a.to_string() } else { format!("{}~{}", a.min(b), a.max(b)) }
}

/// A text with its numbers from 10,000 up cut short, as `12k` and `9.9M`.
pub fn abbreviated(text: &str) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let short = |run| {
        let run = String::from_utf8_lossy(run);
        match run.parse::<u32>() {
            Ok(n @ 1_000_000..) => format!("{}.{}M", n / 1_000_000, n / 100_000 % 10),
            Ok(n @ 10_000..) => format!("{}k", n / 1000),
            _ => run.into(),
        }
    };
    runs.map(short).collect()
}

/// A gain or a loss: `+7`, `-3~9`, `0~9` for a loss that may not come, or `-3~+9`.
pub fn change_text(span: Span) -> String {
    match (span.min.signum(), span.max.signum()) {
        (-1, 1) => format!("{}~+{}", span.min, span.max),
        (-1, -1) => format!("-{}", range_text(span)),
        (_, 0) => range_text(span),
        _ => format!("+{}", range_text(span)),
    }
}

/// A number as a chain would leave it, lit if that is a change; `12+` where chance may add to it.
pub fn foretold(now: i32, change: Span, plain: Color) -> (String, Color) {
    let tint = match change {
        NOTHING => plain,
        _ if change.min < 0 => color::HURT,
        _ => color::HEAL,
    };
    (at_least(change.after(now)), tint)
}

pub fn at_least(span: Span) -> String {
    format!("{}{}", span.min, if span.is_exact() { "" } else { "+" })
}

impl TopRow {
    pub fn new(hero: Hero) -> TopRow {
        TopRow { hero, forecast: None, spare: 0.0 }
    }

    /// Draws it in a band [`TOP_ROW`] high; returns the middle of the hearts.
    pub fn frame(&self, ui: &mut Ui, cx: &mut Cx, row: Rect) -> Vec2 {
        self.frame_with_places(ui, cx, row).0
    }

    /// Also returns the stretch of the row that the hearts and their numbers take.
    pub fn frame_with_places(&self, ui: &mut Ui, cx: &mut Cx, mut row: Rect) -> (Vec2, Rect) {
        let roomy = row.w - self.spare > 370.0;
        row.cut_left(if roomy { 12.0 } else { 8.0 });
        let pause = row.cut_right(if roomy { 56.0 } else { 50.0 }).at(0.0, 0.5) + vec2(24.0, 0.0);
        if ui.round_button("pause", pause, Art::ChromePause).clicked {
            cx.pause();
        }
        row.cut_right(self.spare);
        self.level(ui, cx, row.cut_left(if roomy { 84.0 } else { 56.0 }));
        let (hearts, numbers) = self.health(ui, cx, row.pad(4.0, 0.0));
        let taken = hearts.union(numbers);
        (hearts.center(), Rect { y: row.y, h: row.h, ..taken })
    }

    fn level(&self, ui: &mut Ui, cx: &Cx, mut area: Rect) {
        let Hero { level, xp, .. } = self.hero;
        let goal = level as f32 + xp as f32 / cx.content.rules.xp_needed(level) as f32;
        let shown = ui.follow("xp", goal, 2.2);
        let label = cx.format(Str::CommonLevel, &[("level", &(shown as i32))]);
        area.cut_top(4.0);
        ui.text(area.cut_top(24.0), &label, Style::inked(18.0).left());
        ui.bar(area.cut_top(12.0).inset(2.0), shown.fract(), color::TEAL);
    }

    /// Hearts and numbers share a line if they can; otherwise the numbers go under the hearts.
    /// Returns where each went.
    fn health(&self, ui: &mut Ui, cx: &Cx, mut area: Rect) -> (Rect, Rect) {
        let Hero { hp, max_hp, .. } = self.hero;
        let count = quarters(max_hp).div_ceil(4) as f32;
        let numbered = cx.settings().hp_number;
        let pill = self.pill(cx, numbered);
        let pill_width = pill.as_ref().map_or(0.0, |pill| pill.width(ui));
        let reserved = if self.forecast.is_some() { PILL } else { 0.0 };
        let needed = count * 36.0 + if numbered { 88.0 } else { 0.0 } + reserved;
        // A pill with words in it takes more than its usual room.
        let needed = needed + if pill_width > 1.5 * PILL { pill_width - PILL } else { 0.0 };
        let inline = needed <= area.w;
        let hearts = if inline {
            area.cut_left((area.w - needed) / 2.0);
            area.cut_left(count * 36.0)
        } else {
            area.cut_top(26.0).centered(count * 24.0, 26.0)
        };
        let Forecast { change, turn, .. } = self.forecast.unwrap_or(Forecast::CALM);
        draw_hearts(ui, hearts, self.hero, hp + change.min + turn.min);

        let (big, small) = if inline { (24.0, 18.0) } else { (18.0, 14.0) };
        let (number, ink) = foretold(hp, change, color::PAPER);
        let mut parts = vec![
            (number, Style::inked(big).color(ink)),
            (format!("/{max_hp}"), Style::inked(small).color(color::LILAC)),
        ];
        let width = |parts: &[(String, Style)]| -> f32 {
            parts.iter().map(|(text, style)| ui.text_width(text, *style) + 1.5).sum::<f32>() + 4.0
        };
        while !parts.is_empty() && (!numbered || width(&parts) + pill_width > area.w) {
            parts.pop();
        }
        if !inline {
            area = area.centered(width(&parts) + pill_width.max(reserved * 0.7), area.h);
        }
        let numbers = Rect { w: width(&parts) + pill_width, ..area };
        area.cut_left(2.0);
        for (text, style) in &parts {
            let place = area.cut_left(ui.text_width(text, *style) + 1.5);
            ui.text(place.shift(0.0, (big - style.size) * 0.35), text, *style);
        }
        if let Some(pill) = pill {
            pill.draw(
                ui,
                Rect::around(area.cut_left(pill_width).center(), pill_width, 20.0).shift(2.0, 0.0),
            );
        }
        (hearts, numbers)
    }

    /// What ending the turn would do to the HP shown. With no number to show the chain's own
    /// change, the pill shows that while it has nothing else to tell.
    fn pill(&self, cx: &Cx, numbered: bool) -> Option<Pill> {
        let Forecast { change, turn, lethal, rescued } = self.forecast?;
        let span = if turn == NOTHING && !numbered { change } else { turn };
        // Where chance has a say, the worst case is what the choice rests on.
        let is_risk = span.min < 0 && !span.is_exact();
        let shown = if is_risk { Span::exactly(span.min) } else { span };
        let text = if span == NOTHING { String::new() } else { abbreviated(&change_text(shown)) };
        let word = match lethal {
            Odds::Maybe => cx.text(Str::CombatMayDie),
            _ if is_risk => cx.text(Str::CombatAtWorst),
            _ => "",
        };
        let (fill, icon) = match (lethal, rescued) {
            (Odds::Yes, _) => (color::RED, Some((Art::UiSkull, 1.0))),
            (Odds::Maybe, _) => (color::RED, Some((Art::UiSkull, 0.7))),
            (_, Odds::Yes | Odds::Maybe) => (RESCUE, Some((Art::UiWarning, 1.0))),
            _ if span == NOTHING => return None,
            _ => (if span.min < 0 { color::RED } else { color::GREEN }, None),
        };
        Some(Pill { word: word.into(), text, fill, icon })
    }
}

struct Pill {
    /// Says that the number is only the worst case.
    word: String,
    text: String,
    fill: Color,
    /// With its opacity.
    icon: Option<(Art, f32)>,
}

impl Pill {
    const ICON: f32 = 19.0;

    fn word_width(&self, ui: &Ui) -> f32 {
        if self.word.is_empty() { 0.0 } else { ui.text_width(&self.word, Style::new(14.0)) + 3.0 }
    }

    fn width(&self, ui: &Ui) -> f32 {
        let icon = if self.icon.is_some() { Pill::ICON } else { 0.0 };
        icon + self.word_width(ui) + ui.text_width(&self.text, Style::new(18.0)) + 10.0
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
        ui.round(rect.inset(-1.5), 12.0, color::INK);
        ui.round(rect, 11.0, self.fill);
        let mut line = rect.pad(5.0, 0.0);
        if let Some((art, opacity)) = self.icon {
            ui.icon(art, line.cut_left(Pill::ICON).center(), Pill::ICON).alpha(opacity);
        }
        ui.text(line.cut_left(self.word_width(ui)), &self.word, Style::new(14.0).left());
        ui.text(line, &self.text, Style::new(18.0));
    }
}

fn quarters(hp: i32) -> usize {
    (hp.max(0) as usize).div_ceil(QUARTER as usize)
}

/// A row of hearts that fills `row`'s width. Quarters above `after` HP are hatched.
fn draw_hearts(ui: &mut Ui, row: Rect, hero: Hero, after: i32) {
    let (held, kept, room) = (quarters(hero.hp), quarters(after), quarters(hero.max_hp));
    for (heart, place) in row.columns(room.div_ceil(4), 0.0).enumerate() {
        let low = hero.hp * 4 <= hero.max_hp && heart * 4 < held;
        let step = if low { 0.07 * ease::wave(ui.ambient, 0.9).max(0.0) } else { 0.0 };
        let rect = Rect::square(place.center(), place.w * (1.14 + step));
        let seconds = if heart * 4 >= held { BURN_OUT_SECONDS } else { QUARTER_SECONDS };
        for (index, part) in (heart * 4..).zip(QUARTERS) {
            let corner = rect.at(part.x, part.y);
            let piece = Rect::new(corner.x, corner.y, rect.w * part.w, rect.h * part.h);
            let full = ui.follow(("quarter", index), f32::from(index < held), 1.0 / seconds);
            if full < 1.0 {
                ui.sprite_part(Art::UiHeartEmpty, piece, part).alpha(if index < room {
                    1.0
                } else {
                    0.25
                });
            }
            let burning = if index < held { 0.0 } else { ease::arc(full) };
            let flash = burning * ui.motion.flash;
            ui.sprite_part(Art::UiHeartFull, piece, part).alpha(full).flash(flash);
            ui.glow(piece.scale(2.6), color::EMBER).additive().alpha(burning);
            if (kept..held).contains(&index) {
                ui.sprite_part(Art::ChromeHeartHatch, piece, part);
            }
        }
    }
}
