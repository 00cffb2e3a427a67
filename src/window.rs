//! Runs the app in a macroquad window.

pub mod cut_out;
mod events;
mod pace;
mod view;

pub use view::View;

use macroquad::conf::Conf;

/// The window settings that every system shares.
pub fn conf() -> Conf {
    let mut conf = Conf { draw_call_index_capacity: 15_000, ..Conf::default() };
    let window = &mut conf.miniquad_conf;
    window.window_title = "Wickbound".into();
    window.high_dpi = true;
    window.icon = None;
    window.platform.linux_wm_class = "wickbound";
    conf
}
