//! `wickbound check`.
