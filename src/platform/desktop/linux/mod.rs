//! What Linux needs beyond miniquad and quad-snd.

mod x11;

use super::native::NativeWindow;
use std::ffi::{c_char, c_int};

type AlsaErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

unsafe extern "C" {
    fn snd_lib_error_set_handler(handler: AlsaErrorHandler) -> c_int;
}

/// Stops ALSA from filling the terminal with complaints on a machine with no sound device.
fn quieten_sound_library() {
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }
    // SAFETY: the handler reads none of its arguments, and quad-snd links the library.
    unsafe { snd_lib_error_set_handler(ignore) };
}

/// The calling thread's window.
pub fn native_window() -> Option<impl NativeWindow> {
    quieten_sound_library();
    x11::X11Window::current()
}
