//! The panels that open anywhere: pause, settings, how to play and the credits.

pub mod catch_up;
mod credits;
mod diagrams;
pub mod how_to_play;
mod languages;
mod pause;
pub mod run_summary;
mod settings;

pub use credits::Credits;
pub use how_to_play::HowToPlay;
pub use languages::LanguageList;
pub use pause::Pause;
pub use settings::SettingsPanel;
