//! `quiz start` and `quiz again`: from the arguments to a game in play.

use std::sync::Arc;
use std::time::Duration;

use super::contest::{Contest, Mode, NAMES, Options, Setup};
use super::deal::{self, Order};
use super::error::QuizError;
use super::event::Event;
use super::game::{Quiz, Way};
use super::ladder::Ladder;
use super::lesson::{self, Format, Lesson, PUPILS, Plan};
use super::library::{self, Packs};
use super::pack::Pack;
use super::question::{OPTIONS, Question, same_words};
use super::series::{Recipe, Seen, Series};
use super::{cards, formats, roster};
use crate::base::diagnostic::Result;
use crate::base::wording::suggest;
use crate::content::shipped;
use crate::kernel::{self, Fit, Layout, NameLimits, Players, Spec};
use crate::lang::{Arg, Args, Param, Signature, blame};

type Context<'a> = kernel::Context<'a, Quiz>;

/// No pack has more questions than this.
const MOST_COUNTED: u64 = 2_000_000;
/// Options that make sense only beside another.
const NEEDS: [(&str, &str); 3] = [("time", "class"), ("reverse", "cards"), ("choices", "cards")];

pub(super) fn signature() -> Signature {
    let summary = "Begin a quiz on a pack or a file of questions";
    let choices = *OPTIONS.start() as u64..=*OPTIONS.end() as u64;
    let signature = Signature::new("start", summary, "quiz start --ladder uk --players Ann,Bo")
        .aliases(Spec::START_ALIASES)
        .param(Param::path("PACK|FILE").optional())
        .option("ladder", Param::word(&Ladder::NAMES), "Play for forints, pounds or dollars")
        .option("players", Param::list("A,B"), "Each climbs in turn")
        .option("teams", Param::list("A,B"), "Teams take turns, and no one is knocked out")
        .switch("practice", "Every question, and the misses again until they are right")
        .option(
            "class",
            Param::list("A,B|FILE").optional(),
            "Everyone answers: these pupils, or the room",
        )
        .option("time", Param::text("TIME"), "A class has so long to answer, such as 20s")
        .option("count", Param::number(1..=MOST_COUNTED), "Ask so many questions")
        .switch("cards", "Play a vocabulary list")
        .switch("reverse", "Show the back of each card, and ask for the front")
        .option("choices", Param::number(choices), "Offer so many options for each card")
        .option("category", Param::text("CATEGORY"), "Ask only from one category")
        .switch("shuffle", "Shuffle the options")
        .switch("in-order", "Keep the file's order of questions and options")
        .switch("auto", "Go on without `next`");
    Layout::options(signature)
}

pub(super) fn start(
    game: &mut Option<Quiz>,
    args: &Args,
    context: &mut Context,
) -> Result<Vec<Event>> {
    let mut series = Series::new(Recipe::of(args, context.files.folder()));
    if let Some(last) = game {
        series.seen = last.series.seen.clone();
        series.seen.add(last.asked());
    }
    // What a seed draws for `start` never depends on what has been seen.
    let (way, events) = begin(args, None, context)?;
    context.put_aside(game.replace(Quiz::new(way, series.into())));
    Ok(events)
}

pub(super) fn again(quiz: &mut Quiz, context: &mut Context) -> Result<Vec<Event>> {
    let mut series = Series::clone(&quiz.series);
    series.seen.add(quiz.asked());
    series.carry(quiz.totals());
    let signature = signature();
    let is_cards = Args::bind("quiz", &signature, &series.recipe.words())?.has("cards");
    let names = if is_cards {
        shipped::folder("words").map(|list| list.stem().into()).collect()
    } else {
        context.library.names()
    };
    let recipe = series.recipe.seen_from(context.files.folder(), &names);
    let words = recipe.words();
    let args = Args::bind("quiz", &signature, &words)?;
    let (way, events) = begin(&args, Some(&mut series.seen), context)?;
    context.put_aside(Some(std::mem::replace(quiz, Quiz::new(way, series.into()))));
    Ok(events)
}

fn begin(args: &Args, seen: Option<&mut Seen>, context: &mut Context) -> Result<(Way, Vec<Event>)> {
    check_options(args)?;
    let (format, names) = (format(args)?, names(args, context)?);
    let (name, pack) = open(args, context).map_err(|fault| blame(args.get(0), fault))?;
    let mut pool = in_category(&name, &pack, args.value("category"))?;
    let mut others = pool.len();
    pool.retain(|question| format.is_some() || question.is_choice());
    others -= pool.len();
    if pool.is_empty() {
        return Err(blame(args.get(0), QuizError::NoChoices { pack: name, others }.into()));
    }
    let fewest = if format.is_some() { 1 } else { names.len() };
    let repeats = seen.is_some_and(|seen| !keep_unseen(&mut pool, seen, fewest));

    let count = args.value("count").map(Arg::number).transpose()?;
    let (order, auto, random) = (order(args), args.has("auto"), &mut context.random);
    let (way, started, asked) = if let Some(format) = format {
        let questions = deal::lesson(&pack, &pool, count, order, random);
        let started = lesson::Event::Started { pack: name.clone(), steps: questions.len() };
        let plan = Plan { pack: name, format, auto, questions };
        let lesson = Lesson::new(plan.into(), names, context.now);
        let asked = lesson.asked();
        (Way::Lesson(lesson), Event::Lesson(started), Event::Lesson(asked))
    } else {
        let (mode, list) = match (args.value("players"), args.value("teams")) {
            (None, None) => (Mode::Solo, None),
            (None, teams) => (Mode::Teams, teams),
            (players, _) => (Mode::Players, players),
        };
        let ladder = args.value("ladder").and_then(|name| Ladder::named(&name.text));
        let options = Options { mode, names, ladder, count, order, auto };
        let (setup, cut_from) = Setup::new(&name, &pack, pool, options, random)
            .map_err(|error| blame(list, error.into()))?;
        let started = Event::Started { pack: name, steps: setup.ladder.steps(), cut_from, others };
        let contest = Contest::new(setup.into());
        let asked = contest.asked();
        (Way::Ladder(contest), started, asked)
    };
    let events = [Some(started), repeats.then_some(Event::AllSeen), Some(asked)];
    Ok((way, events.into_iter().flatten().collect()))
}

