//! Wickbound, a roguelike played with one thumb: your deck is the board.
#![allow(dead_code, unused_imports)]

mod app;
mod bots;
mod cli;
mod content;
mod platform;
mod rules;
mod save;
mod scenes;
mod ui;
mod window;

pub use cli::run;
