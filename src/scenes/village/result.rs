//! The card that tells how a run ended: the one just finished, or any in the history.

mod score;

use super::adventurer::depart;
use super::guide::tales;
use super::sheet::footer;
use super::{bundles, share, story};
use crate::content::{ActId, Id, RunStat, Str, describe};
use crate::rules::{Command, Mode, Setup, Summary, seed_code};
use crate::scenes::common::parts::{self, Badge, Entry, NOTE, heading, page, pair};
use crate::scenes::common::{Confirm, art, words};
use crate::scenes::{Cx, Scene};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Button, Particles, Picture, Rect, Style, Ui, color, ease, vec2};

/// When the souls start to count up, and how long they take.
const COUNT_UP: (f32, f32) = (0.05, 0.35);

pub struct ResultCard {
    /// The run's place in the history, or none for the result that waits.
    past: Option<usize>,
    paid: bool,
    /// The height left over in the last frame, which the card then gives up.
    spare: f32,
    sparkles: Particles,
}

impl ResultCard {
    pub fn latest() -> ResultCard {
        ResultCard { past: None, paid: false, spare: 0.0, sparkles: Particles::default() }
    }

    pub fn past(index: usize) -> ResultCard {
        ResultCard { past: Some(index), paid: true, ..ResultCard::latest() }
    }

    fn dismiss(&self, cx: &mut Cx) {
        if self.past.is_none() {
            _ = cx.apply(Command::DismissResult);
        }
        cx.close();
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut Cx, run: &Summary, body: &mut Rect) {
        let seed = cx.format(Str::VillageSeedIs, &[("seed", &seed_code(run.code()))]);
        let note = match run.mode {
            Mode::Seeded => seed,
            mode => format!("{} · {seed}", words::mode(cx, mode)),
        };
        let mut row = footer(ui, body, &note);
        let (stay, again) = match self.past {
            None => (Str::VillageVillage, Str::VillageAgain),
            Some(_) => (Str::VillageBack, Str::VillagePlaySeed),
        };
        if ui.button("close", row.cut_left(112.0), Button::plain(cx.text(stay))) {
            self.dismiss(cx);
        }
        row.cut_left(8.0);
        ui.prefer_focus("again");
        if ui.button("again", row, Button::gold(cx.text(again)).size(22.0)) {
            self.again(ui, cx, run);
        }
    }

    fn again(&self, ui: &mut Ui, cx: &mut Cx, run: &Summary) {
        let mode = match run.mode {
            Mode::Daily(day) if self.past.is_none() && day != cx.today() => {
                return offer_new_daily(cx);
            }
            mode if mode.is_shared() || self.past.is_some() => {
                return depart(ui, cx, Command::Repeat(self.past.unwrap_or(0)));
            }
            Mode::Ascension(level) => Mode::Ascension(cx.profile().ascension_after(level, run.won)),
            mode => mode,
        };
        let stage = ActId::new(run.stage.position(cx.content).min(cx.content.open_acts() - 1));
        let seed = cx.new_seed();
        depart(ui, cx, Command::Depart { mode, seed, stage });
    }

    /// What the run brought home, and then how it went.
    fn earnings(&mut self, ui: &mut Ui, cx: &Cx, run: &Summary, area: &mut Rect) {
        self.souls(ui, cx, run, area.cut_top(46.0));
        area.cut_top(8.0);
        self.unlocks(ui, cx, run, area);
        rewards(ui, cx, run, area);
        if let Some(road) = tales::secret_road(cx).filter(|_| run.won && self.past.is_none()) {
            ui.flow(area, &road, NOTE.color(color::GOLD), 8.0);
        }
        if !ui.wide {
            score::parts(ui, cx, run, area);
        }
        parts::figures(ui, area, &figures(cx, run));
        parts::build_strip(ui, area, &build(cx, run));
        let note = match (self.past, run.mode) {
            (None, _) => Str::VillageKept,
            (Some(_), Mode::Daily(_)) => Str::VillagePlayDailyNote,
            (Some(_), _) => Str::VillagePlaySeedNote,
        };
        ui.flow(area, cx.text(note), NOTE.color(color::PAPER), 8.0);
    }

