//! The arena's command table. Handlers read their arguments, then ask the rules or the book.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::game::{Arena, Armoury, InHand};

use super::book::{Book, Part, Recipe, SpellKind};
use super::error::{Flaw, Noun, Unknown};
use super::event::Event;
use super::lane::{Direction, LARGEST};
use super::name::Name;
use super::opening;
use super::rules::{Descent, Order, Phase, Referee};
use super::scripting::Runner;
use super::simulate::{self, Pilot, Simulation};
use super::view;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::suggest;
use crate::content::tree::{DataError, Kind, Node};
use crate::kernel::{self, Command, Situation, Spec};
use crate::lang::{Arg, Args, Param, Position, Signature};
use crate::sandbox::with_room_for_calls;

const USUAL_BOT: &str = "apprentice";
const USUAL_RUNS: u64 = 1000;
const MOST_RUNS: u64 = 10_000_000;

type Context<'a> = kernel::Context<'a, Arena>;
type Events = Result<Vec<Event>>;

pub(super) fn table() -> Vec<Command<Arena>> {
    let mut table = playing();
    table.extend(studying());
    table
}

fn playing() -> Vec<Command<Arena>> {
    let (new, side) = (Signature::new, || Param::word(&["left", "right"]));
    let toward = |args: &Args| args.required(0)?.choice(&Direction::WORDS);
    vec![
        Command::in_play(
            new("cast", "Cast a spell, turning first if a direction is given", "cast fireball")
                .param(Param::text("SPELL"))
                // It may also be the second word of the spell's name.
                .param(Param::text("left|right").optional())
                .standalone()
                .a_move(),
            cast,
        )
        .offering(Position::Param(0), |situation| names(in_hand(situation).spells().iter().map(|it| it.name())))
        .offering(Position::Param(1), |_| Direction::WORDS.map(|(word, _)| word.into()).into())
        .short_form(|situation, word| {
            in_hand(situation).is_spell(word) && Direction::parse(word).is_none() && !is_reward(situation, word)
        }),
        Command::anytime(
            of_a_descent(new("start", "Begin a fight, a campaign or a descent; the default is a duel", "arena start campaign"))
                .aliases(Spec::START_ALIASES)
                .param(Param::text("ENCOUNTER").optional())
                .option("seed", Param::number(0..=Descent::LAST_SEED.into()), "The seed of a descent to play again"),
            start,
        )
        .offering(Position::Param(0), encounters)
        .offering(Position::Flag("class"), |situation| opening::classes(situation.library.book())),
        Command::in_play(
            new("move", "Walk, which takes the turn", "arena move left").param(Param::text("left|right")).a_move(),
            move |arena, args, context| play(arena, &Order::Move(toward(args)?), None, context),
        )
        .offering(Position::Param(0), |_| Direction::WORDS.map(|(word, _)| word.into()).into())
        .short_form(|_, word| Direction::parse(word).is_some()),
        Command::in_play(
            new("face", "Turn round, which is free", "arena face left").param(side()).a_move(),
            move |arena, args, context| play(arena, &Order::Face(toward(args)?), None, context),
        ),
        Command::in_play(new("wait", "Let the turn pass", "arena wait").a_move(), |arena, _, context| play(arena, &Order::Wait, None, context)),
        Command::in_play(
            new("take", "Choose a reward, a class or a door", r#"arena start campaign; while arena.status == "fighting" { cast spark }; arena take 1"#)
                .param(Param::text("N"))
                .a_move(),
            |arena, args, context| {
                let arg = args.required(0)?;
                let number = arg.text.parse().map_err(|_| arg.invalid("the number of a reward"))?;
                play(arena, &Order::Take(number), Some(arg), context)
            },
        )
        .short_form(is_reward),
        Command::in_play(
            new("recall", "Bring back the descent or campaign that `start` replaced", "arena start descent; 1; 1; arena start; arena recall").giving_way(),
            |arena, _, context| context.recall(arena).map(|()| vec![Event::Shown]),
        ),
        Command::in_play(new("show", "Draw the fight as it stands", "arena show"), |_, _, context| Ok(context.unless_started(Event::Shown))),
    ]
}

fn studying() -> Vec<Command<Arena>> {
    let new = Signature::new;
    let listing = |signature, list: fn(InHand) -> Event| {
        Command::anytime(signature, move |arena: &mut Option<Arena>, _, context| {
            Ok(vec![list(InHand::new(arena.as_ref(), &context.library))])
        })
    };
    vec![
        listing(
            new("spells", "List your spells, their costs and what they do", "arena spells"),
            |situation| Event::SpellsListed {
                spells: situation.spells().iter().map(|it| it.name().clone()).collect(),
            },
        ),
        listing(
            new("effects", "List the effects that spells are made of", "arena effects"),
            |situation| Event::EffectsListed {
                effects: situation
                    .book
                    .effects
                    .entries()
                    .filter(|it| it.is_for_spells())
                    .map(|it| it.name.clone())
                    .collect(),
            },
        ),
        listing(
            new("encounters", "List the fights and campaigns to start", "arena encounters"),
            |situation| Event::EncountersListed {
                encounters: situation.library.encounters.names().cloned().collect(),
            },
        ),
        Command::anytime(
            new(
                "inspect",
                "Describe a spell, effect, enemy or encounter",
                "arena inspect skeleton",
            )
            .param(Param::text("THING").repeating()),
            |arena, args, context| inspect(InHand::new(arena.as_ref(), &context.library), args),
        )
        .offering(Position::Param(0), |situation| names(in_hand(situation).inspectable())),
        Command::anytime(
            new(
                "craft",
                "Make a spell, at the cost that follows from its effects",
                "arena craft chill projectile damage:amount=8 speed_change:percent=50,turns=2",
            )
            .param(Param::text("NAME"))
            .param(Param::text("projectile|self"))
            .param(Param::text("EFFECT[:PARAM=N,...]").repeating()),
            craft,
        )
        .offering(Position::Param(1), |_| vec!["projectile".into(), "self".into()])
        .offering(Position::Param(2), |situation| names(in_hand(situation).book.effects.names())),
        Command::anytime(
            of_a_descent(new(
                "simulate",
                "Have a bot play an encounter many times, and report how it went",
                "arena simulate duel --runs 100 --spells fireball,heal",
            ))
            .param(Param::text("ENCOUNTER").optional())
            .option(
                "runs",
                Param::number(1..=MOST_RUNS),
                "How many times to play; the default is 1000",
            )
            .option("bot", Param::text("BOT"), "Who plays; the default is apprentice")
            .option(
                "spells",
                Param::text("SPELLS").repeating(),
                "The only spells it has, with commas between",
            )
            .option(
                "jobs",
                Param::number(1..=1024),
                "How many threads to use; the default is one a core",
            ),
            |_, args, context| simulate(args, context),
        )
        .offering(Position::Param(0), encounters)
        .offering(Position::Flag("bot"), |situation| Pilot::names(situation.library.book()))
        .offering(Position::Flag("class"), |situation| opening::classes(situation.library.book()))
        .offering(Position::Flag("spells"), |situation| {
            names(situation.library.book().spells.names())
        }),
    ]
}

fn of_a_descent(signature: Signature) -> Signature {
    signature.option("class", Param::text("NAME"), "Who to be in a descent").option(
        "difficulty",
        Param::number(1..=10),
        "How hard a descent is; the default is 1",
    )
}

fn in_hand<'a>(situation: &Situation<'a, Arena>) -> InHand<'a> {
    InHand::new(situation.game, situation.library)
}

