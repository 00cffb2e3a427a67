//! The game's window on the X server, reached through miniquad's own connection.

use crate::platform::desktop::geometry::Size;
use crate::platform::desktop::native::NativeWindow;
use macroquad::miniquad::native::module::Module;
use std::ffi::{CStr, c_char, c_int, c_long, c_short, c_ulong, c_void};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{ptr, slice};

#[repr(C)]
struct PollRequest {
    file: c_int,
    events: c_short,
    returned: c_short,
}

const READABLE: c_short = 1;

unsafe extern "C" {
    fn poll(requests: *mut PollRequest, count: c_ulong, milliseconds: c_int) -> c_int;
}

type Display = *mut c_void;
/// A window, an atom or any other resource.
type Id = c_ulong;

/// `XKeyEvent`, whose fields up to `window` every event shares.
#[repr(C)]
struct Event {
    kind: c_int,
    _serial: c_ulong,
    _sent: c_int,
    _display: Display,
    window: Id,
    _root_subwindow_and_time: [c_ulong; 3],
    _places_and_state: [c_int; 5],
    key_code: c_int,
}

impl Event {
    fn scan_code(&self) -> Option<u8> {
        // X numbers the keys from 8.
        matches!(self.kind, KEY_PRESS | KEY_RELEASE).then(|| (self.key_code - 8) as u8)
    }
}

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const MOTION: c_int = 6;
const FOCUS_IN: c_int = 9;
const EXPOSE: c_int = 12;
const CONFIGURE: c_int = 22;
/// The keys, and events that soon come to name the window.
const OVERHEARD: [c_int; 6] = [KEY_PRESS, KEY_RELEASE, MOTION, FOCUS_IN, EXPOSE, CONFIGURE];
/// The raw motion that miniquad hears of even while the mouse is in other windows.
const GENERIC_EVENT: c_int = 35;

/// `XSizeHints`.
#[repr(C)]
#[derive(Default)]
struct SizeHints {
    flags: c_long,
    _place_and_size: [c_int; 4],
    least: [c_int; 2],
    _rest: [c_int; 11],
}

const HAS_LEAST_SIZE: c_long = 1 << 4;
/// The dp left for a window manager's title bar, whose height is not known in the first frame.
const TITLE_BAR: f32 = 40.0;

/// Makes an event out of the server's bytes, and says whether to queue it.
type Decode = unsafe extern "C" fn(Display, *mut Event, *mut c_void) -> c_int;
/// Looks at one queued event, and says whether to take it.
type Predicate = unsafe extern "C" fn(Display, &Event, &mut &mut dyn FnMut(&Event)) -> c_int;

/// Declares the functions of libX11, which is loaded at run time so that building needs no headers.
macro_rules! library {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        struct Xlib {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _module: Module,
        }

        impl Xlib {
            fn load() -> Option<Self> {
                let module = Module::load("libX11.so.6").ok()?;
                Some(Self { $($name: module.get_symbol(stringify!($name)).ok()?,)* _module: module })
            }
        }
    };
}

library! {
    XCheckIfEvent(Display, &mut [c_long; 24], Predicate, &mut &mut dyn FnMut(&Event)) -> c_int;
    XConnectionNumber(Display) -> c_int;
    XDefaultRootWindow(Display) -> Id;
    XDefaultScreen(Display) -> c_int;
    XDisplayHeight(Display, c_int) -> c_int;
    XDisplayWidth(Display, c_int) -> c_int;
    XESetWireToEvent(Display, c_int, Decode) -> Decode;
    XFree(*mut c_long) -> c_int;
    XGetWindowProperty(
        Display, Id, Id, c_long, c_long, c_int, Id,
        &mut Id, &mut c_int, &mut c_ulong, &mut c_ulong, &mut *mut c_long
    ) -> c_int;
    XGetWMNormalHints(Display, Id, &mut SizeHints, &mut c_long) -> c_int;
    XInternAtom(Display, *const c_char, c_int) -> Id;
    XSetWMNormalHints(Display, Id, &SizeHints);
}

/// Xlib's own decoder, which is one function for all core events.
static DECODE: OnceLock<Decode> = OnceLock::new();
/// miniquad keeps the window's id to itself, so it is learnt from the first event.
static WINDOW: OnceLock<Id> = OnceLock::new();
/// One for each key event that has entered the queue and has not been told to the game.
static SCAN_CODES: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Sees each event before miniquad, which names a key by the layout and drops its number.
unsafe extern "C" fn overhear(display: Display, event: *mut Event, bytes: *mut c_void) -> c_int {
    // SAFETY: the arguments are Xlib's, and the event is filled in once it is to be queued.
    unsafe {
        let queued = DECODE.get().map_or(0, |decode| decode(display, event, bytes));
        if queued != 0 {
            note(&*event);
        }
        queued
    }
}

fn note(event: &Event) {
    WINDOW.get_or_init(|| event.window);
    if let Ok(mut codes) = SCAN_CODES.lock() {
        codes.extend(event.scan_code());
    }
}

