//! The quiz's command table. Handlers read arguments and files, then ask the rules.

use super::contest::{Contest, Lifeline, Play, Reply, Stage};
use super::error::QuizError;
use super::event::{Event, Step};
use super::game::{Quiz, Way};
use super::lesson::{LEARNER, Lesson};
use super::question::{Choice, Key, OPTIONS, Question, find_option};
use super::results::results;
use super::review::review;
use super::start;
use crate::base::diagnostic::Result;
use crate::kernel::{self, Command, Player, PlayerError, RoomChange, Situation, Standing};
use crate::lang::{Arg, Args, Param, Position, Signature, blame};

type Context<'a> = kernel::Context<'a, Quiz>;
type Handler = fn(&mut Quiz, &Args, &mut Context) -> Result<Vec<Event>>;

/// The most characters in an answer.
const LONGEST_ANSWER: usize = 1000;

pub(super) fn table() -> Vec<Command<Quiz>> {
    let start = Command::anytime(start::signature(), start::start)
        .offering(Position::Param(0), |situation| situation.library.names())
        .offering(Position::Flag("category"), |situation| {
            situation.library.listings().into_iter().flat_map(|pack| pack.categories).collect()
        });
    [start].into_iter().chain(moves()).chain(host_commands()).chain(lists()).collect()
}

fn moves() -> Vec<Command<Quiz>> {
    let new = Signature::new;
    let on_ladder = |play: Play, signature: Signature| {
        Command::in_play(signature.a_move(), move |quiz: &mut Quiz, _, context| {
            let Way::Ladder(contest) = &mut quiz.way else {
                return Err(QuizError::LadderOnly.into());
            };
            if play == Play::Use(Lifeline::Audience)
                && let Some(opened) = contest.ask_room(context.people)?
            {
                return Ok(vec![opened]);
            }
            Ok(contest.play(play, &mut context.random)?)
        })
    };
    vec![
        Command::in_play(
            new(
                "answer",
                "Answer with an option's number or letter; in practice or class, in words too",
                "quiz start; quiz answer 2",
            )
            .param(Param::text("ANSWER").repeating())
            .a_move(),
            answer,
        )
        .offering(Position::Param(0), open_options)
        .short_form(is_answer),
        Command::in_play(
            new(
                "next",
                "Go on to the next question, or the next player",
                "quiz start --teams Red,Blue; quiz answer 1; quiz next",
            )
            .a_move(),
            next,
        ),
        on_ladder(
            Play::Reply(Reply::Walk),
            new("walk", "Walk away with the last step won", "quiz walk")
                .aliases(&["pass", "walk away"]),
        ),
        on_ladder(
            Play::Use(Lifeline::Fifty),
            new("fifty", "Lifeline: leave two options", "quiz fifty").aliases(&["50:50"]),
        ),
        on_ladder(
            Play::Use(Lifeline::Audience),
            new("audience", "Lifeline: ask the audience", "quiz audience").aliases(&[
                "ask",
                "ask the audience",
                "ask audience",
            ]),
        ),
        on_ladder(
            Play::Use(Lifeline::Phone),
            new("phone", "Lifeline: phone a friend", "quiz phone").aliases(&["phone a friend"]),
        ),
    ]
}