fn names<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<String> {
    names.into_iter().map(Name::to_string).collect()
}

fn encounters(situation: &Situation<Arena>) -> Vec<String> {
    opening::encounters(situation.library.book())
}

fn is_reward(situation: &Situation<Arena>, word: &str) -> bool {
    situation.game.is_some_and(|it| matches!(it.run.phase, Phase::Reward(_)))
        && word.parse::<u8>().is_ok()
}

/// Plays an order. `blame` is the argument that may be refused.
fn play(arena: &mut Arena, order: &Order, blame: Option<&Arg>, context: &mut Context) -> Events {
    // Pricing a spell, playing it and looking ahead then share one large stack.
    with_room_for_calls(|| {
        let Arena { run, book, .. } = arena;
        let allowed = run.allow(order, book).map_err(|fault| match blame {
            Some(arg) if !run.phase.is_over() => arg.fault(fault),
            _ => fault,
        })?;
        let events = refereed(book, context, |referee| run.play(allowed, referee))?;
        arena.look_ahead(&context.services.sandbox);
        Ok(events)
    })
}

/// Lets the rules work, and passes on what happened and what the scripts printed.
fn refereed(
    book: &Book,
    context: &mut Context,
    work: impl FnOnce(&mut Referee) -> Result<()>,
) -> Events {
    let mut referee =
        Referee::new(book, Runner::new(&context.services.sandbox), &mut context.random);
    let worked = with_room_for_calls(|| work(&mut referee));
    context.notes.warnings.extend(referee.runner.into_warnings());
    worked.map(|()| referee.events.into_iter().map(Event::Play).collect())
}

