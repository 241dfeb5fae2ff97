//! The quiz's command table. Handlers read arguments and files, then ask the rules.

use std::sync::Arc;

use super::deal::Order;
use super::error::QuizError;
use super::event::{Event, Reviewed, Step};
use super::formats;
use super::ladder::Ladder;
use super::library::{self, Packs};
use super::lifeline::Lifeline;
use super::question::{Choice, OPTIONS, find_option};
use super::rules::{Contest, Play, Reply, Stage, Turn};
use super::setup::{Mode, NAMES, Options, Setup};
use crate::base::diagnostic::Result;
use crate::kernel::Replace;
use crate::kernel::{self, Command, Layout, Players};
use crate::lang::{Args, Param, Position, Signature, blame};

type Context<'a> = kernel::Context<'a, Contest>;

pub(super) fn table() -> Vec<Command<Contest>> {
    let new = Signature::new;
    let play = |play: Play, signature: Signature| {
        Command::in_play(signature.a_move(), move |game: &mut Contest, _, context| {
            Ok(game.play(play, &mut context.random)?)
        })
    };
    vec![
        Command::anytime(
            Layout::options(
                new(
                    "start",
                    "Begin a quiz on a pack or a file of questions",
                    "quiz start --ladder uk --players Ann,Bo",
                )
                .aliases(&["new"])
                .param(Param::path("PACK|FILE").optional())
                .option(
                    "ladder",
                    Param::word(&["hu", "uk", "us"]),
                    "Play for forints, pounds or dollars",
                )
                .option("players", Param::text("A,B"), "Each climbs in turn")
                .option("teams", Param::text("A,B"), "Teams take turns, and no one is knocked out")
                .option("category", Param::text("CATEGORY"), "Ask only from one category")
                .switch("shuffle", "Shuffle the options")
                .switch("in-order", "Keep the file's order of questions and options")
                .switch("auto", "Go on without `next`"),
            ),
            start,
        )
        .offering(Position::Param(0), |situation| situation.library.names())
        .offering(Position::Flag("category"), |situation| {
            situation.library.listings().into_iter().flat_map(|pack| pack.categories).collect()
        }),
        Command::in_play(
            new("answer", "Answer with an option's number or letter", "quiz start; quiz answer 2")
                .param(Param::text("OPTION"))
                .a_move(),
            answer,
        )
        .offering(Position::Param(0), |situation| {
            let asking = situation.game.filter(|game| game.stage() == Stage::Asking);
            asking.into_iter().flat_map(Contest::open_options).map(|it| it.to_string()).collect()
        })
        .short_form(|_, word| is_option(word)),
        Command::in_play(
            new(
                "next",
                "Go on to the next question, or the next player",
                "quiz start --teams Red,Blue; quiz answer 1; quiz next",
            )
            .a_move(),
            next,
        ),
        play(
            Play::Reply(Reply::Walk),
            new("walk", "Walk away with the last step won", "quiz walk").aliases(&["pass"]),
        ),
        play(Play::Use(Lifeline::Fifty), new("fifty", "Lifeline: leave two options", "quiz fifty")),
        play(
            Play::Use(Lifeline::Audience),
            new("audience", "Lifeline: ask the audience", "quiz audience"),
        ),
        play(Play::Use(Lifeline::Phone), new("phone", "Lifeline: phone a friend", "quiz phone")),
        Command::in_play(
            new("show", "Show the question, or the result", "quiz show"),
            |_, _, context| Ok(context.unless_started(Event::Shown)),
        ),
        Command::anytime(
            new("ladder", "Show the ladder and your place on it", "quiz ladder"),
            |game, _, _| Ok(vec![ladder(game.as_ref())]),
        ),
        Command::anytime(
            new("packs", "List the packs and their categories", "quiz packs"),
            |_, _, context: &mut Context| {
                Ok(vec![Event::Packs { packs: context.library.listings() }])
            },
        ),
        Command::anytime(
            new(
                "review",
                "Go over the answers given, or write them as CSV that plays as a pack",
                "quiz start; quiz answer 1; quiz review",
            )
            .param(Param::path("FILE").optional())
            .switch("wrong", "Only the questions that were missed")
            .forceable(),
            |game, args, context| review(game.as_ref().ok_or(QuizError::NotBegun)?, args, context),
        ),
    ]
}

