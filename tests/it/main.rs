//! The integration tests, in one binary so that they link once.

mod arena;
mod chess;
mod classroom;
mod command_line;
mod env;
mod files;
mod hangman;
mod language;
mod layers;
mod limits;
mod loading;
mod opponent;
mod properties;
mod quiz;
#[cfg(unix)]
mod repl;
mod room;
mod runner;
mod sandbox;
mod saves;
mod scripted;
mod scripts;
mod study;
mod support;
mod transcripts;
