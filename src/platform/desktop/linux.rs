//! What Linux needs beyond miniquad and quad-snd.

use macroquad::miniquad::native::module::Module;
use std::ffi::{c_char, c_int, c_short, c_ulong, c_void};
use std::time::{Duration, Instant};

#[repr(C)]
struct PollRequest {
    file: c_int,
    events: c_short,
    returned: c_short,
}

const READABLE: c_short = 1;

type AlsaErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

unsafe extern "C" {
    fn poll(requests: *mut PollRequest, count: c_ulong, milliseconds: c_int) -> c_int;
    fn snd_lib_error_set_handler(handler: AlsaErrorHandler) -> c_int;
}

/// Stops ALSA from filling the terminal with complaints on a machine with no sound device.
pub fn quieten_sound_library() {
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }
    // SAFETY: the handler reads none of its arguments, and quad-snd links the library.
    unsafe { snd_lib_error_set_handler(ignore) };
}

type Display = *mut c_void;
/// Looks at one event, whose first field is its type, and says whether to take it.
type Predicate = unsafe extern "C" fn(Display, *const c_int, *mut bool) -> c_int;
/// Room for any X event.
type Event = [c_ulong; 24];

/// The type of the raw motion that miniquad hears of even while the mouse is in other windows.
const GENERIC_EVENT: c_int = 35;

/// The window's connection to the X server, on which input arrives.
///
/// miniquad can wait for input or for nothing, but not for input with a time limit.
pub struct InputQueue {
    display: Display,
    check_if: unsafe extern "C" fn(Display, *mut Event, Predicate, *mut bool) -> c_int,
    connection: unsafe extern "C" fn(Display) -> c_int,
    _library: Module,
}

impl InputQueue {
    /// The queue of the calling thread's window, if that is drawn through GLX.
    pub fn current() -> Option<Self> {
        let (gl, x11) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
        let current: unsafe extern "C" fn() -> Display =
            gl.get_symbol("glXGetCurrentDisplay").ok()?;
        Some(Self {
            // SAFETY: it takes nothing, and gives null if there is no context.
            display: Some(unsafe { current() }).filter(|display| !display.is_null())?,
            check_if: x11.get_symbol("XCheckIfEvent").ok()?,
            connection: x11.get_symbol("XConnectionNumber").ok()?,
            _library: x11,
        })
    }

    /// Blocks until there is input, or for this long.
    pub fn wait(&self, limit: Duration) {
        let deadline = Instant::now() + limit;
        while !self.has_input()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            // SAFETY: the display is open for as long as frames run, and one request is passed.
            unsafe {
                let file = (self.connection)(self.display);
                let mut request = PollRequest { file, events: READABLE, returned: 0 };
                poll(&mut request, 1, left.as_micros().div_ceil(1000) as c_int);
            }
        }
    }

    /// Looks through the queue, and leaves it as it is.
    fn has_input(&self) -> bool {
        unsafe extern "C" fn note(_: Display, kind: *const c_int, found: *mut bool) -> c_int {
            // SAFETY: Xlib passes an event, and the pointer that it was given below.
            unsafe { *found |= *kind != GENERIC_EVENT };
            0
        }
        let mut found = false;
        // SAFETY: the display is open, and both pointers outlive the call.
        unsafe { (self.check_if)(self.display, &mut [0; 24], note, &mut found) };
        found
    }
}
