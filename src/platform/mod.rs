//! Insets, storage, haptics and lifecycle for desktop, Android and web.

mod device;
mod input;
mod request;

pub use device::{DEVICES, Device};
pub use input::{InputEvent, Insets, Key, Phase, Pointer, PointerId, Screen};
pub use request::{Haptic, Launch, Request};
