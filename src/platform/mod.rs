//! Insets, storage, haptics and lifecycle for desktop, Android and web.
