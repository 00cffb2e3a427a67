//! The functions of `platform/web/site/shell.js`, made safe to call.
//!
//! A function with bytes to give back stages them and returns their length; `shell_take` then
//! copies them. A length below zero stands for nothing.

mod raw {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        pub fn shell_take(into: *mut u8);
        pub fn shell_ask(name: *const u8, length: usize) -> i32;
        pub fn shell_tell(name: *const u8, length: usize, text: *const u8, size: usize);
        pub fn shell_read(name: *const u8, length: usize) -> i32;
        pub fn shell_write(name: *const u8, length: usize, text: *const u8, size: usize) -> i32;
        pub fn shell_remove(name: *const u8, length: usize);
        pub fn shell_download(name: *const u8, length: usize, bytes: *const u8, size: usize);
        pub fn shell_claim(name: *const u8, length: usize) -> bool;
        pub fn shell_release(name: *const u8, length: usize);
        pub fn shell_asset(path: *const u8, length: usize) -> i32;
        pub fn shell_demand(path: *const u8, length: usize) -> bool;
        pub safe fn shell_choose_file();
        pub safe fn shell_chosen_file() -> i32;
        pub safe fn shell_choice_failure() -> i32;
        pub fn shell_metrics(into: *mut [f32; 6]);
        pub safe fn shell_pack_name(index: usize) -> i32;
        pub safe fn shell_pack_file(index: usize) -> i32;
        pub safe fn shell_now() -> f64;
        pub safe fn shell_schedule(seconds: f64);
        pub safe fn shell_vibrate(milliseconds: u32);
        pub safe fn shell_toggle_full_screen();
    }
}

pub use raw::{
    shell_choose_file as choose_file, shell_now as now, shell_schedule as schedule,
    shell_toggle_full_screen as toggle_full_screen, shell_vibrate as vibrate,
};

// SAFETY, for the whole file: every pointer comes with the length of its own buffer, and the
// page keeps none of them after the call.

fn take(length: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    unsafe { raw::shell_take(bytes.as_mut_ptr()) };
    Some(bytes)
}

fn take_text(length: i32) -> Option<String> {
    String::from_utf8(take(length)?).ok()
}

/// An option in the link, or a fact about the browser.
pub fn ask(name: &str) -> Option<String> {
    take_text(unsafe { raw::shell_ask(name.as_ptr(), name.len()) })
}

/// Gives the page a text: an `error` to show, one to `copy`, or the `layout`.
pub fn tell(name: &str, text: &str) {
    unsafe { raw::shell_tell(name.as_ptr(), name.len(), text.as_ptr(), text.len()) }
}

pub fn read(name: &str) -> Option<Vec<u8>> {
    take(unsafe { raw::shell_read(name.as_ptr(), name.len()) })
}

/// Stores a text, or gives the browser's reason for refusing.
pub fn write(name: &str, text: &str) -> Result<(), String> {
    let refusal = unsafe { raw::shell_write(name.as_ptr(), name.len(), text.as_ptr(), text.len()) };
    take_text(refusal).map_or(Ok(()), Err)
}

pub fn remove(name: &str) {
    unsafe { raw::shell_remove(name.as_ptr(), name.len()) }
}

/// Reserves a name for this tab, unless an open tab has it.
pub fn claim(name: &str) -> bool {
    unsafe { raw::shell_claim(name.as_ptr(), name.len()) }
}

pub fn release(name: &str) {
    unsafe { raw::shell_release(name.as_ptr(), name.len()) }
}

/// The files of `assets/`, which arrive while the game runs.
pub mod downloads {
    use super::{raw, take};

    pub fn bytes(path: &str) -> Option<Vec<u8>> {
        take(unsafe { raw::shell_asset(path.as_ptr(), path.len()) })
    }

    /// Whether a file has arrived; if not, no further frame is run until it has.
    pub fn demand(path: &str) -> bool {
        unsafe { raw::shell_demand(path.as_ptr(), path.len()) }
    }
}

/// The file that the player has picked since `choose_file`, or why it cannot be read.
pub fn take_chosen_file() -> Option<Result<Vec<u8>, String>> {
    take(raw::shell_chosen_file())
        .map(Ok)
        .or_else(|| take_text(raw::shell_choice_failure()).map(Err))
}

pub fn download(name: &str, bytes: &[u8]) {
    unsafe { raw::shell_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
}

/// Density, font scale, and the left, top, right and bottom insets in pixels.
pub fn metrics() -> [f32; 6] {
    let mut metrics = [0.0; 6];
    unsafe { raw::shell_metrics(&mut metrics) };
    metrics
}

/// The files of the served pack, by name.
pub fn pack() -> Vec<(String, Vec<u8>)> {
    let file = |i| Some((take_text(raw::shell_pack_name(i))?, take(raw::shell_pack_file(i))?));
    (0..).map_while(file).collect()
}
