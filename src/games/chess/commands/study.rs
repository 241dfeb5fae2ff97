//! The commands that go over a game: stepping, variations, notes and the review.

use std::collections::HashSet;

use super::computer::{MOST_NODES, with_reply};
use super::{Command, Context, Events, FIRST, ensure_no_puzzle};
use crate::base::diagnostic::{Fault, Result};
use crate::games::chess::event::Event;
use crate::games::chess::review::{self, Review};
use crate::games::chess::table::Table;
use crate::games::chess::tree::Notes;
use crate::lang::{Arg, Args, Param, Signature};

#[derive(Debug, thiserror::Error)]
enum StudyError {
    #[error("this line has no variations")]
    NoVariations,
    #[error("this is the main line already")]
    MainAlready,
    #[error("there are no moves to review")]
    NothingToReview,
}

impl Fault for StudyError {
    fn code(&self) -> &'static str {
        if matches!(self, Self::NothingToReview) { "nothing_to_review" } else { "no_variation" }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::NoVariations => "go back with `chess prev`, and play another move to start one",
            Self::MainAlready => "give the number of one that `chess variations` lists",
            Self::NothingToReview => "play a game, or open one with `chess import FILE`",
        };
        Some(help.into())
    }
}

fn count() -> Param {
    Param::number(1..=u32::MAX.into()).optional()
}

pub(super) fn stepping() -> Vec<Command> {
    let new = Signature::new;
    let steps = |args: &Args| args.get(0).map_or(Ok(1), Arg::number::<usize>);
    vec![
        Command::in_play(
            new("history", "List the game's moves, with any notes", "chess d4 d5; chess history"),
            |table: &mut Table, _, _| Ok(vec![Event::History { moves: table.history() }]),
        ),
        Command::in_play(
            new("first", "Go to the start of the game", "chess e4 e5; chess first"),
            |table, _, context| seek(table, 0, context),
        ),
        Command::in_play(
            new("prev", "Go back one ply, or N, and lose nothing", "chess e4 e5; chess prev")
                .aliases(&["previous"])
                .param(count()),
            move |table, args, context| step_back(table, steps(args)?, context),
        ),
        Command::in_play(
            new("next", "Go forward one ply, or N", "chess e4 e5; chess first; chess next")
                .param(count()),
            move |table: &mut Table, args, context| {
                seek(table, table.game().length().saturating_add(steps(args)?), context)
            },
        ),
        Command::in_play(
            new("last", "Go to the end of the line", "chess e4 e5; chess first; chess last"),
            |table, _, context| seek(table, usize::MAX, context),
        ),
        Command::in_play(
            new(
                "main",
                "Leave any variation, and go to the game's last move",
                "chess e4; chess prev; chess d4; chess main",
            )
            .aliases(&["mainline", "main line"]),
            |table: &mut Table, _, context| {
                table.tree = table.tree.live();
                seek(table, usize::MAX, context)
            },
        ),
        Command::in_play(
            new(
                "goto",
                "Go to the position after so many plies of the line",
                "chess e4 e5; chess goto 1",
            )
            .param(Param::text("PLY")),
            goto,
        ),
    ]
}

pub(super) fn annotating() -> Vec<Command> {
    let new = Signature::new;
    vec![
        Command::in_play(
            new(
                "variations",
                "List the line's variations, or go into number N",
                "chess e4 e5; chess prev; chess c5; chess variations",
            )
            .aliases(&["variation"])
            .param(count()),
            variations,
        ),
        Command::in_play(
            new(
                "promote",
                "Make this variation the main line, or number N",
                "chess e4 e5; chess prev; chess c5; chess promote",
            )
            .param(count()),
            promote,
        ),
        Command::in_play(
            new(
                "comment",
                "Set the comment on the last move, in quotes if it has `;` or `#`; `\"\"` removes its words",
                "chess e4; chess comment Best by test",
            )
            .param(Param::text("TEXT").repeating()),
            comment,
        ),
        Command::in_play(
            new("tag", "Set a tag of the game; `\"\"` removes it", "chess tag White Judit Polgar")
                .param(Param::text("NAME"))
                .param(Param::text("VALUE").repeating()),
            tag,
        )
        .offering(FIRST, |_| {
            [
                "Event",
                "Site",
                "Date",
                "Round",
                "White",
                "Black",
                "WhiteElo",
                "BlackElo",
                "Annotator",
            ]
            .map(String::from)
            .into()
        }),
        Command::in_play(
            new(
                "review",
                "Find the game's errors, and mark them with the better moves",
                "chess f3 e5 g4 Qh4; chess review --nodes 2000",
            )
            .option(
                "nodes",
                Param::number(1..=MOST_NODES),
                "Look at N positions for each move",
            ),
            review,
        ),
    ]
}

