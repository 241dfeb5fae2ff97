//! Hangman's command table, and the handlers that read files and ask friends on behalf of the rules.

use std::sync::Arc;

use super::error::PlayError;
use super::event::Event;
use super::list::List;
use super::options::{Chooser, Options};
use super::series::{Move, Series};
use super::word::playable;
use super::{Hangman, formats, library};
use crate::base::diagnostic::Result;
use crate::base::wording::{quote, suggest};
use crate::games::{Command, Context, Purpose};
use crate::lang::{Args, Flag, Param, Signature, blame};

/// The placeholders that the game completes.
pub(super) const LIST: &str = "LIST or FILE";
pub(super) const CATEGORY: &str = "CATEGORY";

const START_FLAGS: &[Flag] = &[
    Flag::taking("word", Param::required("TEXT").repeating(), "Play this word or phrase"),
    Flag::switch("ask", "Let a friend type each word unseen"),
    Flag::switch("classic", "Show no letters at first, and lose at the sixth miss"),
    Flag::taking("misses", Param::required("N"), "Lose at this miss"),
    Flag::taking("category", Param::required(CATEGORY), "Draw from one category"),
    Flag::taking("length", Param::required("A-B"), "Draw words of this many letters"),
    Flag::switch("fold-accents", "Let a plain letter find its accented forms"),
    Flag::switch("evil", "Face an opponent who changes the word, but never lies"),
    Flag::taking("players", Param::required("A,B"), "Take a word each in turn, with a score"),
];

pub(super) const COMMANDS: &[Command<Hangman>] = &[
    Command {
        signature: Signature::new(
            "start",
            "Begin afresh, with a list or a file of words",
            "hang start --category animals",
        )
        .aliases(&["new"])
        .params(&[Param::optional(LIST)])
        .flags(START_FLAGS),
        run: start,
    },
    Command {
        signature: Signature::new("guess", "Try some letters, or the whole word", "hang guess ae")
            .params(&[Param::required("LETTERS").repeating()]),
        run: |game, args, context| play_text(game, args, context, |text| Move::Guess(text)),
    },
    Command {
        signature: Signature::new(
            "solve",
            "Name the word, for one miss if it is wrong",
            "hang solve lighthouse",
        )
        .params(&[Param::required("TEXT").repeating()]),
        run: |game, args, context| play_text(game, args, context, |text| Move::Solve(text)),
    },
    Command {
        signature: Signature::new("clue", "Show the word's clue", "hang clue"),
        run: |game, _, context| play(game, Move::Clue, context),
    },
    Command {
        signature: Signature::new("hint", "Suggest the best letter to try", "hang hint"),
        run: |game, _, context| play(game, Move::Hint, context),
    },
    Command {
        signature: Signature::new("resign", "Give up, and see the word", "hang resign"),
        run: |game, _, context| play(game, Move::Resign, context),
    },
    Command {
        signature: Signature::new(
            "next",
            "Play another word under the same options",
            "hang resign; hang next",
        ),
        run: next,
    },
    Command {
        signature: Signature::new("show", "Show the word as it stands", "hang show"),
        run: show,
    },
    Command {
        signature: Signature::new(
            "lists",
            "Show the word lists and their categories",
            "hang lists",
        ),
        run: |game, _, _| Ok(vec![Event::Lists { lists: game.library.summaries()? }]),
    },
];

fn start(game: &mut Hangman, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let options = Options::of(args)?;
    let given = args.value("word").map(|arg| playable(&arg.text).map_err(|fault| arg.fault(fault)));
    let given = given.transpose()?;
    let list = match args.get(0) {
        Some(arg) => find_list(game, &arg.text, context).map_err(|fault| arg.fault(fault))?,
        None => find_list(game, library::DEFAULT, context)?,
    };
    let word = match options.chooser {
        Chooser::Friend => Some(ask(options.players.first().map(String::as_str), context)?),
        Chooser::Chance | Chooser::Evil => given,
    };
    let series = Series::start(list, options, word, context.random).map_err(|fault| {
        let culprit = match fault {
            PlayError::UnknownCategory { .. } => args.value("category"),
            _ => args.value("length"),
        };
        blame(culprit, fault.into())
    })?;
    Ok(vec![game.series.insert(series).started()])
}

fn next(game: &mut Hangman, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let Some(series) = &mut game.series else { return show(game, args, context) };
    series.ensure_word_is_over()?;
    let is_asked = series.options.chooser == Chooser::Friend;
    let word = is_asked.then(|| ask(series.player(1), context)).transpose()?;
    Ok(series.next(word, context.random)?)
}

fn show(game: &mut Hangman, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    if game.series.is_some() {
        return Ok(vec![Event::Shown]);
    }
    let series = default_series(game, context)?;
    Ok(vec![game.series.insert(series).started()])
}

fn play_text(
    game: &mut Hangman,
    args: &Args,
    context: &mut Context,
    to_move: fn(&str) -> Move,
) -> Result<Vec<Event>> {
    let arg = args.joined();
    let text = arg.as_ref().map_or("", |arg| &arg.text);
    let is_open = game.series.as_ref().is_none_or(|series| !series.round.is_over());
    play(game, to_move(text), context)
        .map_err(|fault| blame(arg.as_ref().filter(|_| is_open), fault))
}

/// Makes a move, in a new game if none has begun. That game is kept only if the move is accepted.
fn play(game: &mut Hangman, chosen: Move, context: &mut Context) -> Result<Vec<Event>> {
    if let Some(series) = &mut game.series {
        return Ok(series.play(chosen)?);
    }
    let mut series = default_series(game, context)?;
    let mut events = vec![series.started()];
    events.extend(series.play(chosen)?);
    game.series = Some(series);
    Ok(events)
}

fn default_series(game: &Hangman, context: &mut Context) -> Result<Series> {
    let list = find_list(game, library::DEFAULT, context)?;
    Ok(Series::start(list, Options::default(), None, context.random)?)
}

/// The list of this name, or else the one in the file of this name.
fn find_list(game: &Hangman, name: &str, context: &mut Context) -> Result<Arc<List>> {
    if let Some(list) = game.library.find(name)? {
        return Ok(list);
    }
    let mut file = context.host.content(name);
    if !name.contains(['.', '/', '\\']) && !file.path.exists() {
        let as_word = quote(&format!("--word {}", crate::lang::quoted(name)));
        let help = format!(
            "{} (to play it as a word, write {as_word})",
            suggest(name, game.library.names())
        );
        return Err(PlayError::UnknownList { name: name.into(), help }.into());
    }
    if file.is_script() {
        file.run_script(&context.host.sandbox, context.random.draw())?;
    }
    context.read(&file, |report| formats::read(&file, Purpose::Play, report)).map(Arc::new)
}

/// Has a friend type the word that a player is to guess.
fn ask(player: Option<&str>, context: &mut Context) -> Result<String> {
    let ask = context.host.ask.ok_or(PlayError::NoOneToAsk)?;
    let whose = player.map(|name| format!(" for {name}"));
    let typed = ask(&format!("Secret word{}:", whose.unwrap_or_default()));
    let word =
        playable(&typed.filter(|text| !text.trim().is_empty()).ok_or(PlayError::NothingTyped)?)?;
    context.notes.unrepeatable = Some("--ask");
    Ok(word)
}
