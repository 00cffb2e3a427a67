//! Explanations on a long press, a hover or a tap. They never cover the board, and only the
//! player turns their pages.

use super::live_preview::LivePreview;
use super::notes::Subject;
use super::view::CombatView;
use super::{Combat, notes};
use crate::content::Str;
use crate::host::PointerPhase;
use crate::rules::Cell;
use crate::scenes::Cx;
use crate::scenes::common::fight_log::{FightLog, last_sum};
use crate::ui::audio::Sfx;
use crate::ui::{Action, Art, MIN_TARGET, Note, Rect, Response, Ui};

/// The mouse or the focus must rest this long on a block, as it passes over many.
const BLOCK_REST_SECONDS: f32 = 0.9;
const SHEET_WIDTH: f32 = 420.0;

/// What the player is doing to the subjects in one frame.
#[derive(Default)]
struct Attention {
    /// Held long, or rested on by the mouse or the focus.
    asked: Option<Subject>,
    pressed: Option<Subject>,
    clicked: Option<Subject>,
}

/// An explanation on screen.
#[derive(Clone, Copy)]
struct Sheet {
    subject: Subject,
    page: usize,
    /// Whether it stays when the finger or the mouse has left its subject.
    pinned: bool,
    /// Where it lies, if taps there are its own.
    takes_taps: Option<Rect>,
}

#[derive(Default)]
pub struct Explainer {
    attention: Attention,
    sheet: Option<Sheet>,
    /// The cell where a chain ended, which the mouse rests on without asking anything.
    hushed: Option<Cell>,
    remark: Option<Note>,
    /// Whether a long press on a block is being answered.
    holding_block: bool,
}

impl Explainer {
    pub fn watch(&mut self, ui: &Ui, subject: Subject, response: Response) {
        let (resting, attention) = (response.hovered || response.focused, &mut self.attention);
        match subject {
            Subject::Block(cell) if resting && !response.held => {
                self.hushed.take_if(|hushed| *hushed != cell);
                if self.hushed.is_some() || ui.untouched < BLOCK_REST_SECONDS {
                    // Turning a page is no reason to start waiting anew.
                    let is_read = self.sheet.is_some_and(|sheet| sheet.subject == subject);
                    if !is_read || response.clicked || !response.focused {
                        return;
                    }
                }
            }
            Subject::Block(_) => self.holding_block |= response.explain,
            Subject::Slots(_) => {}
            _ => attention.clicked = attention.clicked.or(response.clicked.then_some(subject)),
        }
        attention.asked = attention.asked.or(response.explain.then_some(subject));
        attention.pressed = attention.pressed.or(response.held.then_some(subject));
    }

    pub fn hush(&mut self, cell: Cell) {
        self.hushed = Some(cell);
    }

    /// Shows a note in this frame, unless a finger or the mouse asks about something else.
    pub fn say(&mut self, note: Note) {
        self.remark = Some(note);
    }

    /// The sheet that this frame's input leaves on screen. Its page may lie past the last.
    fn follow(&self, ui: &Ui, Attention { asked, pressed, clicked }: &Attention) -> Option<Sheet> {
        let open = |subject, pinned| Sheet { subject, page: 0, pinned, takes_taps: None };
        let Some(sheet) = self.sheet else {
            return clicked
                .map(|subject| open(subject, true))
                .or(asked.map(|subject| open(subject, false)));
        };
        let is_its = |subject: &Option<Subject>| *subject == Some(sheet.subject);
        let mut downs =
            ui.touches().iter().filter(|touch| touch.phase == PointerPhase::Down && !touch.repeat);
        let is_on_it = |at| sheet.takes_taps.is_some_and(|rect| rect.contains(at));
        // A press on the subject may become the click that turns the page; not so on the board.
        let keeps = is_its(pressed) && !matches!(sheet.subject, Subject::Block(_));
        let left = ui.keyboard_in_use() || (!keeps && downs.any(|touch| !is_on_it(touch.at)));
        let keyed = ui.hurried() && ui.touches().is_empty();
        let pinned = sheet.pinned && !left && !keyed;
        match (*clicked, *asked) {
            _ if ui.asked(Action::PreviousPage) => {
                Some(Sheet { page: sheet.page.saturating_sub(1), ..sheet })
            }
            _ if ui.asked(Action::NextPage) => Some(Sheet { page: sheet.page + 1, ..sheet }),
            _ if is_its(clicked) => Some(Sheet { page: sheet.page + 1, pinned: true, ..sheet }),
            (Some(subject), _) => Some(open(subject, true)),
            _ if pinned && sheet.takes_taps.is_some() => Some(sheet),
            (_, Some(subject)) if subject != sheet.subject => Some(open(subject, false)),
            _ if pinned || keeps || is_its(asked) => Some(Sheet { pinned, ..sheet }),
            _ => None,
        }
    }
}

