//! The player's preferences.

use crate::content::Lang;
use std::ops::RangeInclusive;

/// Numbers are percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Without one, the system's.
    pub lang: Option<Lang>,
    pub music: i32,
    pub effects: i32,
    pub haptics: bool,
    pub animation_speed: i32,
    pub flash: i32,
    pub reduced_motion: bool,
    pub text_size: i32,
    pub left_hand: bool,
    pub auto_end_turn: bool,
    pub hp_number: bool,
    /// Shows a chain after a long pause.
    pub hints: bool,
    pub playtest: bool,
    /// The radius in which a drag takes a block, as a share of a cell's width.
    pub capture_radius: i32,
}

impl Settings {
    pub const VOLUME: RangeInclusive<i32> = 0..=100;
    pub const ANIMATION_SPEED: RangeInclusive<i32> = 50..=300;
    pub const FLASH: RangeInclusive<i32> = 0..=100;
    pub const TEXT_SIZE: RangeInclusive<i32> = 100..=140;
    pub const CAPTURE_RADIUS: RangeInclusive<i32> = 20..=70;

    /// With every number brought into its range.
    pub fn clamped(self) -> Self {
        let within =
            |value: i32, range: RangeInclusive<i32>| value.clamp(*range.start(), *range.end());
        Self {
            music: within(self.music, Self::VOLUME),
            effects: within(self.effects, Self::VOLUME),
            animation_speed: within(self.animation_speed, Self::ANIMATION_SPEED),
            flash: within(self.flash, Self::FLASH),
            text_size: within(self.text_size, Self::TEXT_SIZE),
            capture_radius: within(self.capture_radius, Self::CAPTURE_RADIUS),
            ..self
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            music: 70,
            effects: 80,
            haptics: true,
            animation_speed: 100,
            flash: 100,
            reduced_motion: false,
            text_size: 100,
            left_hand: false,
            auto_end_turn: true,
            hp_number: true,
            hints: true,
            playtest: false,
            capture_radius: 42,
        }
    }
}