fn start(arena: &mut Option<Arena>, args: &Args, context: &mut Context) -> Events {
    let (mut run, book) = opening::prepare(args, context)?;
    let events = refereed(&book, context, |referee| run.begin(referee))?;
    context.put_aside(arena.replace(Arena::new(run, book, false, &context.services.sandbox)));
    Ok(events)
}

fn cast(arena: &mut Arena, args: &Args, context: &mut Context) -> Events {
    let toward = args.get(1).map(|arg| arg.choice(&Direction::WORDS)).transpose();
    // A name of two words needs no quotes.
    let whole = args
        .joined()
        .filter(|name| toward.is_err() && arena.run.kit.spell(&name.text, &arena.book).is_ok());
    let (arg, toward) = match &whole {
        Some(name) => (name, None),
        None => (args.required(0)?, toward?),
    };
    play(arena, &Order::Cast { spell: arg.text.clone(), toward }, Some(arg), context)
}

fn inspect(in_hand: InHand, args: &Args) -> Events {
    let arg = args.joined().map_or_else(|| args.required(0).cloned(), Ok)?;
    let names = in_hand.inspectable();
    if let Some(&name) = names.get(&Name::of(&arg.text)) {
        return Ok(vec![Event::Inspected { name: name.clone() }]);
    }
    let name = Name::of(&arg.text);
    if Book::expanded().has(Noun::Anything, &name) {
        return Ok(vec![Event::Inspected { name }]);
    }
    if let Some(name) = in_hand.run.and_then(|run| view::drawn_as(&run.fight, &arg.text)) {
        return Ok(vec![Event::Inspected { name: name.clone() }]);
    }
    let help = suggest(&arg.text, names);
    Err(arg.fault(Unknown { noun: Noun::Anything, name: arg.text.to_string(), help }))
}