impl Combat {
    pub(super) fn explain(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (explainer, view, gesture) =
            (&mut self.explainer, &self.view, &mut self.controls.gesture);
        let mut wants_log = ui.asked(Action::FightLog);
        for (id, subject, rect) in subjects(view) {
            let mut response = ui.target(id, rect);
            // Between chains the bonus's place shows the last sum, and a tap opens that.
            if subject == Subject::Bonus && gesture.path.is_empty() && last_sum(cx).is_some() {
                wants_log |= std::mem::take(&mut response.clicked);
            }
            explainer.watch(ui, subject, response);
        }
        if wants_log && !self.timeline.ends_fight() {
            cx.open(FightLog);
        }
        // A press held to read about a block was not the start of a chain.
        if !gesture.is_pressed()
            && std::mem::take(&mut explainer.holding_block)
            && gesture.path.len() == 1
        {
            gesture.cancel();
        }
        let attention = std::mem::take(&mut explainer.attention);
        let held = attention.asked.filter(|_| attention.asked == attention.pressed);
        let may_show = |sheet: &Sheet| match sheet.subject {
            _ if !ui.is_active() || self.timeline.ends_fight() => false,
            Subject::Enemy(index) if !view.fight.enemies[index].is_alive() => false,
            // A chain's preview is hidden only for one who plainly asks.
            _ if gesture.path.len() < 2 => true,
            Subject::Block(_) => sheet.pinned || held == Some(sheet.subject),
            _ => !gesture.is_pressed(),
        };
        let remark = explainer.remark.take();
        // The focus may rest on a subject while a key raises a question.
        let gives_way = remark.is_some() && ui.keyboard_in_use();
        let sheet = explainer.follow(ui, &attention).filter(|sheet| may_show(sheet) && !gives_way);

        let hud_scale = std::mem::replace(&mut ui.text_scale, ui.preferred_text_scale);
        explainer.sheet = sheet.and_then(|sheet| {
            let live_preview = self.live_preview.as_ref().filter(|_| !self.timeline.is_playing());
            let notes =
                notes::on(cx, view, live_preview.and_then(LivePreview::preview), sheet.subject);
            show(ui, cx, view, sheet, notes, held == Some(sheet.subject))
        });
        if let (None, Some(remark)) = (sheet, remark) {
            let needs_no_board = self.controls.aim.as_ref().is_some_and(|aim| aim.action.is_none());
            show_remark(ui, view, remark, needs_no_board);
        }
        ui.text_scale = hud_scale;
    }
}

/// Everything off the board that can be asked about, and where.
fn subjects(view: &CombatView) -> Vec<(String, Subject, Rect)> {
    let (layout, strip) = (&view.layout, view.strip_places);
    // The strip is lower than a thumb, so its targets reach up among the figures' feet.
    let raised = |place: Rect| Rect { y: place.bottom() - MIN_TARGET, h: MIN_TARGET, ..place };
    let within_reach = |mut home: Rect| {
        home.h -= home.intersect(raised(layout.strip)).map_or(0.0, |shared| shared.h);
        if layout.roomy || home.intersect(layout.clock).is_some() {
            home.cut_top((layout.clock.bottom() - home.y).max(0.0));
        }
        home
    };
    let hero = within_reach(view.hero.home);
    let mut subjects = vec![("hero".into(), Subject::Hero, hero)];
    for index in view.fight.living().filter(|&index| !view.enemies[index].is_leaving()) {
        let home = within_reach(view.enemies[index].home);
        subjects.push((format!("enemy-{index}"), Subject::Enemy(index), home));
    }
    // Its margins are left to the playtest buttons, which look for free room.
    let hearts =
        view.health_place.centered((view.health_place.w - 20.0).max(MIN_TARGET), MIN_TARGET);
    let others = [
        ("turn", Subject::Clock, Some(layout.clock)),
        ("relics", Subject::Relics, (!view.build.relics.is_empty()).then_some(layout.relics)),
        ("hearts", Subject::Health, Some(hearts)),
        ("defense", Subject::Defense, Some(raised(strip.defense))),
        ("energy", Subject::Energy, Some(raised(strip.energy))),
        ("bonus", Subject::Bonus, strip.bonus.map(raised)),
        ("gold", Subject::Gold, Some(raised(strip.gold))),
    ];
    let others =
        others.into_iter().filter_map(|(id, subject, rect)| Some((id.into(), subject, rect?)));
    subjects.extend(others.filter(|&(_, _, rect)| !view.is_covered(rect)));
    subjects
}

