//! Hangman's command table, and the handlers that read files and ask friends on behalf of the rules.

use super::deck::Deck;
use super::error::PlayError;
use super::event::Event;
use super::letters::Alphabet;
use super::library::{self, Lists};
use super::options::{Chooser, MISSES, Options};
use super::series::{Chosen, Move, Series};
use super::word::{playable, tidy};
use crate::base::diagnostic::Result;
use crate::base::interrupt::Cancelled;
use crate::kernel::{self, Command, Spec};
use crate::lang::{Args, Param, Position, Signature, blame};

type Context<'a> = kernel::Context<'a, Series>;

pub(super) fn table() -> Vec<Command<Series>> {
    let new = Signature::new;
    let play = |chosen: Move<'static>, signature| {
        Command::in_play(signature, move |series: &mut Series, _, _| Ok(series.play(chosen)?))
    };
    let misses = *MISSES.start() as u64..=*MISSES.end() as u64;
    vec![
        Command::anytime(
            new(
                "start",
                "Begin afresh, with a list or a file of words",
                "hang start --category animals",
            )
            .aliases(Spec::START_ALIASES)
            .param(Param::path("LIST or FILE").optional())
            .option("word", Param::text("TEXT").repeating(), "Play this word or phrase")
            .option("clue", Param::text("TEXT").repeating(), "Give that word a clue")
            .switch("ask", "Let a friend type each word and its clue unseen")
            .switch("classic", "Show no letters at first, and lose at the sixth miss")
            .option("misses", Param::number(misses), "Lose at this miss")
            .option("category", Param::text("CATEGORY"), "Draw from one category")
            .option("length", Param::text("A-B"), "Draw words of this many letters")
            .switch("fold-accents", "Let a plain letter find its accented forms")
            .switch("evil", "Face an opponent who changes the word, but never lies")
            .option(
                "players",
                Param::list("A,B"),
                "Take a word each in turn, with a score",
            ),
            start,
        )
        .offering(Position::Param(0), |situation| situation.library.names())
        .offering(Position::Flag("category"), |situation| {
            situation.library.summaries().into_iter().flat_map(|list| list.categories).collect()
        }),
        Command::in_play(
            new("guess", "Try some letters, or the whole word", "hang guess ae")
                .param(Param::text("LETTERS").repeating())
                .a_move(),
            |series, args, _| play_text(series, args, |text| Move::Guess(text)),
        )
        .short_form(|_, word| is_one_letter(word)),
        Command::in_play(
            new("solve", "Name the word, for one miss if it is wrong", "hang solve lighthouse")
                .param(Param::text("TEXT").repeating())
                .a_move(),
            |series, args, _| play_text(series, args, |text| Move::Solve(text)),
        ),
        play(Move::Clue, new("clue", "Show the word's clue", "hang clue").a_move()),
        play(Move::Hint, new("hint", "Suggest the best letter to try", "hang hint")),
        play(Move::Resign, new("resign", "Give up, and see the word", "hang resign")),
        Command::in_play(
            new("next", "Play another word under the same options", "hang resign; hang next"),
            next,
        ),
        Command::in_play(
            new("show", "Show the word as it stands", "hang show"),
            |_, _, context| Ok(context.unless_started(Event::Shown)),
        ),
        Command::anytime(
            new("lists", "Show the word lists and their categories", "hang lists"),
            |_, _, context: &mut Context| {
                Ok(vec![Event::Lists { lists: context.library.summaries() }])
            },
        ),
    ]
}

fn start(game: &mut Option<Series>, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let options = Options::of(args)?;
    let given = args.value("word").map(|arg| playable(&arg.text).map_err(|fault| arg.fault(fault)));
    let given = match (given.transpose()?, args.value("clue")) {
        (None, Some(clue)) => return Err(clue.fault(PlayError::ClueWithoutWord)),
        (word, clue) => {
            let clue = clue.map(|clue| tidy(&clue.text)).unwrap_or_default();
            word.map(|word| Chosen { word, clue })
        }
    };
    let list = match args.get(0) {
        Some(arg) => Lists::open(&arg.text, context).map_err(|fault| arg.fault(fault))?,
        None => Lists::open(library::DEFAULT, context)?,
    };
    // The options are judged first, so that no friend types a word in vain.
    let deck =
        context.services.interrupt.watch(|| Ok::<_, Cancelled>(Deck::new(list, &options)))?;
    let deck = deck.map_err(|fault| {
        let culprit = match fault {
            PlayError::UnknownCategory { .. } => args.value("category"),
            _ => args.value("length"),
        };
        blame(culprit, fault.into())
    })?;
    let word = match options.chooser {
        Chooser::Friend => Some(ask(options.players.names().first().map(String::as_str), context)?),
        Chooser::Chance | Chooser::Evil => given,
    };
    let start = || Ok::<_, Cancelled>(Series::start(deck, options, word, &mut context.random));
    let series = context.services.interrupt.watch(start)?;
    Ok(vec![game.insert(series).started()])
}

fn next(series: &mut Series, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    if !context.started.is_empty() {
        return Ok(Vec::new());
    }
    series.ensure_word_is_over()?;
    let is_asked = series.options.chooser == Chooser::Friend;
    let word = is_asked.then(|| ask(series.player(1), context)).transpose()?;
    context.services.interrupt.watch(|| Ok(series.next(word, &mut context.random)?))
}

fn play_text(series: &mut Series, args: &Args, to_move: fn(&str) -> Move) -> Result<Vec<Event>> {
    let arg = args.joined();
    let text = arg.as_ref().map_or("", |arg| &arg.text);
    let culprit = arg.as_ref().filter(|_| !series.round.is_over());
    series.play(to_move(text)).map_err(|fault| blame(culprit, fault.into()))
}

/// Whether text is one letter, with any vowel points.
fn is_one_letter(text: &str) -> bool {
    let (alphabet, text) = (Alphabet::default(), crate::content::text::nfc(text));
    let mut rest = text.chars().filter(|&character| !alphabet.is_point(character));
    rest.next().is_some_and(|first| alphabet.is_letter(first)) && rest.next().is_none()
}

/// Has a friend type the word that a player is to guess, and its clue.
fn ask(player: Option<&str>, context: &mut Context) -> Result<Chosen> {
    let ask = context.services.ask.ok_or(PlayError::NoOneToAsk)?;
    let whose = player.map(|name| format!(" for {name}"));
    let typed = ask(&format!("Secret word{}:", whose.unwrap_or_default()));
    let word =
        playable(&typed.filter(|text| !text.trim().is_empty()).ok_or(PlayError::NothingTyped)?)?;
    let clue = tidy(&ask("Clue, or Enter for none:").ok_or(Cancelled)?);
    context.notes.unrepeatable = Some("--ask");
    Ok(Chosen { word, clue })
}
