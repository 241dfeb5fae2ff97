//! The integration tests, in one binary so that they link once.

mod arena;

mod chess;

mod hangman;

mod opponent;

mod quiz;

mod support;

mod transcripts;