pub(super) fn step_back(table: &mut Table, plies: usize, context: &mut Context) -> Events {
    seek(table, table.game().length().saturating_sub(plies), context)
}

fn seek(table: &mut Table, ply: usize, context: &mut Context) -> Events {
    table.tree.seek(ply);
    arrive(table, Event::Stepped { ply: table.game().length() }, context)
}

/// A line that stops on the computer's turn is played on.
fn arrive(table: &mut Table, event: Event, context: &mut Context) -> Events {
    let is_awaited = table.computer_to_move().is_some() && table.tree.ahead().is_empty();
    if is_awaited { with_reply(table, vec![event], context) } else { Ok(vec![event]) }
}

fn goto(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    let (arg, length) = (args.required(0)?, table.tree.line_length());
    let ply = arg.text.parse().ok().filter(|&ply| ply <= length);
    seek(table, ply.ok_or_else(|| arg.invalid(format!("a ply from 0 to {length}")))?, context)
}

fn enter(table: &mut Table, number: &Arg) -> Result<()> {
    let variations = table.tree.variations();
    let variation =
        variations.get(number.number::<usize>()? - 1).ok_or_else(|| match variations.len() {
            0 => StudyError::NoVariations.into(),
            count => number.invalid(format!("a variation from 1 to {count}")),
        })?;
    table.tree.enter(variation);
    Ok(())
}

fn variations(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    let Some(number) = args.get(0) else {
        return Ok(vec![Event::Variations { variations: table.tree.variations() }]);
    };
    enter(table, number)?;
    seek(table, table.game().length(), context)
}

fn promote(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    args.get(0).map_or(Ok(()), |number| enter(table, number))?;
    if table.tree.is_on_main_line() {
        return Err(StudyError::MainAlready.into());
    }
    table.tree.promote();
    table.follow_main_line(context.now);
    arrive(table, Event::Promoted, context)
}

fn comment(table: &mut Table, args: &Args, _: &mut Context) -> Events {
    let mut comment = String::new();
    args.all().iter().for_each(|word| Notes::append(&mut comment, &word.text));
    table.tree.annotate(|notes| {
        // What programs have left in the comment is not shown, so the user cannot mean to replace it.
        let name = |command: &str| command.split([' ', ']']).next().map(String::from);
        let given: HashSet<_> = Notes::parts(&comment).map(|(_, command)| name(command)).collect();
        let mut kept = String::new();
        for (_, command) in Notes::parts(&notes.comment).filter(|it| !given.contains(&name(it.1))) {
            Notes::append(&mut kept, command);
        }
        Notes::append(&mut kept, &comment);
        notes.comment = kept;
    });
    table.is_newcomer = false;
    Ok(vec![Event::Commented { comment }])
}

fn tag(table: &mut Table, args: &Args, _: &mut Context) -> Events {
    let words = args.all().iter().skip(1).flat_map(|word| word.text.split_whitespace());
    let (name, value) = (args.required(0)?, words.collect::<Vec<_>>().join(" "));
    let name = table.tags.set(&name.text, &value).map_err(|fault| name.fault(fault))?;
    Ok(vec![Event::Tagged { name, value }])
}

fn review(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    ensure_no_puzzle(table)?;
    let (live, nodes) =
        (table.tree.live(), args.value("nodes").map_or(Ok(review::NODES), Arg::number)?);
    if live.game().length() == 0 {
        return Err(StudyError::NothingToReview.into());
    }
    let review = Review::of(live.game(), nodes, context.services)?;
    review.annotate(&mut table.tree);
    context.value = serde_json::to_value(&review).ok();
    Ok(vec![Event::Reviewed(review)])
}
