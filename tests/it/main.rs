//! The integration tests, in one binary so that they link once.

mod arena;

mod chess;

mod hangman;

mod opponent;

mod quiz;

mod command_line;
mod layers;
mod limits;
mod loading;
mod properties;
#[cfg(unix)]
mod repl;
mod runner;
mod sandbox;
mod saves;
mod support;

mod transcripts;