/// What only the person at the prompt may do. None of it starts a game.
fn host_commands() -> Vec<Command<Quiz>> {
    let new = Signature::new;
    let begun = |signature, run: Handler| {
        Command::anytime(signature, move |quiz: &mut Option<Quiz>, args, context| {
            run(quiz.as_mut().ok_or(QuizError::NotBegun)?, args, context)
        })
    };
    let name = || Param::text("NAME").optional().repeating();
    let names = |situation: &Situation<Quiz>| {
        situation.game.map(|quiz| quiz.players().names().to_vec()).unwrap_or_default()
    };
    vec![
        begun(
            new(
                "reveal",
                "Close the question or the audience's vote, and show how it went",
                "quiz start --class Ann,Bo; as Ann answer 1; quiz reveal",
            ),
            reveal,
        ),
        begun(
            new("undo", "Take back the last answer, or one pupil's", "quiz start; 1; quiz undo")
                .param(name()),
            undo,
        )
        .offering(Position::Param(0), names),
        begun(
            new(
                "accept",
                "Mark a typed answer right after all",
                "quiz start --class Ann; fails quiz accept Ann",
            )
            .param(name()),
            accept,
        )
        .offering(Position::Param(0), names),
        begun(
            new("again", "Play the same way with new questions", "quiz start; quiz again")
                .aliases(&["play again"]),
            |quiz, _, context| start::again(quiz, context),
        ),
        begun(
            new(
                "recall",
                "Bring back the class, with its marks, that a new quiz replaced",
                "quiz start --class Ann; 1; quiz start; quiz recall",
            ),
            recall,
        ),
        begun(
            new(
                "results",
                "Show the marks and the hardest questions, or write them as CSV or xlsx",
                "quiz start --class Ann,Bo; 1; 2; quiz results",
            )
            .param(Param::path("FILE").optional())
            .switch("force", "Replace the file if it exists"),
            |quiz, args, context| results(quiz, args, context),
        ),
        begun(
            new(
                "review",
                "Go over the answers given, or write them as CSV that plays as a pack",
                "quiz start; quiz answer 1; quiz review",
            )
            .param(Param::path("FILE").optional())
            .switch("wrong", "Only the questions that were missed")
            .forceable(),
            |quiz, args, context| review(quiz, args, context),
        ),
    ]
}

fn lists() -> Vec<Command<Quiz>> {
    let new = Signature::new;
    vec![
        Command::in_play(
            new("show", "Show the question, or the result", "quiz show"),
            |_, _, context| Ok(context.unless_started(Event::Shown)),
        ),
        Command::anytime(
            new("ladder", "Show the ladder and your place on it", "quiz ladder"),
            |quiz: &mut Option<Quiz>, _, _| Ok(vec![ladder(quiz.as_ref().and_then(Quiz::contest))]),
        ),
        Command::anytime(
            new("packs", "List the packs and their categories", "quiz packs"),
            |_, _, context: &mut Context| {
                Ok(vec![Event::Packs { packs: context.library.listings() }])
            },
        ),
    ]
}

fn open_options(situation: &Situation<Quiz>) -> Vec<String> {
    let open = match situation.game.map(|quiz| &quiz.way) {
        Some(Way::Ladder(contest)) if contest.stage() == Stage::Asking => contest.open_options(),
        Some(Way::Lesson(lesson)) if lesson.current().is_open() => {
            (0..lesson.key().options().len()).map(Choice::at).collect()
        }
        _ => Vec::new(),
    };
    open.iter().map(Choice::to_string).collect()
}

/// Options and numbers may be typed bare. Words may not, as they could be a mistyped command.
fn is_answer(situation: &Situation<Quiz>, word: &str) -> bool {
    let is_option = |word: &str| {
        let is_letter = Choice::of_letter(word).is_some_and(|it| it.index() < *OPTIONS.end());
        is_letter || (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))
    };
    match situation.game.and_then(Quiz::lesson).map(|it| &it.item(it.current()).part) {
        Some(part @ Question { key: Key::Number { .. }, .. }) => {
            is_option(word) || part.grade(word).is_ok()
        }
        Some(Question { key: Key::Multi { .. }, .. }) => {
            word.trim_end_matches(',').split(',').all(is_option)
        }
        _ => is_option(word),
    }
}

fn answer(quiz: &mut Quiz, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    match &mut quiz.way {
        Way::Ladder(contest) => answer_on_ladder(contest, args.only()?, context),
        Way::Lesson(lesson) => {
            lesson.expect_open()?;
            let awaited = || lesson.current().answers.awaited().next();
            let pupil = context.actor.or_else(awaited).ok_or(QuizError::NoPupils)?;
            let typed = args.joined().map_or_else(|| args.required(0).cloned(), Ok)?;
            if typed.text.chars().nth(LONGEST_ANSWER).is_some() {
                return Err(typed.fault(QuizError::LongAnswer(LONGEST_ANSWER)));
            }
            let graded = lesson
                .item(lesson.current())
                .part
                .grade(&typed.text)
                .map_err(|error| typed.fault(error))?;
            Ok(Event::of_lesson(lesson.answer(pupil, graded, context.now)))
        }
    }
}

