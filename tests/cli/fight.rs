//! `wickbound fight`.
