//! Moves and positions as text: read generously, and written in the standard forms.
//!
//! A word is first parsed with no board in mind (`syntax`), then matched to a legal move (`resolve`).
//! Only when there is none does `explain` work out why.

pub(crate) mod epd;
mod explain;
pub(crate) mod fen;
mod glyph;
mod letters;
mod refusal;
mod resolve;
mod step;
mod syntax;
mod write;

pub(crate) use glyph::Glyph;
pub(crate) use letters::Letters;
pub(crate) use refusal::{NotationError, Refusal};
pub(crate) use resolve::{read_move, resolve};
pub(crate) use syntax::{Word, Written, glyphs, looks_like_move, verdict, word};
pub(crate) use write::{Number, San, Uci, legal_sans, numbered, numbered_sans, sans, sorted_sans};