fn answer_on_ladder(contest: &mut Contest, arg: &Arg, context: &mut Context) -> Result<Vec<Event>> {
    let choice = Choice::parse(&arg.text);
    if !context.started.is_empty() {
        choice.ok_or_else(|| arg.invalid("an option's number or letter"))?;
        context.started.insert(1, Event::AnswerNotSpent);
        return Ok(Vec::new());
    }
    // Whatever was typed, the first thing to say is that no question is open.
    let key = &contest.question(contest.current()).key;
    let voter = context.actor.filter(|_| contest.poll().is_some());
    if voter.is_none() {
        contest.allows(Play::Reply(Reply::Answer(key.answer)))?;
    }
    let Some(choice) = choice.filter(|choice| choice.index() < key.options.len()) else {
        let (typed, open) = (arg.text.to_string(), contest.open_options());
        let meant = find_option(&key.options, &arg.text).filter(|meant| open.contains(meant));
        return Err(arg.fault(QuizError::NoSuchOption { typed, open, meant }));
    };
    let played = match voter {
        Some(voter) => contest.vote(voter, choice),
        None => contest.play(Play::Reply(Reply::Answer(choice)), &mut context.random),
    };
    played.map_err(|error| arg.fault(error))
}

fn next(quiz: &mut Quiz, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    match &mut quiz.way {
        _ if !context.started.is_empty() => Err(QuizError::NotBegun.into()),
        Way::Ladder(contest) => Ok(contest.play(Play::Next, &mut context.random)?),
        Way::Lesson(lesson) if context.actor.is_some() && !lesson.plan.is_practice() => {
            Err(PlayerError::NotAnAction("only the teacher goes on to the next question").into())
        }
        Way::Lesson(lesson) => {
            catch_up(lesson, context);
            Ok(Event::of_lesson(lesson.next(context.now)?))
        }
    }
}

/// A class that was in a save, or was put aside, has not heard who joined the room meanwhile.
fn catch_up(lesson: &mut Lesson, context: &Context) {
    for name in context.people.watchers(&lesson.names.clone()) {
        lesson.hear(RoomChange::Joined(name), context.now);
    }
}

fn recall(quiz: &mut Quiz, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    context.recall(quiz)?;
    if let Way::Lesson(lesson) = &mut quiz.way {
        catch_up(lesson, context);
    }
    Ok(vec![Event::Returned, Event::Shown])
}

fn reveal(quiz: &mut Quiz, _: &Args, context: &mut Context) -> Result<Vec<Event>> {
    match &mut quiz.way {
        Way::Ladder(contest) => Ok(contest.reveal(&mut context.random)?),
        Way::Lesson(lesson) => {
            lesson.expect_open()?;
            Ok(Event::of_lesson(lesson.reveal(context.now)))
        }
    }
}

fn undo(quiz: &mut Quiz, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let player = named(quiz, args)?;
    let undone = match &mut quiz.way {
        Way::Ladder(contest) => contest.undo(player).map(|undone| vec![undone]),
        Way::Lesson(lesson) => lesson.undo(player, context.now).map(Event::of_lesson),
    };
    undone.map_err(|error| blame(args.joined().as_ref(), error.into()))
}

fn accept(quiz: &mut Quiz, args: &Args, _: &mut Context) -> Result<Vec<Event>> {
    let player = named(quiz, args)?;
    let Way::Lesson(lesson) = &mut quiz.way else { return Err(QuizError::NotTyped.into()) };
    let pupil = player.or((lesson.names.len() == 1).then_some(LEARNER));
    Ok(Event::of_lesson(lesson.accept(pupil.ok_or(QuizError::WhoseAnswer)?)?))
}

/// The player whom the arguments name, if there are any.
fn named(quiz: &Quiz, args: &Args) -> Result<Option<Player>> {
    let find = |name: Arg| quiz.players().find(&name.text).map_err(|error| name.fault(error));
    args.joined().map(find).transpose()
}

fn ladder(contest: Option<&Contest>) -> Event {
    let ladder = contest.map(|contest| contest.setup.ladder.clone()).unwrap_or_default();
    let steps = (1..=ladder.steps())
        .map(|step| Step { prize: ladder.prize(step), safe: ladder.is_safe(step) });
    Event::Ladder { currency: ladder.currency().into(), steps: steps.collect() }
}
