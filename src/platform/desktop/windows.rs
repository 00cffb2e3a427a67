//! What Windows needs beyond miniquad: a console on demand, and a few messages handled first.

use super::geometry::Size;
use super::native::NativeWindow;
use macroquad::miniquad::window;
use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, GetClientRect, MINMAXINFO, WM_DROPFILES, WM_GETMINMAXINFO, WM_LBUTTONDOWN,
    WM_LBUTTONUP, WS_OVERLAPPEDWINDOW,
};

thread_local! {
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
    /// Of the whole window, with its frame.
    static LEAST_SIZE: Cell<Option<POINT>> = const { Cell::new(None) };
}

/// Lets the program, which opens no console, print to the one that it was started from.
pub fn attach_console() {
    // SAFETY: it takes a number. Output that was sent to a file or pipe stays there.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows a message in a box, if a double click started the program and nobody can see it print.
pub fn show_if_unseen(message: &str) {
    // SAFETY: it takes a number.
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Wickbound").set_description(message).show();
    }
}

/// The calling thread's window.
pub fn native_window() -> Option<impl NativeWindow> {
    // miniquad forces the input method on, which then swallows the letter keys.
    window::set_ime_enabled(false);
    // SAFETY: each call accepts a null handle, and `intercept` needs no data.
    unsafe {
        let handle = WindowFromDC(wglGetCurrentDC());
        (SetWindowSubclass(handle, Some(intercept), 0, 0) != 0).then_some(Window(handle))
    }
}

/// Gets each of the window's messages before miniquad does.
unsafe extern "system" fn intercept(
    handle: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: each parameter is used as its message defines it.
    unsafe {
        match message {
            // Only a window that holds the mouse hears of a release outside it.
            WM_LBUTTONDOWN => _ = SetCapture(handle),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            WM_GETMINMAXINFO => {
                if let Some(least) = LEAST_SIZE.get() {
                    (*(second as *mut MINMAXINFO)).ptMinTrackSize = least;
                    return 0;
                }
            }
            // miniquad panics on what it cannot read, and passes on nothing that it can.
            WM_DROPFILES => {
                DROPPED.set(Some(first_path(first as HDROP)));
                DragFinish(first as HDROP);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(handle, message, first, second)
    }
}

/// # Safety
/// `files` must come from `WM_DROPFILES`.
unsafe fn first_path(files: HDROP) -> PathBuf {
    // SAFETY: the buffer has the length that is passed, which has room for the closing zero.
    unsafe {
        let length = DragQueryFileW(files, 0, ptr::null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        DragQueryFileW(files, 0, path.as_mut_ptr(), length + 1);
        OsString::from_wide(&path[..length as usize]).into()
    }
}

fn sides(area: RECT) -> [i32; 2] {
    [area.right - area.left, area.bottom - area.top]
}

/// What the borders and the title bar add to a window's width and height.
fn frame() -> [i32; 2] {
    let mut area = RECT::default();
    // SAFETY: the pointer is to a local.
    unsafe { AdjustWindowRect(&mut area, WS_OVERLAPPEDWINDOW, 0) };
    sides(area)
}

struct Window(HWND);

impl Window {
    /// The window's screen, without the task bar.
    fn work_area(&self) -> Option<RECT> {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the window is open, and the pointer is to a local that gives its own size.
        let found = unsafe {
            GetMonitorInfoW(MonitorFromWindow(self.0, MONITOR_DEFAULTTONEAREST), &mut info)
        };
        (found != 0).then_some(info.rcWork)
    }
}

impl NativeWindow for Window {
    /// miniquad rounds the size down to whole dp, which would lose a pixel at each start.
    fn size(&self) -> Size {
        let mut area = RECT::default();
        // SAFETY: the window is open, and the pointer is to a local.
        unsafe { GetClientRect(self.0, &mut area) };
        Size::new(area.right as f32, area.bottom as f32)
    }

    fn room(&self) -> Option<Size> {
        let ([width, height], [wider, taller]) = (sides(self.work_area()?), frame());
        Some(Size::new((width - wider) as f32, (height - taller) as f32))
    }

    /// Also moves the window to the middle, as Windows lets it hang over the screen's edge.
    fn resize(&self, size: Size) {
        window::set_window_size(size.width, size.height);
        if let Some((area, room)) = self.work_area().zip(self.room()) {
            let x = area.left + room.width.saturating_sub(size.width) as i32 / 2;
            let y = area.top + room.height.saturating_sub(size.height) as i32 / 2;
            // miniquad casts them back, so a screen left of the main one works too.
            window::set_window_position(x as u32, y as u32);
        }
    }

    fn set_least_size(&mut self, size: Size) {
        let [wider, taller] = frame();
        LEAST_SIZE
            .set(Some(POINT { x: size.width as i32 + wider, y: size.height as i32 + taller }));
    }

    fn take_dropped(&mut self) -> Option<PathBuf> {
        DROPPED.take()
    }
}