/// Valid for as long as frames run, since the display stays open until then.
pub struct X11Window {
    display: Display,
    xlib: Xlib,
    /// Waits here until the window's id is known.
    least_size: Option<Size>,
}

impl X11Window {
    /// The calling thread's window, if that is drawn through GLX.
    pub fn current() -> Option<Self> {
        let gl = Module::load("libGL.so.1").ok()?;
        let current: unsafe extern "C" fn() -> Display =
            gl.get_symbol("glXGetCurrentDisplay").ok()?;
        // SAFETY: it takes nothing, and gives null if there is no context.
        let display = Some(unsafe { current() }).filter(|display| !display.is_null())?;
        let window = Self { display, xlib: Xlib::load()?, least_size: None };
        window.look_through_queue(|event| {
            if OVERHEARD.contains(&event.kind) {
                note(event);
            }
        });
        for kind in OVERHEARD {
            // SAFETY: the display is open, and no event is decoded before `DECODE` is set.
            let own = unsafe { (window.xlib.XESetWireToEvent)(display, kind, overhear) };
            DECODE.get_or_init(|| own);
        }
        Some(window)
    }

    /// Shows `look` each event that miniquad has yet to take, and leaves the queue as it is.
    fn look_through_queue(&self, mut look: impl FnMut(&Event)) {
        unsafe extern "C" fn show(
            _: Display,
            event: &Event,
            look: &mut &mut dyn FnMut(&Event),
        ) -> c_int {
            look(event);
            0
        }
        let mut look: &mut dyn FnMut(&Event) = &mut look;
        // SAFETY: the display is open, and the array has room for any event.
        unsafe { (self.xlib.XCheckIfEvent)(self.display, &mut [0; 24], show, &mut look) };
    }

    fn has_input(&self) -> bool {
        let mut found = false;
        self.look_through_queue(|event| found |= event.kind != GENERIC_EVENT);
        found
    }

    /// The first four numbers of a property of the root window.
    fn root_numbers(&self, name: &CStr) -> Option<[c_long; 4]> {
        const CARDINAL: Id = 6;
        let (xlib, display) = (&self.xlib, self.display);
        let (mut format, mut count, mut numbers) = (0, 0, ptr::null_mut());
        // SAFETY: the display is open. Xlib gives 32-bit items as `count` longs, to be freed.
        unsafe {
            let root = (xlib.XDefaultRootWindow)(display);
            let atom = (xlib.XInternAtom)(display, name.as_ptr(), 0);
            #[rustfmt::skip]
            (xlib.XGetWindowProperty)(
                display, root, atom, 0, 4, 0, CARDINAL,
                &mut 0, &mut format, &mut count, &mut 0, &mut numbers,
            );
            let found = (format == 32 && count == 4).then(|| slice::from_raw_parts(numbers, 4));
            let found = found.and_then(|found| found.try_into().ok());
            (xlib.XFree)(numbers);
            found
        }
    }

    fn tell_least_size(&mut self) {
        if let Some(&window) = WINDOW.get()
            && let Some(least) = self.least_size.take()
        {
            let mut hints = SizeHints::default();
            // SAFETY: the display is open, and the window is its own.
            unsafe {
                (self.xlib.XGetWMNormalHints)(self.display, window, &mut hints, &mut 0);
                hints.flags |= HAS_LEAST_SIZE;
                hints.least = [least.width as c_int, least.height as c_int];
                (self.xlib.XSetWMNormalHints)(self.display, window, &hints);
            }
        }
    }
}

impl NativeWindow for X11Window {
    fn room(&self) -> Option<Size> {
        if let Some([_, _, width, height]) = self.root_numbers(c"_NET_WORKAREA") {
            return Some(Size::new(width as f32, height as f32 - TITLE_BAR * self.scale()));
        }
        // SAFETY: the display is open.
        let [width, height] = [self.xlib.XDisplayWidth, self.xlib.XDisplayHeight]
            .map(|side| unsafe { side(self.display, (self.xlib.XDefaultScreen)(self.display)) });
        Some(Size::new(width as f32, height as f32))
    }

    fn set_least_size(&mut self, size: Size) {
        self.least_size = Some(size);
    }

    /// miniquad can wait for input or for nothing, but not for input with a time limit.
    fn wait(&mut self, limit: Duration) {
        let deadline = Instant::now() + limit;
        while !self.has_input()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            // SAFETY: the display is open, and one request is passed.
            unsafe {
                let file = (self.xlib.XConnectionNumber)(self.display);
                let mut request = PollRequest { file, events: READABLE, returned: 0 };
                poll(&mut request, 1, left.as_micros().div_ceil(1000) as c_int);
            }
        }
    }

    fn take_scan_codes(&mut self) -> Vec<u8> {
        // This is the call that every frame makes.
        self.tell_least_size();
        let mut waiting = 0;
        self.look_through_queue(|event| waiting += usize::from(event.scan_code().is_some()));
        SCAN_CODES.lock().map_or(Vec::new(), |mut codes| {
            let taken = codes.len().saturating_sub(waiting);
            codes.drain(..taken).collect()
        })
    }
}