/// Draws the sheet, and returns it as a tap on it leaves it. A subject that is `held` leaves its
/// sheet up if that has more pages.
fn show(
    ui: &mut Ui,
    cx: &Cx,
    view: &CombatView,
    sheet: Sheet,
    notes: Vec<Note>,
    held: bool,
) -> Option<Sheet> {
    let layout = &view.layout;
    let room = layout.notes.centered(SHEET_WIDTH * ui.text_scale.max(1.0), layout.notes.h);
    let pages = ui.pages_of_notes(notes, room);
    let (page, has_pages) = (sheet.page % pages.len(), pages.len() > 1);
    let is_last = page + 1 == pages.len();
    let top = match (sheet.subject, layout.roomy, view.lesson_takes_room()) {
        // The figure that is being explained stays in view where there is room.
        (Subject::Health, ..) | (_, true, false) => layout.stage.y,
        (_, true, true) => layout.clock.bottom() + 6.0,
        (_, false, _) => room.y,
    };
    // Every page is as tall as the tallest, so that the next tap finds the sheet where it was.
    let tallest = pages.iter().map(|page| ui.notes_height(page, room.w)).fold(MIN_TARGET, f32::max);
    let height = tallest + if has_pages { ui.foot_height() } else { 0.0 };
    let rect = Rect::new(room.x, top, room.w, height).kept_in(room);
    ui.notes(rect, &pages[page]);

    let keys = ui.keyboard_in_use();
    let pinned = !keys && (sheet.pinned || (held && has_pages));
    if has_pages {
        let values = [("page", &(page + 1) as _), ("pages", &pages.len() as _)];
        let (text, icon) = match (keys, is_last && pinned) {
            (true, _) => (Str::ExplainMoreKeys, Art::ChromeChevron),
            (_, false) => (Str::ExplainMore, Art::ChromeChevron),
            (_, true) => (Str::ExplainLastPage, Art::ChromeClose),
        };
        ui.page_foot(rect, &cx.format(text, &values), icon);
    }
    // A tap that was meant to put the sheet away must not end the turn under it.
    let takes_taps =
        Some(rect).filter(|rect| pinned && (has_pages || rect.intersect(layout.footer).is_some()));
    let id = if is_last { "close-explanation" } else { "next-page" };
    if takes_taps.is_some() && ui.sheet_target(id, rect, !is_last).clicked {
        ui.sound(Sfx::Select);
        return (!is_last).then_some(Sheet { page: page + 1, pinned, takes_taps, ..sheet });
    }
    Some(Sheet { page, pinned, takes_taps, ..sheet })
}

/// It lies by the board, clear of the hearts and intents that the choice rests on. That of a
/// talisman which is not aimed lies on the board instead, as its preview is in the strip.
fn show_remark(ui: &mut Ui, view: &CombatView, remark: Note, on_board: bool) {
    let home = if on_board { view.layout.grid.0 } else { view.layout.strip };
    let width = (home.w - 8.0).min(380.0);
    let height = ui.notes_height(std::slice::from_ref(&remark), width);
    let top = if on_board { home.y + 4.0 } else { home.bottom() - height };
    let rect = Rect::new(home.center().x - width / 2.0, top, width, height);
    // A wide window has the strip at its top, with no room above for a long remark.
    let caption = view.layout.caption.filter(|_| !on_board && rect.y < ui.safe.y - 12.0);
    let rect = caption.map_or(rect, |caption| Rect::around(caption.center(), width, height));
    ui.notes(rect.kept_in(ui.safe), &[remark]);
}
