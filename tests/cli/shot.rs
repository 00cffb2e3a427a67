//! `wickbound shot`.