fn craft(arena: &mut Option<Arena>, args: &Args, context: &mut Context) -> Events {
    let arg = args.required(0)?;
    let name = Name::new(&arg.text).map_err(|flaw| arg.fault(flaw))?;
    let kind = args.required(1)?.choice(&SpellKind::WORDS)?;
    let read = |arg: &Arg| read_part(&arg.text).map_err(|fault| arg.fault(fault));
    let parts: Vec<Part> = args.all().iter().skip(2).map(read).collect::<Result<_>>()?;
    let mut runner = Runner::new(&context.services.sandbox);
    let is_wanted = |book: &Book| parts.iter().any(|it| book.lacks(Noun::Effect, &it.effect.name));
    if is_wanted(context.library.book()) {
        context.library.to_mut().book_mut().expand(&mut runner);
    }
    if let Some(arena) = arena.as_mut().filter(|arena| is_wanted(&arena.book)) {
        arena.book.expand(&mut runner);
    }
    let book = InHand::new(arena.as_ref(), &context.library).book;
    for (part, arg) in parts.iter().zip(args.all().iter().skip(2)) {
        part.measure(&book.effects).map_err(|fault| arg.fault(fault))?;
    }
    let recipe = Arc::new(Recipe::new(name.clone().into(), kind, parts));
    let spell = Arc::new(book.build(&recipe, &mut runner)?);
    let cost = spell.cost;
    let armoury: &mut Armoury = context.library.to_mut();
    let replaced_in_run = arena.as_mut().map(|arena| arena.book.learn(Arc::clone(&spell)));
    let replaced = if arena.as_ref().is_some_and(|arena| arena.is_restored) {
        armoury.keep_crafted(recipe, &mut runner);
        replaced_in_run == Some(true)
    } else {
        armoury.crafted.insert_mut(name.clone());
        armoury.book_mut().learn(spell)
    };
    context.notes.warnings.extend(runner.into_warnings());
    if let Some(Arena { run, book, .. }) = arena {
        refereed(book, context, |referee| run.derive_prices(referee))?;
    }
    Ok(vec![Event::Crafted { spell: name, cost, replaced }])
}

/// Reads `EFFECT` or `EFFECT:PARAM=N,...`.
fn read_part(text: &str) -> Result<Part> {
    let (effect, settings) = text.split_once(':').unwrap_or((text, ""));
    if effect.contains('=') {
        let (wanted, example) = ("an effect", "damage_over_time:amount=4,turns=3");
        return Err(Flaw::Malformed { text: text.into(), wanted, example }.into());
    }
    let mut params = BTreeMap::new();
    for setting in settings.split(',').filter(|setting| !setting.is_empty()) {
        let number = |value: &str| Node { line: 1, kind: Kind::Text(value.into()) }.integer().ok();
        let pair =
            setting.split_once('=').and_then(|(name, value)| Some((name.trim(), number(value)?)));
        let (name, value) = pair.ok_or_else(|| Flaw::Malformed {
            text: setting.into(),
            wanted: "a parameter and a whole number",
            example: "damage:amount=8",
        })?;
        if params.insert(name.to_string(), value.clamp(-LARGEST, LARGEST)).is_some() {
            return Err(
                Diagnostic::from(DataError::RepeatedField(name.into())).with_help("remove one")
            );
        }
    }
    Ok(Part { effect: Name::new(effect)?.into(), params: params.into() })
}

fn simulate(args: &Args, context: &mut Context) -> Events {
    let (mut opening, book) = opening::prepare(args, context)?;
    let book = &book;
    if let Some(arg) = args.value("spells") {
        let mut spells = Vec::new();
        for typed in arg.text.split(',').filter(|typed| !typed.trim().is_empty()) {
            let spell = book.spell(typed.trim()).map_err(|unknown| arg.fault(unknown))?;
            spells.push(spell.name().clone());
        }
        if spells.is_empty() {
            return Err(arg.invalid("a list of spells, such as `fireball,heal`"));
        }
        spells.sort();
        spells.dedup();
        // Rewards teach no others, so that the figures are about these spells alone.
        (opening.kit.known, opening.kit.prizes) = (Some(spells.into()), Some([].into()));
    }
    let pilot = match args.value("bot") {
        Some(arg) => Pilot::find(&arg.text, book).map_err(|unknown| arg.fault(unknown))?,
        None => Pilot::find(USUAL_BOT, book)?,
    };
    let runs = args.value("runs").map_or(Ok(USUAL_RUNS), Arg::number)?;
    let cores = || Ok(std::thread::available_parallelism().map_or(1, usize::from));
    let jobs = args.value("jobs").map_or_else(cores, Arg::number)?;
    // The stream is left where it is, so that a simulation never changes the fight in hand.
    let seed = context.random.clone().draw();
    let simulation = Simulation { book, opening, pilot, runs, seed, services: context.services };
    let (findings, warnings) = simulate::run(&simulation, jobs)?;
    context.notes.warnings.extend(warnings);
    context.value = serde_json::to_value(&findings).ok();
    Ok(vec![Event::Simulated(findings.into())])
}
