//! Statements of how answers are graded.
