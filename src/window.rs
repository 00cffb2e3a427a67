//! Runs the app in a macroquad window.

pub mod cut_out;
mod events;
mod frame_loop;
mod icon;
mod pace;
mod placement;

pub use frame_loop::{GameWindow, Reload, WindowSetup, play};
pub use placement::Placement;

use macroquad::conf::Conf;

/// The window settings that every system shares.
pub fn conf() -> Conf {
    let mut conf = Conf { draw_call_index_capacity: 15_000, ..Conf::default() };
    let window = &mut conf.miniquad_conf;
    window.window_title = "Wickbound".into();
    window.high_dpi = true;
    // To EGL, miniquad's default of 1 means multisampling, which costs time or is not there.
    window.sample_count = 0;
    window.icon = icon::icon();
    window.platform.linux_wm_class = "wickbound";
    conf
}
