//! The screens that `--device` can stand in for.

use super::{Insets, Screen};

/// A named screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    pub name: &'static str,
    pub screen: Screen,
}

pub static DEVICES: [Device; 5] = [
    Device::new("phone-small", 360.0, 640.0, Insets::new(0.0, 24.0, 0.0, 0.0)),
    Device::new("phone-notch", 390.0, 844.0, Insets::new(0.0, 47.0, 0.0, 34.0)),
    Device::new("phone-landscape", 844.0, 390.0, Insets::new(47.0, 0.0, 47.0, 21.0)),
    Device::new("tablet", 800.0, 1280.0, Insets::NONE),
    Device::new("desktop", 1280.0, 720.0, Insets::NONE),
];

impl Device {
    const fn new(name: &'static str, width: f32, height: f32, insets: Insets) -> Self {
        Self { name, screen: Screen::new(width, height, insets) }
    }

    pub fn is_handheld(self) -> bool {
        self.name != "desktop"
    }

    /// The preset of this name, or a message that lists them all.
    pub fn named(name: &str) -> Result<Self, String> {
        DEVICES.iter().find(|device| device.name == name).copied().ok_or_else(|| {
            let names: Vec<_> = DEVICES.iter().map(|device| device.name).collect();
            format!("no such device; choose one of {}", names.join(", "))
        })
    }
}
