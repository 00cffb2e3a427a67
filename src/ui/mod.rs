//! Layout, gestures, widgets, text, sprites and sound.
//!
//! Scenes write plain data to a [`DrawList`] through a [`Ui`]. Only `render` calls macroquad.

mod asset;
pub mod audio;
mod canvas;
pub mod color;
mod context;
pub mod ease;
mod figure;
mod focus;
pub mod font;
mod geom;
mod input;
mod lines;
mod list;
mod paint;
mod particles;
mod picture;
pub mod render;
mod scroll;
mod text;
mod widgets;

pub use canvas::Canvas;
pub use color::Color;
pub use context::{Motion, Ui};
pub use figure::{Clip, Figure};
pub use geom::{Rect, Vec2, vec2};
pub use input::{Action, Response, Touch};
pub use list::{DrawItem, DrawList, Id, Shape, Target, TextBox};
pub use particles::{Burst, Particles};
pub use picture::{Art, Picture};
pub use text::MIN_TEXT;
pub use text::Style;
pub use widgets::{Button, MIN_TARGET, Note};
