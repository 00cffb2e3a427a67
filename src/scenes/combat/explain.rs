//! Explanations on a long press, a hover or a tap. They never cover the board.

use super::signs;
use super::view::View;
use super::{Combat, header};
use crate::content::{CardRole, Hazard, Str, describe};
use crate::platform::Phase;
use crate::rules::{Block, Cell};
use crate::scenes::Cx;
use crate::scenes::common::{Cluster, art, notes};
use crate::ui::{Art, Note, Rect, Response, Style, Ui, color, vec2};

/// The mouse or the focus must rest this long on a block, as it passes over many.
const BLOCK_REST_SECONDS: f32 = 0.9;
/// How long each page of a long explanation stays.
const PAGE_SECONDS: f32 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Block(Cell),
    Enemy(usize),
    Hero,
    Clock,
    Relics,
    Slots(Cluster),
}

#[derive(Default)]
pub struct Explainer {
    /// What asks to be explained in this frame.
    asked: Option<Subject>,
    /// What was tapped, and stays explained until the next touch or key.
    pinned: Option<Subject>,
    /// The cell where a chain ended, which the mouse rests on without asking anything.
    hushed: Option<Cell>,
    remark: Option<Note>,
    /// Whether a long press on a block is being answered.
    holding_block: bool,
    /// What is being explained, and for how long.
    shown: Option<(Subject, f32)>,
}

impl Explainer {
    pub fn watch(&mut self, ui: &Ui, subject: Subject, response: Response) {
        let resting = response.hovered || response.focused;
        match subject {
            Subject::Block(cell) if resting && !response.held => {
                self.hushed.take_if(|hushed| *hushed != cell);
                if self.hushed.is_some() || ui.untouched < BLOCK_REST_SECONDS {
                    return;
                }
            }
            Subject::Block(_) => self.holding_block |= response.explain,
            Subject::Slots(_) => {}
            _ => self.pinned = self.pinned.or(response.clicked.then_some(subject)),
        }
        self.asked = self.asked.or(response.explain.then_some(subject));
    }

    pub fn hush(&mut self, cell: Cell) {
        self.hushed = Some(cell);
    }

    /// Shows a note in this frame, unless something else is being explained.
    pub fn say(&mut self, note: Note) {
        self.remark = Some(note);
    }
}

impl Combat {
    pub(super) fn explain(&mut self, ui: &mut Ui, cx: &Cx) {
        let (explainer, view, gesture) =
            (&mut self.explainer, &self.view, &mut self.controls.gesture);
        if ui.hurried() || ui.touches().iter().any(|touch| touch.phase == Phase::Move) {
            explainer.pinned = None;
        }
        for (id, subject, rect) in subjects(view) {
            let response = ui.target(id, rect);
            explainer.watch(ui, subject, response);
        }
        // A press held to read about a block was not the start of a chain.
        if !gesture.is_pressed()
            && std::mem::take(&mut explainer.holding_block)
            && gesture.path.len() == 1
        {
            gesture.cancel();
        }
        let subject =
            explainer.asked.take().or(explainer.pinned).filter(|_| gesture.path.len() < 2);
        let remark = explainer.remark.take();
        let same = explainer.shown.filter(|&(shown, _)| Some(shown) == subject);
        let seconds = same.map_or(0.0, |(_, seconds)| seconds + ui.dt);
        explainer.shown = subject.map(|subject| (subject, seconds));
        if let Some(subject) = subject.filter(|_| !self.script.ends_fight()) {
            show(ui, view, notes_on(cx, view, subject), seconds);
        } else if let Some(remark) = remark {
            // It lies by the board, clear of the hearts and intents that the choice rests on.
            let strip = view.layout.strip;
            let width = (strip.w - 8.0).min(380.0);
            let height = ui.notes_height(std::slice::from_ref(&remark), width);
            ui.notes(
                Rect::new(strip.center().x - width / 2.0, strip.bottom() - height, width, height)
                    .kept_in(ui.safe),
                &[remark],
            );
        }
    }
}

/// Everything on the stage that can be asked about, and where.
fn subjects(view: &View) -> Vec<(String, Subject, Rect)> {
    let layout = &view.layout;
    let mut hero = view.hero.home;
    hero.cut_top((layout.clock.bottom() - hero.y).max(0.0));
    let mut subjects = vec![("hero".into(), Subject::Hero, hero)];
    for index in view.fight.living().filter(|&index| !view.enemies[index].is_leaving()) {
        subjects.push((format!("enemy-{index}"), Subject::Enemy(index), view.enemies[index].home));
    }
    if !(view.teaching && layout.roomy) {
        subjects.push(("turn".into(), Subject::Clock, layout.clock));
        subjects.extend(
            (!view.build.relics.is_empty())
                .then(|| ("relics".into(), Subject::Relics, layout.relics)),
        );
    }
    subjects
}

/// Splits notes into pages that fit `room`, shedding their icons unless all fit on one.
fn pages(ui: &Ui, notes: Vec<Note>, room: Rect) -> Vec<Vec<Note>> {
    let fits = |notes: &[Note]| ui.notes_height(notes, room.w) <= room.h;
    if fits(&notes) {
        return vec![notes];
    }
    let mut pages: Vec<Vec<Note>> = Vec::new();
    for mut note in notes {
        note.icon = None;
        if !fits(std::slice::from_ref(&note)) {
            let text = Rect { h: room.h * 0.6, ..room.pad(16.0, 0.0) };
            note.body = ui.elided(text, &note.body, Style::on_paper());
        }
        match pages.last_mut() {
            Some(page) if fits(&[page.as_slice(), &[note.clone()]].concat()) => page.push(note),
            _ => pages.push(vec![note]),
        }
    }
    pages
}

