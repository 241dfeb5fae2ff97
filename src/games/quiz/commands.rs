//! The quiz's command table. Handlers read arguments and files, then ask the rules.

use std::sync::Arc;

use super::deal::Order;
use super::error::QuizError;
use super::event::{Event, Reviewed, Step};
use super::ladder::Ladder;
use super::lifeline::Lifeline;
use super::question::{Choice, find_option};
use super::rules::{Contest, Play, Reply, Turn};
use super::setup::{Mode, Names, Setup, Wishes};
use super::{Quiz, formats, shelf};
use crate::base::diagnostic::Result;
use crate::content::files::Replace;
use crate::games::{Command, Context};
use crate::lang::{Args, Flag, Param, Signature, blame};

pub(super) const PACK: &str = "PACK|FILE";
pub(super) const CATEGORY: &str = "CATEGORY";
pub(super) const OPTION: &str = "OPTION";

pub(super) const COMMANDS: &[Command<Quiz>] = &[
    Command {
        signature: Signature::new(
            "start",
            "Begin a quiz on a pack or a file of questions",
            "quiz start --ladder uk --players Ann,Bo",
        )
        .aliases(&["new"])
        .params(&[Param::optional(PACK)])
        .flags(&[
            Flag::taking(
                "ladder",
                Param::required("hu|uk|us"),
                "Play for forints, pounds or dollars",
            ),
            Flag::taking("players", Param::required("A,B"), "Each climbs in turn"),
            Flag::taking(
                "teams",
                Param::required("A,B"),
                "Teams take turns, and no one is knocked out",
            ),
            Flag::taking("category", Param::required(CATEGORY), "Ask only from one category"),
            Flag::switch("shuffle", "Shuffle the options"),
            Flag::switch("in-order", "Keep the file's order of questions and options"),
            Flag::switch("auto", "Go on without `next`"),
        ]),
        run: start,
    },
    Command {
        signature: Signature::new(
            "answer",
            "Answer with an option's number or letter",
            "quiz start; quiz answer 2",
        )
        .params(&[Param::required(OPTION)]),
        run: answer,
    },
    Command {
        signature: Signature::new(
            "next",
            "Go on to the next question, or the next player",
            "quiz start --teams Red,Blue; quiz answer 1; quiz next",
        ),
        run: next,
    },
    Command {
        signature: Signature::new("walk", "Walk away with the last step won", "quiz walk")
            .aliases(&["pass"]),
        run: |quiz, _, context| play(quiz, Play::Reply(Reply::Walk), context),
    },
    Command {
        signature: Signature::new("fifty", "Lifeline: leave two options", "quiz fifty"),
        run: |quiz, _, context| play(quiz, Play::Use(Lifeline::Fifty), context),
    },
    Command {
        signature: Signature::new("audience", "Lifeline: ask the audience", "quiz audience"),
        run: |quiz, _, context| play(quiz, Play::Use(Lifeline::Audience), context),
    },
    Command {
        signature: Signature::new("phone", "Lifeline: phone a friend", "quiz phone"),
        run: |quiz, _, context| play(quiz, Play::Use(Lifeline::Phone), context),
    },
    Command {
        signature: Signature::new("show", "Show the question, or the result", "quiz show"),
        run: show,
    },
    Command {
        signature: Signature::new("ladder", "Show the ladder and your place on it", "quiz ladder"),
        run: ladder,
    },
    Command {
        signature: Signature::new("packs", "List the packs and their categories", "quiz packs"),
        run: |quiz, _, _| Ok(vec![Event::Packs { packs: quiz.shelf.listings()? }]),
    },
    Command {
        signature: Signature::new(
            "review",
            "Go over the answers given, or write them as CSV that plays as a pack",
            "quiz start; quiz answer 1; quiz review",
        )
        .params(&[Param::optional("FILE")])
        .flags(&[Flag::switch("wrong", "Only the questions that were missed"), Flag::FORCE]),
        run: review,
    },
];

fn start(quiz: &mut Quiz, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let wishes = wishes(args)?;

    let source = args.get(0);
    let (name, pack) = quiz
        .shelf
        .open(source.map_or(shelf::DEFAULT, |arg| &arg.text), context)
        .map_err(|fault| blame(source, fault))?;
    let (setup, started) = Setup::new(&name, &pack, wishes, context.random).map_err(|error| {
        let culprit = match error {
            QuizError::UnknownCategory { .. } => args.value("category"),
            _ => args.value("players").or(args.value("teams")),
        };
        blame(culprit, error.into())
    })?;
    let game = quiz.contest.insert(Contest::new(Arc::new(setup)));
    Ok(vec![started, game.asked()])
}

