//! Practice and the class: everyone is asked every question, and no one is knocked out.
//! Practice is a class of one, whose misses come back at the end.

mod event;
mod plan;
mod round;
mod rules;
mod saved;
mod standings;
mod state;
#[cfg(test)]
mod tests;

pub(super) use event::Event;
pub(super) use plan::{Format, Plan};
pub(super) use round::{Answer, Round};
pub(super) use rules::{LEARNER, Lesson, PUPILS};