fn check_options(args: &Args) -> Result<()> {
    args.at_most_one(&["players", "teams", "practice", "class"])?;
    args.at_most_one(&["players", "teams", "cards"])?;
    for lesson in ["practice", "class", "cards"] {
        args.at_most_one(&["ladder", lesson])?;
    }
    args.at_most_one(&["shuffle", "in-order"])?;
    match NEEDS.into_iter().find(|(option, needs)| args.has(option) && !args.has(needs)) {
        Some((option, needs)) => {
            Err(blame(args.value(option), QuizError::Needs { option, needs }.into()))
        }
        None => Ok(()),
    }
}

/// Nothing for the ladder.
fn format(args: &Args) -> Result<Option<Format>> {
    if !args.has("class") {
        return Ok((args.has("practice") || args.has("cards")).then_some(Format::Practice));
    }
    let time = args.value("time").map(|arg| match kernel::duration(arg)? {
        Duration::ZERO => Err(arg.invalid("a time in which to answer, such as `20s`")),
        time => Ok(time),
    });
    Ok(Some(Format::Class { time: time.transpose()?, takes_room: args.value("class").is_none() }))
}

fn order(args: &Args) -> Order {
    match (args.has("shuffle"), args.has("in-order")) {
        (true, _) => Order::ShuffledOptions,
        (_, true) => Order::AsInTheFile,
        _ => Order::AsThePackSays,
    }
}

fn names(args: &Args, context: &mut Context) -> Result<Players> {
    let listed = |list: &Arg, limits: NameLimits| {
        Players::parse(&list.text, limits).map_err(|error| list.fault(error))
    };
    match (args.value("class"), args.value("players").or(args.value("teams"))) {
        (Some(class), _) if args.get(0).is_none() && has_questions(&class.text, context) => {
            Err(class.fault(QuizError::NotAClass(class.text.to_string())))
        }
        (Some(file), _) if roster::is_file(&file.text) => {
            let mut content = context.files.content(&file.text);
            let names = context.read(&mut content, |content, _| roster::read(content));
            names.map_err(|fault| file.fault(fault))
        }
        (Some(list), _) => listed(list, PUPILS),
        (_, Some(list)) => listed(list, NAMES),
        _ if args.has("class") => Ok(context.people.names().clone()),
        _ => Ok(Players::fixed(&[Players::SOLO])),
    }
}

/// Whether a word after `--class` was meant as the quiz, as in `quiz start --class week3.csv`.
fn has_questions(word: &str, context: &Context) -> bool {
    context.library.names().iter().any(|pack| pack == word)
        || (word.contains('.') && formats::recognise(&context.files.content(word)) >= Fit::Likely)
}

fn open(args: &Args, context: &mut Context) -> Result<(String, Arc<Pack>)> {
    let layout = Layout::of(args)?;
    if !args.has("cards") {
        return Packs::open(args.get(0).map_or(library::DEFAULT, |arg| &arg.text), layout, context);
    }
    let (name, list) = Packs::cards(&args.get(0).ok_or(QuizError::NoCards)?.text, layout, context)?;
    let choices = args.value("choices").map(Arg::number).transpose()?;
    Ok((name, cards::pack(list, args.has("reverse"), choices, &mut context.random).into()))
}

fn in_category<'a>(name: &str, pack: &'a Pack, wanted: Option<&Arg>) -> Result<Vec<&'a Question>> {
    let Some(wanted) = wanted else { return Ok(pack.questions.iter().collect()) };
    let is_in = |question: &&Question| {
        question.category.as_ref().is_some_and(|own| same_words(own, wanted.text.trim()))
    };
    let pool: Vec<&Question> = pack.questions.iter().filter(is_in).collect();
    if pool.is_empty() {
        let (category, help) = (wanted.text.to_string(), suggest(&wanted.text, pack.categories()));
        return Err(wanted.fault(QuizError::UnknownCategory { pack: name.into(), category, help }));
    }
    Ok(pool)
}

/// Keeps only the unseen questions, if they are enough for a game. Otherwise all count as new again.
fn keep_unseen(pool: &mut Vec<&Question>, seen: &mut Seen, fewest: usize) -> bool {
    let unseen: Vec<&Question> = pool.iter().copied().filter(|it| !seen.has(it)).collect();
    let is_enough = unseen.len() >= fewest;
    if is_enough {
        *pool = unseen;
    } else {
        for question in pool {
            seen.forget(question);
        }
    }
    is_enough
}
