//! Insets, storage, haptics and lifecycle for desktop, Android and web.

#[cfg(target_os = "android")]
mod android;
pub mod crash;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub mod desktop;
mod device;
mod host;
mod input;
#[cfg(any(target_os = "android", test))]
mod lifecycle;
mod request;
#[cfg(target_arch = "wasm32")]
mod web;

pub use device::{DEVICES, Device};
pub use host::*;
pub use input::{InputEvent, Insets, Key, Pointer, PointerId, PointerPhase, Screen};
pub use request::{Haptic, Launch, Request};
#[cfg(target_arch = "wasm32")]
pub use web::downloads;

/// The dp scrolled by one of miniquad's wheel units: a notch on X11, else about a pixel.
pub const WHEEL_DP: f32 = if cfg!(target_os = "linux") { 60.0 } else { 0.5 };
