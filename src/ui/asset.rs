//! The pictures, sounds and font: part of the program, except in a browser, where the page downloads them.

use std::borrow::Cow;

/// A file below `assets/`.
#[derive(Clone, Copy)]
pub(super) struct Asset {
    #[cfg(target_arch = "wasm32")]
    pub path: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    pub embedded: &'static [u8],
}

/// The [`Asset`] whose path is these literals, joined.
macro_rules! asset {
    ($($part:literal),+) => {
        $crate::ui::asset::Asset {
            #[cfg(target_arch = "wasm32")]
            path: concat!($($part),+),
            #[cfg(not(target_arch = "wasm32"))]
            embedded: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),+)),
        }
    };
}
pub(super) use asset;

#[cfg(not(target_arch = "wasm32"))]
impl Asset {
    pub fn bytes(self) -> Cow<'static, [u8]> {
        self.embedded.into()
    }

    pub fn demand(self) -> bool {
        true
    }
}

#[cfg(target_arch = "wasm32")]
impl Asset {
    /// Empty until the file has arrived.
    pub fn bytes(self) -> Cow<'static, [u8]> {
        crate::host::page::downloads::bytes(self.path).unwrap_or_default().into()
    }

    /// Whether the file has arrived. If not, the page holds the game after this frame until it has.
    pub fn demand(self) -> bool {
        crate::host::page::downloads::demand(self.path)
    }
}
