//! Vocabulary lists, read as cards with a front and a back.

use super::error::BankError;
use crate::base::diagnostic::Result;
use crate::games::quiz::pack::Card;
use crate::kernel::{Content, Report};

/// There is at least one card.
pub(in crate::games::quiz) fn cards(content: &Content, _: &mut Report) -> Result<Vec<Card>> {
    let rows = content.sheets()?.iter().flat_map(|sheet| &sheet.rows);
    let rows = rows.filter(|row| row.cells.len() > 1);
    let cards: Vec<Card> =
        rows.map(|row| Card { front: row.cell(0).into(), back: row.cell(1).into() }).collect();
    if cards.is_empty() { Err(BankError::Empty.into()) } else { Ok(cards) }
}
