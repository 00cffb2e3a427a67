//! The entry points on desktop, Android and the web: each opens the window with its own `Host`.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub mod desktop;
#[cfg(any(target_os = "android", test))]
mod lifecycle;
#[cfg(target_arch = "wasm32")]
mod web;
