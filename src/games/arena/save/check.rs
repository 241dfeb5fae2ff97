//! The checks that every part of a save is held to.

use std::ops::RangeInclusive;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::games::arena::error::is_stoppage;
use crate::games::arena::lane::CELLS;
use crate::kernel::Inconsistent;

/// Makes sure that these are different cells of the lane.
pub(super) fn check_cells(cells: impl Iterator<Item = i64>) -> Result<()> {
    let mut taken = Vec::new();
    for x in cells {
        within("a position", x, CELLS)?;
        ensure(!taken.contains(&x), "two characters share a cell")?;
        taken.push(x);
    }
    Ok(())
}

pub(super) fn ensure(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Inconsistent(otherwise.into()).into()) }
}

pub(super) fn within(what: &str, value: i64, range: RangeInclusive<i64>) -> Result<i64> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(Inconsistent(format!("{what} is {value}, not from {least} to {most}")).into())
}

/// Something that the book refuses is, in a save, a sign of damage. Ctrl-C and limits keep their own names.
pub(super) fn damaged(fault: impl Into<Diagnostic>) -> Diagnostic {
    let fault = fault.into();
    if is_stoppage(&fault) { fault } else { Inconsistent(fault.summary()).into() }
}
