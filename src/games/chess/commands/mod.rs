//! Chess's commands. Each file has some rows of the table, and the handlers that read their arguments.

mod computer;
mod contest;
mod files;
mod play;
mod puzzle;
mod study;

use super::event::Event;
use super::notation::Letters;
use super::puzzle::PuzzleError;
use super::table::Table;
use crate::base::diagnostic::Result;
use crate::kernel::{self, PlayerError};
use crate::lang::{self, Args, Param, Signature};

const FIRST: lang::Position = lang::Position::Param(0);

type Command = kernel::Command<Table>;
type Context<'a> = kernel::Context<'a, Table>;
type Events = Result<Vec<Event>>;

pub(super) fn table() -> Vec<Command> {
    let parts = [
        play::commands(),
        computer::commands(),
        contest::commands(),
        study::stepping(),
        study::annotating(),
        puzzle::commands(),
        files::commands(),
    ];
    parts.into_iter().flatten().collect()
}

fn with_letters(signature: Signature) -> Signature {
    signature.option("letters", Param::word(Letters::CODES), "The language of the pieces' letters")
}

fn letters(args: &Args) -> Letters {
    args.value("letters").and_then(|code| Letters::of(&code.text)).unwrap_or_default()
}

/// A player acts only on the game itself, and never on an earlier position or a variation.
fn ensure_real(table: &Table, context: &Context) -> Result<()> {
    if context.actor.is_some() && !table.tree.is_live() {
        return Err(
            PlayerError::NotAnAction("the board is not showing the game as it stands").into()
        );
    }
    Ok(())
}

/// Refuses whatever would give a puzzle away, or leave it.
fn ensure_no_puzzle(table: &Table) -> Result<()> {
    table.open_puzzle().map_or(Ok(()), |_| Err(PuzzleError::StillOpen.into()))
}
