//! Which scene is on screen, the panels over it, and the fade from one scene to the next.

use crate::rules::Phase;
use crate::scenes::menu::Pause;
use crate::scenes::{Cx, Scene, combat, run, village};
use crate::ui::audio::Sfx;
use crate::ui::{DrawItem, Ui, color, ease, vec2};
use std::mem::{Discriminant, discriminant};

const FADE_OUT: f32 = 0.12;
const FADE_IN: f32 = 0.2;
const PANEL_IN: f32 = 0.16;

/// The kind of scene that the game calls for.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    Village,
    Combat,
    Run(Discriminant<Phase>),
}

impl Route {
    fn due(cx: &Cx) -> Route {
        match cx.run().filter(|_| cx.in_run()).map(|run| &run.phase) {
            None => Route::Village,
            Some(Phase::Combat) => Route::Combat,
            Some(phase) => Route::Run(discriminant(phase)),
        }
    }
}

struct Layer {
    scene: Box<dyn Scene>,
    age: f32,
}

pub struct Director {
    route: Route,
    /// The scene, then its panels.
    layers: Vec<Layer>,
    /// The last picture of the scene before, and how long it has been fading.
    leaving: Option<(Vec<DrawItem>, f32)>,
}

impl Director {
    pub fn new(cx: &mut Cx) -> Director {
        let route = Route::due(cx);
        let scene = match (route, cx.run()) {
            (Route::Combat, Some(run)) => combat::scene(cx, run),
            (Route::Run(_), _) => run::scene(cx),
            _ => village::scene(cx),
        };
        Director { route, layers: vec![Layer { scene, age: 0.0 }], leaving: None }
    }

    pub fn switch(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let leaving = self.leaving.take().unwrap_or_else(|| (ui.list().items.clone(), 0.0));
        *self = Director { leaving: Some(leaving), ..Director::new(cx) };
        ui.forget_scene();
        ui.drop_presses();
        ui.keep_awake();
    }

    /// Switches if the game has moved on and the scene is done; returns whether it did.
    pub fn follow(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let due = self.route != Route::due(cx) && !self.lingers();
        if due {
            self.switch(ui, cx);
        }
        due
    }

    pub fn lingers(&self) -> bool {
        self.layers[0].scene.lingers()
    }

    pub fn scene(&mut self) -> &mut dyn Scene {
        &mut *self.layers[0].scene
    }

    /// The top panel, or else the scene.
    pub fn top(&self) -> &dyn Scene {
        &*self.layers[self.depth()].scene
    }

    /// How many panels are open.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    #[cfg(test)]
    pub fn is_switching(&self) -> bool {
        self.leaving.is_some()
    }

    /// Cuts a fade short.
    pub fn hurry(&mut self) {
        self.leaving = None;
    }

    pub fn open(&mut self, ui: &mut Ui, scene: Box<dyn Scene>) {
        self.layers.push(Layer { scene, age: 0.0 });
        self.restack(ui, Sfx::Panel);
    }

    pub fn close(&mut self, ui: &mut Ui) {
        if self.depth() > 0 {
            self.layers.pop();
            self.restack(ui, Sfx::Back);
        }
    }

    fn restack(&self, ui: &mut Ui, sfx: Sfx) {
        ui.set_depth(self.depth());
        ui.drop_presses();
        ui.keep_awake();
        ui.sound(sfx);
    }

    /// Closes exactly one layer, or else pauses. The village's scene takes Back to leave the game.
    pub fn back(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let top = self.depth();
        match self.layers[top].scene.back(cx) {
            true => {}
            false if top > 0 => self.close(ui),
            false => self.open(ui, Box::new(Pause)),
        }
    }

    pub fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, text_scale: f32) {
        if let Some((items, age)) = &mut self.leaving {
            *age += ui.dt * ui.motion.speed;
            if *age < FADE_OUT {
                ui.begin_layer(false, 0.0, 1.0);
                ui.replay(items);
                ui.fill(ui.full, color::NIGHT.alpha(*age / FADE_OUT));
                return;
            }
            self.leaving = None;
        }
        let top = self.depth();
        let hides = |layer: &Layer| layer.scene.is_opaque() && layer.age >= PANEL_IN;
        let bottom = self.layers.iter().rposition(hides).unwrap_or(0);
        for (depth, layer) in self.layers.iter_mut().enumerate().skip(bottom) {
            layer.age += ui.dt;
            let active = depth == top && !cx.is_watching();
            ui.begin_layer(active, layer.age, if depth == 0 { 1.0 } else { text_scale });
            ui.preferred_text_scale = text_scale;
            if depth == 0 {
                layer.scene.frame(ui, cx);
                let veil = 1.0 - ease::span(layer.age * ui.motion.speed, 0.0, FADE_IN);
                ui.on_top(|ui| _ = ui.fill(ui.full, color::NIGHT).alpha(veil));
            } else {
                let shown = ease::cubic_out(ease::span(layer.age, 0.0, PANEL_IN));
                let rise = if ui.motion.reduced { 0.0 } else { 14.0 * (1.0 - shown) };
                ui.fill(ui.full, color::PLATE.alpha(0.72 * shown));
                ui.faded(shown, |ui| ui.moved(vec2(0.0, rise), |ui| layer.scene.frame(ui, cx)));
            }
        }
    }
}
