//! `wickbound sim`.
