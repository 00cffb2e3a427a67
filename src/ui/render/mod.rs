//! Draws a [`DrawList`] with macroquad, in as few calls as its pictures allow.

mod atlas;
mod bitmap;
mod decoder;
mod masks;
mod mesh;

use super::{DrawList, Picture, Shape, color, font, vec2};
use crate::content::PackArt;
use atlas::{Atlas, PackAssets};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as mq;
use mesh::{Batches, Mesher};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying highp vec2 uv;
varying lowp vec4 tint;
varying lowp vec2 effect;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
    tint = color0 / 255.0;
    effect = normal.xy;
}";

/// Colours are premultiplied. `effect` holds how white and how grey the picture turns.
const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
varying highp vec2 uv;
varying lowp vec4 tint;
varying lowp vec2 effect;
uniform sampler2D Texture;
void main() {
    vec4 texel = texture2D(Texture, uv);
    vec3 rgb = mix(texel.rgb, vec3(dot(texel.rgb, vec3(0.3, 0.59, 0.11))), effect.y);
    gl_FragColor = vec4(mix(rgb, texel.aaa, effect.x), texel.a) * tint;
}";

/// Where in the window the screen lies, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub x: f32,
    pub y: f32,
    /// Pixels per dp.
    pub scale: f32,
}

/// The textures and buffers that outlast a frame.
pub struct Renderer {
    material: mq::Material,
    atlas: Atlas,
    batches: Batches,
}

impl Renderer {
    /// Needs an open window.
    pub fn new() -> Renderer {
        let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, over));
        let pipeline_params = mq::PipelineParams { color_blend, ..Default::default() };
        let shader = mq::ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let params = mq::MaterialParams { pipeline_params, ..Default::default() };
        let material = mq::load_material(shader, params).expect("the built-in shader compiles");
        Renderer { material, atlas: Atlas::new(), batches: Batches::default() }
    }

    /// Clears the window and draws the list; returns the number of draw calls.
    pub fn draw(&mut self, list: &DrawList, art: &PackArt, viewport: Viewport) -> usize {
        mq::set_default_camera();
        self.atlas.allow_late();
        self.draw_through_camera(list, art, viewport)
    }

    /// Like [`Renderer::draw`], through whichever camera is set, and with no picture late.
    pub fn draw_through_camera(
        &mut self,
        list: &DrawList,
        art: &PackArt,
        viewport: Viewport,
    ) -> usize {
        // The last whole frame stays up while a browser downloads what this one lacks.
        if !cfg!(target_arch = "wasm32") || has_its_files(list) {
            self.prepare(list, art, viewport);
        }
        mq::clear_background(mq::Color::new(color::NIGHT.r, color::NIGHT.g, color::NIGHT.b, 1.0));
        mq::gl_use_material(&self.material);
        self.batches.meshes().iter().for_each(mq::draw_mesh);
        mq::gl_use_default_material();
        self.batches.meshes().len()
    }

    fn prepare(&mut self, list: &DrawList, art: &PackArt, viewport: Viewport) {
        self.build(list, art, viewport);
        if self.atlas.lacks_too_much() {
            self.build(list, art, viewport);
        }
        // Evicting mid-frame would spoil what is already meshed, so start the frame again.
        while self.atlas.make_room() {
            self.build(list, art, viewport);
        }
        self.atlas.end_frame();
    }

    fn build(&mut self, list: &DrawList, art: &PackArt, viewport: Viewport) {
        self.batches.clear();
        let mut mesher = Mesher {
            atlas: &mut self.atlas,
            batches: &mut self.batches,
            pack: PackAssets { art, fonts: &list.fonts },
            screen: list.canvas.full,
            origin: vec2(viewport.x, viewport.y),
            scale: viewport.scale * list.canvas.scale,
            window_units: 1.0 / mq::screen_dpi_scale(),
        };
        list.items.iter().filter(|item| item.is_visible()).for_each(|item| mesher.add(item));
    }
}

/// Demands every file, and not only the first that is missing, so that they come together.
fn has_its_files(list: &DrawList) -> bool {
    let shapes = list.items.iter().filter(|item| item.is_visible()).map(|item| &item.shape);
    shapes.fold(true, |all, shape| match *shape {
        Shape::Sprite { picture: Picture::Baked(art), .. }
        | Shape::Nine { picture: Picture::Baked(art), .. } => art.file().demand() && all,
        Shape::Text { ref text, .. } => font::has_arrived(text, &list.fonts) && all,
        _ => all,
    })
}
