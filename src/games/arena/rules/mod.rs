//! The rules. They take orders and give events, and know no effect or spell by name.

mod chain;
mod character;
mod event;
mod fight;
mod intent;
mod order;
mod reward;
mod round;
mod run;

pub(super) use character::{Active, Character, Intent, MOST_EFFECTS, Origin, STRIDE, Who};
pub(super) use event::Happening;
pub(super) use fight::{Fight, Projectile};
pub(super) use order::Order;
pub(super) use reward::Reward;
pub(super) use round::Referee;
pub(super) use run::{Allowed, Phase, Run};