    fn unlocks(&self, ui: &mut Ui, cx: &Cx, run: &Summary, area: &mut Rect) {
        let opened =
            Vec::from_iter(run.unlocks.iter().filter_map(|key| cx.content.unlocks.find(key)));
        let next = Vec::from_iter(bundles::next(cx).filter(|_| self.past.is_none()));
        for (title, ids) in [(Str::CareerUnlocked, opened), (Str::CareerNextUnlock, next)] {
            if !ids.is_empty() {
                heading(ui, area, cx.text(title), "");
            }
            ids.into_iter().for_each(|id| bundles::card(ui, cx, area, id));
        }
    }

    fn souls(&mut self, ui: &mut Ui, cx: &Cx, run: &Summary, rect: Rect) {
        let counted = ease::span(ui.age * ui.motion.speed, COUNT_UP.0, COUNT_UP.1);
        if counted == 1.0 && !std::mem::replace(&mut self.paid, true) && run.souls > 0 {
            if ui.is_visible(rect.inset(20.0)) {
                self.sparkles.burst(rect.at(0.08, 0.5), Burst::sparkles(12, color::GUARD));
            }
            ui.sound(Sfx::Relic);
        }
        let shown = if self.paid { run.souls } else { (run.souls as f32 * counted) as i32 };
        ui.round(rect, 10.0, color::TEAL.alpha(0.3)).fade_right(color::PLATE.alpha(0.6));
        ui.stroke(rect, 10.0, 1.5, color::TEAL);
        let mut row = rect.pad(8.0, 0.0);
        ui.icon(Art::UiSoul, row.cut_left(44.0).at(0.45, 0.48), 42.0);
        ui.text(
            row.cut_left(row.w * 0.5),
            cx.text(Str::VillageSoulsEarned),
            Style::new(17.0).left(),
        );
        ui.text(row, &format!("+{}", words::grouped(shown)), Style::inked(28.0).right());
    }
}

impl Scene for ResultCard {
    fn name(&self, _: &Cx) -> &'static str {
        "result-card"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(run) = cx.profile().history.get(self.past.unwrap_or(0)).cloned() else {
            return cx.close();
        };
        if let Some(ending) = story::true_ending(cx, &run).and_then(|it| story::unread(cx, it)) {
            story::read(cx, ending);
        }
        let most = if ui.wide { vec2(760.0, 480.0) } else { vec2(420.0, 740.0) };
        let room = ui.safe.inset(4.0).centered(most.x, most.y);
        let rect = room.centered(room.w, room.h - self.spare);
        if run.won {
            let rays = ui.icon(Art::SceneryRays, rect.center(), rect.size().max_element() * 1.7);
            rays.additive();
        }
        ui.panel(rect);
        let mut body = rect.inset(14.0);
        self.buttons(ui, cx, &run, &mut body);
        let title = if run.won { Str::VillageVictory } else { Str::VillageDefeat };
        ui.title(body.cut_top(46.0).shift(0.0, -3.0), cx.text(title), 34.0);
        let picture = (room.h - if ui.wide { 230.0 } else { 470.0 }).clamp(150.0, 186.0);
        page(ui, "result", body, |ui, area| {
            let top = area.y;
            pair(ui, area, |ui, area, part| match part {
                0 => banner(ui, cx, &run, area, picture),
                _ => self.earnings(ui, cx, &run, area),
            });
            self.spare = (self.spare + body.h - (area.y - top)).max(0.0).floor();
        });
        self.sparkles.frame(ui);
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        self.dismiss(cx);
        true
    }
}

/// Again, once midnight has passed, would be another run with another class.
fn offer_new_daily(cx: &mut Cx) {
    let Setup { mode, seed, stage, class, .. } = Setup::daily(cx.content, cx.today());
    let body = cx.format(Str::VillageNewDailyBody, &[("date", &words::date(cx.today()))]);
    let play = move |cx: &mut Cx| _ = cx.apply(Command::Depart { mode, seed, stage });
    let ask = Confirm::new(cx.text(Str::VillageNewDaily), &body, cx.text(Str::VillageDepart), play);
    cx.open(ask.showing(art::hero(cx.content, class)));
}

