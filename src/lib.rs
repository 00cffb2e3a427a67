//! Wickbound, a roguelike played with one thumb: your deck is the board.
// The phone and web games leave out the command line, and with it the only user of some code.
#![cfg_attr(any(target_os = "android", target_arch = "wasm32"), allow(unused))]

mod app;
#[cfg(test)]
mod architecture;
mod bots;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
mod cli;
mod content;
mod host;
mod platform;
mod playtest;
mod rules;
mod save;
mod scenes;
mod shots;
mod ui;
mod window;

#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub use cli::run;
