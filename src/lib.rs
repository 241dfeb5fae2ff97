//! Parlor: one small command language that plays a quiz, hangman, chess and a spell arena.

mod games;
mod lang;
mod script;

mod data;
mod decode;
mod diagnostic;
mod files;
mod interrupt;
mod json;
mod limits;
mod memory;
mod progress;
mod random;
mod screen;
mod sheet;
mod shipped;
mod wording;
mod yaml;

pub use memory::CountingAllocator;