/// The score and where the run ended; on a wide screen, the score's parts too.
fn banner(ui: &mut Ui, cx: &mut Cx, run: &Summary, area: &mut Rect, height: f32) {
    score::headline(ui, cx, run, area.cut_top(height));
    area.cut_top(5.0);
    ui.flow(area, &fate(cx, run), Style::new(15.0).color(color::GOLD).wrap(), 5.0);
    if run.stage.index > 0 {
        let note =
            cx.format(Str::VillageHadHeadStart, &[("act", &run.stage.index.saturating_add(1))]);
        ui.flow(area, &note, NOTE.center(), 5.0);
    }
    share::button(ui, cx, area, run);
    story::ending(ui, cx, area, run);
    if ui.wide {
        score::parts(ui, cx, run, area);
    }
}

/// Who went, where the run ended, and at whose hands.
fn fate(cx: &Cx, run: &Summary) -> String {
    let slayer = run.slain_by.as_ref().and_then(|key| cx.content.enemies.find(key));
    let place = words::past_place(cx, &run.act, run.floor);
    let end = match slayer.map(|kind| describe::literal(cx.say(&cx.content.enemies[kind].name))) {
        _ if run.stats.get(RunStat::SecretActs) > 0 => cx.text(Str::TalesTrueDawn).into(),
        _ if run.won => cx.text(Str::VillageDawn).into(),
        Some(enemy) => format!("{place} · {enemy}"),
        None => place,
    };
    match cx.content.classes.find(&run.class).map(|id| &cx.content.classes[id].perk.name) {
        Some(class) => format!("{} · {end}", describe::literal(cx.say(class))),
        None => end,
    }
}

/// The icons of the run's cards, with their levels, and of its relics.
pub fn build(cx: &Cx, run: &Summary) -> Vec<(Picture, u8)> {
    let cards = run.cards.iter().map(|(key, level)| (art::icon(cx.content, key), *level));
    cards.chain(run.relics.iter().map(|key| (art::icon(cx.content, key), 0))).collect()
}

fn figures<'a>(cx: &Cx<'a>, run: &Summary) -> [(Picture, &'a str, String); 4] {
    let run_stat = |run_stat| words::grouped(run.stats.get(run_stat));
    let hearts = words::hearts(run.stats.get(RunStat::MaxHp));
    [
        (Art::UiStar.into(), cx.text(Str::VillageLevel), run_stat(RunStat::Level)),
        (Art::UiHeartFull.into(), cx.text(Str::VillageMostHearts), hearts),
        (Art::UiBook.into(), cx.text(Str::VillageXp), run_stat(RunStat::Xp)),
        (Art::UiFlame.into(), cx.text(Str::VillageAwakenings), run_stat(RunStat::Awakenings)),
    ]
}

/// The ascension level that the run opened, and the challenges that it completed.
fn rewards(ui: &mut Ui, cx: &Cx, run: &Summary, area: &mut Rect) {
    let next = run.mode.ascension() + 1;
    if run.won && run.stage.index == 0 && next == cx.profile().ascension {
        let line = cx.format(Str::VillageAscensionOpen, &[("level", &next)]);
        ui.flow(area, &line, NOTE.color(color::GOLD), 8.0);
    }
    let entry = |id| {
        let done = &cx.content.challenges[id];
        let entry =
            Entry::new(Art::UiTrophy, cx.say(&done.name), describe::text(&done.desc, cx.lang()));
        Entry { badge: Some(Badge::souls(done.souls)), ..entry }
    };
    let known = run.challenges.iter().filter_map(|key| cx.content.challenges.find(key));
    let entries: Vec<_> = known.map(entry).collect();
    if !entries.is_empty() {
        heading(ui, area, cx.text(Str::VillageChallengesDone), "");
        parts::entries(ui, area, &entries);
    }
}
