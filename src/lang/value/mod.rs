//! Values, and what operators and functions do with them. Nothing here knows the tree.

mod data;
mod error;
mod functions;
mod index;
mod operate;
mod text;

pub(crate) use data::Value;
pub(super) use data::{Fields, Joined};
pub(super) use error::ValueError;
pub(crate) use functions::{FUNCTIONS, Function};
pub(super) use index::Bounds;
pub(super) use operate::{Arithmetic, Comparison, negate};
