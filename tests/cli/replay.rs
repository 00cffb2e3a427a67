//! `wickbound replay`.
