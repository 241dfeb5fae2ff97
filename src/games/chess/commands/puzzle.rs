//! The commands that set a puzzle and help with it, and what a move means while one is open.

use std::sync::Arc;

use cozy_chess::Move;

use super::{Command, Context, Events};
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::content::shipped;
use crate::games::chess::event::Event;
use crate::games::chess::notation::San;
use crate::games::chess::puzzle::{
    self, Answer, Attempt, Choice, Puzzle, PuzzleError, Stage, Training,
};
use crate::games::chess::rules::{Occupant, RuleError, noun};
use crate::games::chess::table::Table;
use crate::kernel::Content;
use crate::lang::{self, Arg, Args, Param, Signature};

/// What stands for the shipped puzzles in place of a file.
const SHIPPED: &str = "parlor";
const THEMES: [&str; 12] = [
    "mate",
    "mateIn1",
    "mateIn2",
    "mateIn3",
    "fork",
    "sacrifice",
    "discoveredAttack",
    "promotion",
    "quietMove",
    "opening",
    "middlegame",
    "endgame",
];

pub(super) fn commands() -> Vec<Command> {
    vec![
        Command::anytime(
            Signature::new(
                "puzzle",
                "Set a puzzle, or the next of the same kind; moves answer it",
                "chess puzzle --theme mateIn2",
            )
            .param(Param::path("FILE").optional())
            .option("rating", Param::text("A-B"), "Only puzzles rated from A to B")
            .option(
                "theme",
                Param::text("THEME"),
                "Only puzzles with this theme, such as fork or mateIn2",
            )
            .option("id", Param::text("ID"), "This very puzzle"),
            set,
        )
        .offering(lang::Position::Flag("theme"), |_| THEMES.map(String::from).into()),
        Command::in_play(
            Signature::new(
                "solution",
                "Give up on the puzzle, and play out its answer",
                "chess puzzle; chess solution",
            ),
            solution,
        ),
    ]
}

fn training<'a>(context: &'a mut Context) -> &'a mut Training {
    Arc::make_mut(&mut context.library.to_mut().training)
}

fn read_rating(arg: &Arg) -> Result<(u16, u16)> {
    let ends = arg
        .text
        .split_once(['-', '–'])
        .and_then(|(low, high)| low.parse().ok().zip(high.parse().ok()));
    ends.filter(|(low, high)| low <= high)
        .ok_or_else(|| arg.invalid("a range of ratings, such as `1200-1600`"))
}

/// With no arguments the last choice holds. With options and no file, the last file does.
fn choice(args: &Args, last: &Choice) -> Result<Choice> {
    let file = args
        .get(0)
        .map_or(last.file.clone(), |file| (file.text != SHIPPED).then(|| file.text.to_string()));
    let rating = args.value("rating").map(read_rating).transpose()?;
    let theme = args.value("theme").map(|theme| theme.text.to_string());
    let is_new = args.get(0).is_some() || rating.is_some() || theme.is_some();
    Ok(if is_new { Choice { file, rating, theme } } else { last.clone() })
}

fn set(slot: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    args.at_most_one(&["id", "rating"]).and(args.at_most_one(&["id", "theme"]))?;
    let choice = choice(args, &context.library.training.choice)?;
    let mut content = match &choice.file {
        Some(file) => context.files.content(file),
        None => shipped::folder("puzzles")
            .next()
            .map(Content::shipped)
            .ok_or(PuzzleError::NotPuzzles)?,
    };
    if content.is_script() {
        return Err(PuzzleError::NotPuzzles.into());
    }
    training(context).choice = choice;
    let (so_far, services) = (Arc::clone(&context.library.training), context.services);
    let (id, random) = (args.value("id").map(|id| &*id.text), Random::new(context.random.draw()));
    let puzzle = context.read(&mut content, |file, report| {
        puzzle::draw(file, &so_far, id, random, services, report)
    })?;
    training(context).note(&puzzle);

    let set = Event::PuzzleSet { id: puzzle.row.id.to_string(), rating: puzzle.row.rating };
    let mut table = Table::new(puzzle.set_up());
    table.bottom = puzzle.solver();
    table.attempt = Some(Attempt { puzzle: puzzle.into(), stage: Stage::Open });
    let game = table.replace(slot, context).game();
    Ok([Event::started(game), set].into_iter().chain(Event::moved(game)).collect())
}

/// The open puzzle, if the board is where it waits for an answer.
fn awaiting(table: &Table) -> Result<Arc<Puzzle>> {
    let puzzle = table.open_puzzle().ok_or(PuzzleError::NoneOpen)?;
    if table.tree.is_live() { Ok(Arc::clone(puzzle)) } else { Err(RuleError::LookingBack.into()) }
}

/// Takes a legal move as an answer, and says whether it was right.
pub(super) fn answer(
    table: &mut Table,
    mv: Move,
    events: &mut Vec<Event>,
    context: &mut Context,
) -> Result<bool> {
    match awaiting(table)?.judge(table.game(), mv) {
        Answer::Wrong => {
            events.push(Event::PuzzleMissed {
                san: San::of(table.game().position().board(), Some(mv)),
            });
            advance(table, Stage::Retrying, context);
            return Ok(false);
        }
        Answer::Right { reply } => play(table, &[mv, reply], events, context),
        Answer::Solves => {
            play(table, &[mv], events, context);
            let is_clean =
                table.attempt.as_ref().is_some_and(|attempt| attempt.stage == Stage::Open);
            let stage = if is_clean { Stage::Solved } else { Stage::Failed };
            let streak = advance(table, stage, context);
            events.push(Event::PuzzleEnded { status: stage.status(), streak, shown: false });
        }
    }
    Ok(true)
}

fn play(table: &mut Table, moves: &[Move], events: &mut Vec<Event>, context: &Context) {
    for &mv in moves {
        table.play(mv, context.now);
        events.extend(Event::moved(table.game()));
    }
    table.is_newcomer = false;
}

/// Moves the attempt on, and gives the streak that this leaves.
fn advance(table: &mut Table, stage: Stage, context: &mut Context) -> u32 {
    table.attempt.iter_mut().for_each(|attempt| attempt.stage = stage);
    let streak = &mut training(context).streak;
    *streak = if stage == Stage::Solved { streak.saturating_add(1) } else { 0 };
    *streak
}

pub(super) fn hint(table: &Table) -> Events {
    let next = awaiting(table)?.rest(table.game()).first().copied();
    let man = next
        .and_then(|mv| Occupant::on(table.game().position().board(), mv.from))
        .ok_or(PuzzleError::NoneOpen)?;
    Ok(vec![Event::PuzzleHinted { piece: noun(man.piece), square: man.square.to_string() }])
}

fn solution(table: &mut Table, _: &Args, context: &mut Context) -> Events {
    table.tree = table.tree.live();
    let (puzzle, mut events) = (awaiting(table)?, Vec::new());
    play(table, puzzle.rest(table.game()), &mut events, context);
    let streak = advance(table, Stage::Failed, context);
    events.push(Event::PuzzleEnded { status: Stage::Failed.status(), streak, shown: true });
    events.extend(table.game().outcome().map(Event::ended));
    Ok(events)
}
