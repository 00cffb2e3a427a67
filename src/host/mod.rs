//! What the game and the system that runs it say to each other. It depends on nothing else.

mod device;
mod input;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod request;
mod system;

pub use device::{DEVICES, Device};
pub use input::{InputEvent, Insets, Key, Pointer, PointerId, PointerPhase, Screen};
pub use request::{Haptic, Launch, Request};
pub use system::*;

/// The dp scrolled by one of miniquad's wheel units: a notch on X11, else about a pixel.
pub const WHEEL_DP: f32 = if cfg!(target_os = "linux") { 60.0 } else { 0.5 };
