//! The settings. One that is missing, of the wrong type or out of range has its default.

use super::read_record;
use crate::content::Lang;
use crate::content::json::Value;
use crate::save::Settings;
use nanoserde::{DeJson, SerJson};
use std::ops::RangeInclusive;

#[derive(Default, SerJson, DeJson)]
pub struct SettingsRecord {
    /// Kept even while the language's pack is away.
    lang: Option<String>,
    music: Option<i32>,
    effects: Option<i32>,
    haptics: Option<bool>,
    #[nserde(rename = "animationSpeed")]
    animation_speed: Option<i32>,
    flash: Option<i32>,
    #[nserde(rename = "reducedMotion")]
    reduced_motion: Option<bool>,
    #[nserde(rename = "textSize")]
    text_size: Option<i32>,
    #[nserde(rename = "leftHand")]
    left_hand: Option<bool>,
    #[nserde(rename = "autoEndTurn")]
    auto_end_turn: Option<bool>,
    #[nserde(rename = "hpNumber")]
    hp_number: Option<bool>,
    hints: Option<bool>,
    playtest: Option<bool>,
    #[nserde(rename = "captureRadius")]
    capture_radius: Option<i32>,
}

impl SettingsRecord {
    /// Leaves out each member that cannot be read.
    pub fn read(settings: &Value) -> Self {
        let members = settings.as_object().unwrap_or_default().iter().cloned();
        let is_sound = |member: &(String, Value)| {
            read_record::<Self>(&Value::object([member.clone()])).is_ok()
        };
        read_record(&Value::object(members.filter(is_sound))).unwrap_or_default()
    }
}

impl From<Settings> for SettingsRecord {
    fn from(settings: Settings) -> Self {
        Self {
            lang: settings.lang.map(|lang| lang.tag().into()),
            music: Some(settings.music),
            effects: Some(settings.effects),
            haptics: Some(settings.haptics),
            animation_speed: Some(settings.animation_speed),
            flash: Some(settings.flash),
            reduced_motion: Some(settings.reduced_motion),
            text_size: Some(settings.text_size),
            left_hand: Some(settings.left_hand),
            auto_end_turn: Some(settings.auto_end_turn),
            hp_number: Some(settings.hp_number),
            hints: Some(settings.hints),
            playtest: Some(settings.playtest),
            capture_radius: Some(settings.capture_radius),
        }
    }
}

impl From<SettingsRecord> for Settings {
    fn from(record: SettingsRecord) -> Self {
        let default = Self::default();
        let within = |range: RangeInclusive<i32>, saved: Option<i32>, default| {
            saved.filter(|number| range.contains(number)).unwrap_or(default)
        };
        Self {
            lang: record.lang.as_deref().and_then(Lang::from_tag),
            music: within(Self::VOLUME, record.music, default.music),
            effects: within(Self::VOLUME, record.effects, default.effects),
            haptics: record.haptics.unwrap_or(default.haptics),
            animation_speed: within(
                Self::ANIMATION_SPEED,
                record.animation_speed,
                default.animation_speed,
            ),
            flash: within(Self::FLASH, record.flash, default.flash),
            reduced_motion: record.reduced_motion.unwrap_or(default.reduced_motion),
            text_size: within(Self::TEXT_SIZE, record.text_size, default.text_size),
            left_hand: record.left_hand.unwrap_or(default.left_hand),
            auto_end_turn: record.auto_end_turn.unwrap_or(default.auto_end_turn),
            hp_number: record.hp_number.unwrap_or(default.hp_number),
            hints: record.hints.unwrap_or(default.hints),
            playtest: record.playtest.unwrap_or(default.playtest),
            capture_radius: within(
                Self::CAPTURE_RADIUS,
                record.capture_radius,
                default.capture_radius,
            ),
        }
    }
}