fn is_option(word: &str) -> bool {
    let is_letter = Choice::of_letter(word).is_some_and(|choice| choice.index() < *OPTIONS.end());
    is_letter || (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn start(game: &mut Option<Contest>, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let options = options(args)?;

    let source = args.get(0);
    let (name, pack) =
        Packs::open(source.map_or(library::DEFAULT, |arg| &arg.text), Layout::of(args)?, context)
            .map_err(|fault| blame(source, fault))?;
    let (setup, started) =
        Setup::new(&name, &pack, options, &mut context.random).map_err(|error| {
            let culprit = match error {
                QuizError::UnknownCategory { .. } => args.value("category"),
                _ => args.value("players").or(args.value("teams")),
            };
            blame(culprit, error.into())
        })?;
    let game = game.insert(Contest::new(Arc::new(setup)));
    Ok(vec![started, game.asked()])
}

fn options(args: &Args) -> Result<Options> {
    args.at_most_one(&["players", "teams"])?;
    args.at_most_one(&["shuffle", "in-order"])?;
    let mut options = Options { auto: args.has("auto"), ..Options::default() };
    for (flag, mode) in [("players", Mode::Players), ("teams", Mode::Teams)] {
        if let Some(list) = args.value(flag) {
            options.names =
                Some(Players::parse(&list.text, NAMES).map_err(|error| list.fault(error))?);
            options.mode = mode;
        }
    }
    options.ladder = args.value("ladder").and_then(|name| Ladder::named(&name.text));
    options.category = args.value("category").map(|category| category.text.to_string());
    if args.has("shuffle") {
        options.order = Order::ShuffledOptions;
    } else if args.has("in-order") {
        options.order = Order::AsInTheFile;
    }
    Ok(options)
}

fn next(game: &mut Contest, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    if !context.started.is_empty() {
        return Err(QuizError::NotBegun.into());
    }
    Ok(game.play(Play::Next, &mut context.random)?)
}

fn answer(game: &mut Contest, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let arg = args.required(0)?;
    let choice = Choice::parse(&arg.text);
    if !context.started.is_empty() {
        choice.ok_or_else(|| arg.invalid("an option's number or letter"))?;
        context.started.insert(1, Event::AnswerNotSpent);
        return Ok(Vec::new());
    }
    // Whatever was typed, the first thing to say is that no question is open.
    let question = game.question(game.current());
    game.allows(Play::Reply(Reply::Answer(question.key.answer)))?;
    let Some(choice) = choice.filter(|choice| choice.index() < question.key.options.len()) else {
        let open = game.open_options();
        let meant =
            find_option(&question.key.options, &arg.text).filter(|meant| open.contains(meant));
        return Err(arg.fault(QuizError::NoSuchOption {
            typed: arg.text.to_string(),
            open,
            meant,
        }));
    };
    game.play(Play::Reply(Reply::Answer(choice)), &mut context.random)
        .map_err(|error| arg.fault(error))
}

fn ladder(game: Option<&Contest>) -> Event {
    let ladder = game.map(|game| game.setup.ladder.clone()).unwrap_or_default();
    let steps = (1..=ladder.steps())
        .map(|step| Step { prize: ladder.prize(step), safe: ladder.is_safe(step) });
    Event::Ladder { currency: ladder.currency().into(), steps: steps.collect() }
}

fn review(game: &Contest, args: &Args, context: &Context) -> Result<Vec<Event>> {
    let wrong_only = args.has("wrong");
    let answered = game.turns().filter_map(|turn| match turn.reply? {
        Reply::Answer(chose) if !(wrong_only && game.is_right(turn)) => Some((turn, chose)),
        _ => None,
    });
    let Some(file) = args.get(0) else {
        let answers = answered.map(|(turn, chose)| reviewed(game, turn, chose)).collect();
        return Ok(vec![Event::Reviewed { wrong_only, answers }]);
    };
    let rows: Vec<_> =
        answered.map(|(turn, chose)| (game.question(turn), game.name(turn), chose)).collect();
    let replace = Replace::own_unless(args.has("force"), formats::is_review);
    let written = context.files.write(&file.text, formats::review(&rows).as_bytes(), replace);
    written.map_err(|fault| file.fault(fault))?;
    Ok(vec![Event::Exported { file: file.text.to_string(), questions: rows.len() }])
}

fn reviewed(game: &Contest, turn: &Turn, chose: Choice) -> Reviewed {
    let question = game.question(turn);
    Reviewed {
        turn: turn.number,
        player: game.name(turn).into(),
        question: question.text.clone(),
        chose: question.option(chose).into(),
        correct: question.option(question.key.answer).into(),
        right: chose == question.key.answer,
        explanation: question.explanation.clone(),
    }
}