/// Shows the page that is due after `seconds`. They turn twice round, then rest on the first.
fn show(ui: &mut Ui, view: &View, notes: Vec<Note>, seconds: f32) {
    let room = view.layout.notes.centered(420.0, view.layout.notes.h);
    let pages = pages(ui, notes, room);
    let turns = (seconds / PAGE_SECONDS) as usize;
    let turning = pages.len() > 1 && turns < 2 * pages.len();
    let page = if turning { turns % pages.len() } else { 0 };
    if turning {
        ui.keep_awake();
    }
    let Some(notes) = pages.get(page) else { return };
    let top = match (view.layout.roomy, view.teaching) {
        (true, true) => view.layout.cast.y + 6.0,
        (true, false) => view.layout.stage.y,
        (false, _) => room.y,
    };
    let rect = Rect::new(room.x, top, room.w, ui.notes_height(notes, room.w)).kept_in(room);
    ui.notes(rect, notes);
    for dot in (0..pages.len()).filter(|_| pages.len() > 1) {
        let at =
            rect.at(0.5, 1.0) + vec2((dot as f32 - (pages.len() - 1) as f32 / 2.0) * 12.0, 0.0);
        ui.on_top(|ui| {
            ui.disc(at, 5.0, color::INK);
            ui.disc(at, 3.5, if dot == page { color::GOLD } else { color::VIOLET });
        });
    }
}

fn notes_on(cx: &Cx, view: &View, subject: Subject) -> Vec<Note> {
    let content = cx.content;
    match subject {
        Subject::Block(cell) => block_notes(cx, view, view.board.board[cell]),
        Subject::Enemy(index) => enemy_notes(cx, view, index),
        Subject::Hero => {
            let (boost, evade) = (view.fight.player.boost.amount, view.sight(content).evade());
            let statuses = signs::hero_statuses(&view.fight, boost, evade);
            let class =
                notes::perk(cx, &content.classes[view.class].perk, art::hero(content, view.class));
            let defense = cx.format(Str::StatusOwnDefense, &[("n", &view.fight.player.defense)]);
            let rest = statuses.iter().map(|sign| sign.note(cx));
            [class, Note::new("", defense).icon(Art::UiIntentDefend)]
                .into_iter()
                .chain(rest)
                .collect()
        }
        Subject::Clock => clock_notes(cx, view),
        Subject::Relics => {
            header::relics(view).into_iter().map(|relic| notes::relic(cx, relic)).collect()
        }
        Subject::Slots(cluster) => match cluster.slots(&view.build) {
            [] => vec![Note::new("", cx.text(Str::CombatNoPassives))],
            slots => slots.iter().map(|slot| notes::card(cx, slot.card, slot.level)).collect(),
        },
    }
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

fn block_notes(cx: &Cx, view: &View, block: Block) -> Vec<Note> {
    let card = block.card().map(|id| {
        let (card, level) = (&cx.content.cards[id], view.kit.block_level(cx.content, id));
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
    card.into_iter().chain(other.map(|(text, icon)| Note::new("", text).icon(icon))).collect()
}

fn enemy_notes(cx: &Cx, view: &View, index: usize) -> Vec<Note> {
    let enemy = &view.fight.enemies[index];
    let kind = &cx.content.enemies[enemy.kind];
    let title = format!("{} {}/{}", describe::literal(cx.say(&kind.name)), enemy.hp, enemy.max_hp);
    let mut notes = vec![Note::new(title, describe::text(&kind.desc, cx.lang()))];
    let (intent, statuses) = (
        signs::intent(cx.content, view, index),
        signs::enemy_statuses(cx.content, &view.fight, index),
    );
    notes.extend(intent.iter().chain(&statuses).map(|sign| sign.note(cx)));
    notes.extend(signs::Aim::among_several(view, index).map(|aim| aim.sign().note(cx)));
    notes
}

fn clock_notes(cx: &Cx, view: &View) -> Vec<Note> {
    let (content, fight) = (cx.content, &view.fight);
    let par = match fight.par {
        Some(_) if fight.is_night() => {
            Note::new(cx.text(Str::CombatNightfall), cx.text(Str::CombatNightfallDetail))
        }
        Some(par) => Note::new(
            "",
            cx.format(
                Str::CombatPar,
                &[("par", &par), ("xp", &content.rules.under_par_xp_percent)],
            ),
        ),
        None => Note::new(cx.format(Str::CombatTurn, &[("turn", &fight.turn)]), ""),
    };
    let mut notes =
        vec![par.icon(if fight.is_night() { Art::UiStatusNightfall } else { Art::UiHourglass })];
    notes.extend(signs::goal(cx, fight).map(|goal| Note::new("", goal).icon(Art::UiTrophy)));
    notes.extend(fight.environment.map(|id| {
        notes::perk(cx, &content.environments[id], art::icon(content, content.environments.key(id)))
    }));
    notes.push(
        Note::new("", cx.format(Str::CombatPurse, &[("n", &fight.purse)])).icon(Art::IconsCoin),
    );
    notes
}