fn wishes(args: &Args) -> Result<Wishes> {
    args.at_most_one(&["players", "teams"])?;
    args.at_most_one(&["shuffle", "in-order"])?;
    let mut wishes = Wishes { auto: args.has("auto"), ..Wishes::default() };
    for (flag, mode) in [("players", Mode::Players), ("teams", Mode::Teams)] {
        if let Some(list) = args.value(flag) {
            let names: Vec<String> = list.text.split(',').map(|name| name.trim().into()).collect();
            wishes.names = Names::try_from(names).map_err(|error| list.fault(error))?;
            wishes.mode = mode;
        }
    }
    if let Some(name) = args.value("ladder") {
        let ladder = Ladder::named(&name.text).ok_or_else(|| name.invalid("`hu`, `uk` or `us`"));
        wishes.ladder = Some(ladder?);
    }
    wishes.category = args.value("category").map(|category| category.text.to_string());
    if args.has("shuffle") {
        wishes.order = Order::ShuffledOptions;
    } else if args.has("in-order") {
        wishes.order = Order::AsInTheFile;
    }
    Ok(wishes)
}

/// A game with the defaults, not yet in hand, and the events of its start.
fn default_game(quiz: &Quiz, context: &mut Context) -> Result<(Contest, Vec<Event>)> {
    let (name, pack) = quiz.shelf.open(shelf::DEFAULT, context)?;
    let (setup, started) = Setup::new(&name, &pack, Wishes::default(), context.random)?;
    let game = Contest::new(Arc::new(setup));
    let asked = game.asked();
    Ok((game, vec![started, asked]))
}

fn play(quiz: &mut Quiz, play: Play, context: &mut Context) -> Result<Vec<Event>> {
    if let Some(game) = &mut quiz.contest {
        return Ok(game.play(play, context.random)?);
    }
    let (mut game, mut events) = default_game(quiz, context)?;
    events.extend(game.play(play, context.random)?);
    quiz.contest = Some(game);
    Ok(events)
}

fn show(quiz: &mut Quiz, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    if quiz.contest.is_some() {
        return Ok(vec![Event::Shown]);
    }
    let (game, events) = default_game(quiz, context)?;
    quiz.contest = Some(game);
    Ok(events)
}

fn next(quiz: &mut Quiz, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let game = quiz.contest.as_mut().ok_or(QuizError::NotBegun)?;
    Ok(game.play(Play::Next, context.random)?)
}

fn answer(quiz: &mut Quiz, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let arg = args.required(0)?;
    let choice = Choice::parse(&arg.text);
    let Some(game) = &mut quiz.contest else {
        choice.ok_or_else(|| arg.invalid("an option's number or letter"))?;
        let mut events = show(quiz, args, context)?;
        events.insert(1, Event::AnswerNotSpent);
        return Ok(events);
    };
    // Whatever was typed, the first thing to say is that no question is open.
    let question = game.question(game.current());
    game.allows(Play::Reply(Reply::Answer(question.answer)))?;
    let Some(choice) = choice.filter(|choice| choice.index() < question.options.len()) else {
        let open = game.open_options();
        let meant = find_option(&question.options, &arg.text).filter(|meant| open.contains(meant));
        return Err(arg.fault(QuizError::NoSuchOption {
            typed: arg.text.to_string(),
            open,
            meant,
        }));
    };
    game.play(Play::Reply(Reply::Answer(choice)), context.random).map_err(|error| arg.fault(error))
}

fn ladder(quiz: &mut Quiz, _: &Args, _: &mut Context) -> Result<Vec<Event>> {
    let ladder = quiz.contest.as_ref().map(|game| game.setup.ladder.clone()).unwrap_or_default();
    let steps = (1..=ladder.steps())
        .map(|step| Step { prize: ladder.prize(step), safe: ladder.is_safe(step) });
    Ok(vec![Event::Ladder { currency: ladder.currency().into(), steps: steps.collect() }])
}

fn review(quiz: &mut Quiz, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let game = quiz.contest.as_ref().ok_or(QuizError::NotBegun)?;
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
    let written = context.host.files.write(&file.text, formats::review(&rows).as_bytes(), replace);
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
        correct: question.option(question.answer).into(),
        right: chose == question.answer,
        explanation: question.explanation.clone(),
    }
}
