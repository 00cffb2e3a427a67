//! The backdrop, the hero and the enemies.

use super::actor::Mood;
use super::layout::Layout;
use super::signs::Aim;
use super::view::CombatView;
use super::{plates, signs, weather};
use crate::content::Content;
use crate::rules::{EnemyPreview, Fighter, Odds, Outcome, Preview};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::{Art, Color, Rect, Ui, color, ease, vec2};

/// The width of a backdrop that a phone sees.
const PHONE_VIEW: f32 = 390.0;
const SIDE_FADE: f32 = 130.0;
/// How far scenery reaches beyond the stage on the side away from the board. On a very wide
/// screen more would leave one side lit and the other dark.
const OUTER_REACH: f32 = 200.0;
/// The height of the terrace's picture, of which a low one shows only the top.
const TERRACE_HEIGHT: f32 = 88.0;

/// `chain` previews the chain being drawn.
pub fn draw(ui: &mut Ui, cx: &Cx, view: &CombatView, chain: Option<&Preview>) {
    let content = cx.content;
    let present = view.present();
    let fate = |index: usize| chain.and_then(|chain| chain.enemies.get(index));
    let (shake, window) = (view.effects.shake_offset(ui), window(ui, view));
    ui.clipped(window, |ui| ui.moved(shake, |ui| draw_backdrop(ui, content, view)));
    draw_surround(ui, view, window);
    ui.moved(shake, |ui| {
        draw_terrace(ui, view, &present);
        present.iter().for_each(|&index| draw_aura(ui, content, view, index));
        for &index in present.iter().rev() {
            draw_enemy(ui, content, view, index, fate(index));
        }
        let mood = Mood::of_hero(ui, chain);
        view.hero.draw(ui, art::hero(content, view.class), 1.0, false, 0.0, mood);
    });

    for &index in &present {
        ui.faded(view.enemies[index].presence(), |ui| {
            plates::draw_enemy(ui, cx, view, index, chain);
        });
    }
    let statuses = signs::statuses(content, view, Fighter::Player, chain);
    plates::draw_statuses(ui, &statuses, view.hero_statuses());
}

fn draw_backdrop(ui: &mut Ui, content: &Content, view: &CombatView) {
    let stage = view.layout.stage;
    // A low stage shows the scenery smaller, as far as it still covers the screen.
    let shown = window(ui, view);
    let reach = 2.0 * (stage.center().x - shown.x).max(shown.right() - stage.center().x);
    let scale = (stage.w / PHONE_VIEW).min(stage.h / 170.0).max(reach / 820.0);
    let rect = art::STAGE.times(scale).shift(stage.center().x, view.ground());
    let night = ui.follow("night", f32::from(view.fight.is_night()), 1.5);
    let lost = ui.follow("lost", f32::from(view.fight.outcome == Outcome::Lost), 1.2);
    let shade = color::WHITE.mix(Color::hex(0x9A5680), night);
    ui.fill(Rect::new(ui.full.x - 16.0, -16.0, ui.full.w + 32.0, rect.y + 17.0), color::SKY);
    ui.sprite(art::backdrop(content, view.act, "stage"), rect).tint(shade).grey(lost);

    // The busier and lower the stage, the further the scenery sinks behind what must be read.
    let crowd = (view.fight.living().count() as f32 - 1.0).max(0.0)
        * if view.layout.roomy { 0.03 } else { 0.1 };
    let haze = ui.follow("haze", crowd, 0.5);
    let sky = Rect::new(-16.0, -16.0, ui.full.w + 32.0, view.layout.stage.y + 50.0);
    ui.fill(sky, color::SKY.alpha(0.7)).fade_down(color::SKY.alpha(haze));
    ui.fill(
        Rect { y: sky.bottom(), h: rect.bottom() - sky.bottom(), ..sky },
        color::SKY.alpha(haze),
    );

    if let Some(weather) = view.fight.environment.and_then(|id| weather::find(content, id)) {
        weather::draw(ui, weather, shown);
    }

    let lantern = view.hero.feet() + vec2(view.hero.size * 0.35, 0.0);
    let light =
        color::LANTERN.alpha((0.3 + 0.03 * ease::wave(ui.ambient, 1.3)) * view.hero.presence());
    ui.glow(Rect::square(lantern - vec2(0.0, view.hero.size * 0.5), view.hero.size * 1.5), light)
        .additive();
    for mote in 0..7 {
        let (seed, time) = (mote as f32 * 1.7, ui.ambient);
        let drift =
            vec2(ease::wave(time + seed * 3.0, 9.0) * 14.0, ease::wave(time + seed, 6.5) * 8.0);
        let at =
            view.layout.cast.at((seed * 0.37).fract(), 0.2 + 0.6 * (seed * 0.61).fract()) + drift;
        let glimmer = 0.55 + 0.35 * ease::wave(time + seed, 2.3);
        ui.glow(Rect::square(at, 15.0), color::GOLD.alpha(glimmer)).additive();
    }
}

/// The part of the screen where scenery shows. The rest is left as the renderer clears it.
fn window(ui: &Ui, view: &CombatView) -> Rect {
    scenery_window(&view.layout, ui.full, ui.wide)
}

fn scenery_window(layout: &Layout, full: Rect, wide: bool) -> Rect {
    let Layout { stage, strip, left_hand, .. } = *layout;
    let strip_below = strip.y >= stage.bottom() - 1.0;
    let mut window = Rect { h: stage.bottom() + if strip_below { 8.0 } else { 70.0 }, ..full };
    if wide {
        let inner = SIDE_FADE - 20.0;
        let (left, right) = if left_hand { (inner, OUTER_REACH) } else { (OUTER_REACH, inner) };
        window.x = (stage.x - left).max(0.0);
        window.w = (stage.right() + right).min(full.w) - window.x;
    }
    window
}

/// Fades the scenery out wherever it ends short of the screen's edge.
fn draw_surround(ui: &mut Ui, view: &CombatView, mut window: Rect) {
    let (full, clear) = (ui.full, color::NIGHT.alpha(0.0));
    let floor = Rect { y: view.ground(), h: window.h - view.ground(), ..window };
    ui.fill(floor, clear).fade_down(color::NIGHT);
    if !ui.wide {
        let foot = Rect { y: view.layout.footer.y, h: full.h - view.layout.footer.y, ..full };
        ui.fill(foot, color::NIGHT).fade_down(Color::hex(0x241B4C));
    }
    if window.x > 0.0 {
        ui.fill(window.cut_left(SIDE_FADE), color::NIGHT).fade_right(clear);
    }
    if window.right() < full.w - 1.0 {
        ui.fill(window.cut_right(SIDE_FADE), clear).fade_right(color::NIGHT);
    }
}

/// The back row stands on a stone terrace, so that the rows differ at a glance.
fn draw_terrace(ui: &mut Ui, view: &CombatView, present: &[usize]) {
    for &index in present {
        let (actor, back) = (&view.enemies[index], !view.fight.enemies[index].place.is_front());
        let height = view.ground() - actor.ground;
        if back && height > 1.0 {
            let width = (actor.column.w + 2.0).min(actor.size * 1.5 + 30.0);
            let rect =
                Rect::new(actor.feet().x - width / 2.0, actor.ground - 8.0, width, height + 12.0);
            let courses = Rect::new(0.0, 0.0, 1.0, (rect.h / TERRACE_HEIGHT).min(1.0));
            ui.shadow(rect.at(0.5, 1.0), width * 1.12).alpha(actor.presence());
            ui.sprite_part(Art::ChromeTerrace, rect, courses).alpha(actor.presence());
        }
    }
}

/// Behind a figure: a shaft of light on the front target, and the frame that its omens have.
fn draw_aura(ui: &mut Ui, content: &Content, view: &CombatView, index: usize) {
    let (actor, place) = (&view.enemies[index], view.fight.enemies[index].place);
    let is_target = Aim::among_several(view, index) == Some(Aim::Front);
    let light = color::GOLD.alpha(0.42 * ui.follow(("aimed", index), f32::from(is_target), 6.0));
    let shaft = Rect::around(actor.chest(), actor.column.w.min(actor.size), actor.size * 0.9);
    ui.glow(shaft.scale(1.7), light).additive();

    let has_marks = signs::sigil(content, view, index).is_some() && !actor.is_leaving();
    let shown = ui.follow(("marks", index), f32::from(has_marks), 5.0);
    let frame = Rect::square(actor.chest(), (actor.size * 1.12).min(actor.column.w));
    // The larger it is, the less it needs to be seen, and the more it would hide.
    ui.sprite(art::omen(place), frame).alpha((70.0 / frame.w).clamp(0.3, 0.85) * shown);
}

fn draw_enemy(
    ui: &mut Ui,
    content: &Content,
    view: &CombatView,
    index: usize,
    fate: Option<&EnemyPreview>,
) {
    let (enemy, actor) = (&view.fight.enemies[index], &view.enemies[index]);
    let oval = Rect::around(actor.feet() - vec2(0.0, 4.0), actor.size * 0.95, actor.size * 0.19);
    if enemy.raging {
        let heat = (0.55 + 0.15 * ease::wave(ui.ambient, 1.2)) * actor.presence();
        ui.glow(Rect::square(actor.chest(), actor.size * 1.6), color::RED.alpha(heat)).additive();
    }
    if let Some(aim) = Aim::at(view, index) {
        ui.glow(oval.pad(-8.0, -5.0), aim.color().alpha(0.5)).additive();
        let ring = if aim == Aim::Front { Art::ChromeOval } else { Art::ChromeOvalDashed };
        ui.sprite(ring, oval).tint(aim.color());
    }
    let picture = art::enemy(content, enemy.kind, enemy.raging);
    let mood = Mood::of_enemy(ui, content, view, index, fate.map_or(Odds::No, |fate| fate.dies));
    let floats = content.enemies[enemy.kind].floats;
    actor.draw(ui, picture, -1.0, floats, 0.37 * (index + 1) as f32, mood);
}

#[test]
fn a_fight_leaves_about_as_much_dark_on_each_side_of_a_very_wide_screen() {
    use crate::host::{Insets, Screen};
    for (width, left_hand) in [(3440.0, false), (3440.0, true), (1280.0, false)] {
        let canvas = crate::ui::Canvas::of(&Screen::new(width, 600.0, Insets::NONE));
        let layout = Layout::new(canvas.safe, canvas.wide, left_hand);
        let lit = scenery_window(&layout, canvas.full, canvas.wide).union(layout.grid.0);
        let (left, right) = (lit.x, canvas.full.w - lit.right());
        assert!((left - right).abs() < canvas.full.w / 12.0, "{width}: {left} and {right}");
    }
}
