//! The arena's command table. Handlers read their arguments, then ask the rules or the book.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Arena;
use super::book::{Book, Encounter, Part, Recipe, SpellKind};
use super::error::{Flaw, Noun, Unknown};
use super::event::Event;
use super::lane::{Direction, LARGEST};
use super::name::Name;
use super::rules::{Order, Referee, Run};
use super::scripting::Runner;
use super::simulate::{self, Simulation};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::suggest;
use crate::content::tree::{DataError, Kind, Node};
use crate::games::{Command, Context};
use crate::lang::{Arg, Args, Flag, Param, Signature};
use crate::sandbox::with_room_for_calls;

pub(super) const EFFECT: &str = "EFFECT[:PARAM=N,...]";
const USUAL_ENCOUNTER: &str = "duel";
const USUAL_BOT: &str = "apprentice";
const USUAL_RUNS: u64 = 1000;
const MOST_RUNS: u64 = 10_000_000;

pub(super) const COMMANDS: &[Command<Arena>] = &[
    Command {
        signature: Signature::new("cast", "Cast a spell, turning first if a direction is given", "cast fireball")
            .params(&[Param::required("SPELL"), Param::optional("left|right")])
            .standalone(),
        run: cast,
    },
    Command {
        signature: Signature::new("start", "Begin a fight or a campaign; the default is a duel", "arena start campaign")
            .aliases(&["new"])
            .params(&[Param::optional("ENCOUNTER")]),
        run: start,
    },
    Command {
        signature: Signature::new("move", "Walk, which takes the turn", "arena move left")
            .params(&[Param::required("left|right")]),
        run: |arena, args, context| {
            let direction = args.required(0)?.choice(&Direction::WORDS)?;
            arena.play(&Order::Move(direction), None, context)
        },
    },
    Command {
        signature: Signature::new("face", "Turn round, which is free", "arena face left")
            .params(&[Param::required("left|right")]),
        run: |arena, args, context| {
            let direction = args.required(0)?.choice(&Direction::WORDS)?;
            arena.play(&Order::Face(direction), None, context)
        },
    },
    Command {
        signature: Signature::new("wait", "Let the turn pass", "arena wait"),
        run: |arena, _, context| arena.play(&Order::Wait, None, context),
    },
    Command {
        signature: Signature::new(
            "take",
            "Choose a reward after a campaign fight",
            r#"arena start campaign; while arena.status == "fighting" { cast spark }; arena take 1"#,
        )
        .params(&[Param::required("N")]),
        run: |arena, args, context| {
            let arg = args.required(0)?;
            let number = arg.text.parse().map_err(|_| arg.invalid("the number of a reward"))?;
            arena.play(&Order::Take(number), Some(arg), context)
        },
    },
    Command {
        signature: Signature::new("show", "Draw the fight as it stands", "arena show"),
        run: |arena, args, context| match arena.run {
            Some(_) => Ok(vec![Event::Shown]),
            None => start(arena, args, context),
        },
    },
    Command {
        signature: Signature::new("spells", "List your spells, their costs and what they do", "arena spells"),
        run: |arena, _, _| {
            let spells = arena.spells().into_iter().map(|spell| spell.name().clone()).collect();
            Ok(vec![Event::SpellsListed { spells }])
        },
    },
    Command {
        signature: Signature::new("effects", "List the effects that spells are made of", "arena effects"),
        run: |arena, _, _| {
            Ok(vec![Event::EffectsListed { effects: arena.book().effects.names().cloned().collect() }])
        },
    },
    Command {
        signature: Signature::new("encounters", "List the fights and campaigns to start", "arena encounters"),
        run: |arena, _, _| {
            let encounters = arena.library().encounters.names().cloned().collect();
            Ok(vec![Event::EncountersListed { encounters }])
        },
    },
    Command {
        signature: Signature::new("inspect", "Describe a spell, effect, enemy or encounter", "arena inspect skeleton")
            .params(&[Param::required("THING").repeating()]),
        run: inspect,
    },
    Command {
        signature: Signature::new(
            "craft",
            "Make a spell, at the cost that follows from its effects",
            "arena craft chill projectile damage:amount=8 speed_change:percent=50,turns=2",
        )
        .params(&[
            Param::required("NAME"),
            Param::required("projectile|self"),
            Param::required(EFFECT).repeating(),
        ]),
        run: craft,
    },
    Command {
        signature: Signature::new(
            "simulate",
            "Have a bot play an encounter many times, and report how it went",
            "arena simulate duel --runs 100 --spells fireball,heal",
        )
        .params(&[Param::optional("ENCOUNTER")])
        .flags(&[
            Flag::taking("runs", Param::required("N"), "How many times to play; the default is 1000"),
            Flag::taking("bot", Param::required("BOT"), "Who plays; the default is apprentice"),
            Flag::taking("spells", Param::required("SPELLS").repeating(), "The only spells it has, with commas between"),
            Flag::taking("jobs", Param::required("N"), "How many threads to use; the default is one a core"),
        ]),
        run: simulate,
    },
];

impl Arena {
    /// Plays an order, in a new duel if the arena is idle. `blame` is the argument that may be refused.
    fn play(
        &mut self,
        order: &Order,
        blame: Option<&Arg>,
        context: &mut Context,
    ) -> Result<Vec<Event>> {
        let book = self.book();
        let (run, events) = refereed(book, context, |referee| {
            let mut run = match &self.run {
                Some(run) => run.clone(),
                None => begin(book.encounters.find(USUAL_ENCOUNTER)?, referee)?,
            };
            let allowed = run.allow(order, book).map_err(|fault| match blame {
                Some(arg) if !run.phase.is_over() => arg.fault(fault),
                _ => fault,
            })?;
            run.play(allowed, referee)?;
            Ok(run)
        })?;
        self.run = Some(run);
        Ok(events)
    }
}

/// Lets the rules work, and passes on what happened and what the scripts printed.
fn refereed(
    book: &Book,
    context: &mut Context,
    work: impl FnOnce(&mut Referee) -> Result<Run>,
) -> Result<(Run, Vec<Event>)> {
    let mut referee = Referee::new(book, Runner::new(&context.host.sandbox), context.random);
    let run = with_room_for_calls(|| work(&mut referee));
    context.notes.warnings.extend(referee.runner.into_warnings());
    Ok((run?, referee.events.into_iter().map(Event::Play).collect()))
}

fn begin(encounter: &Encounter, referee: &mut Referee) -> Result<Run> {
    let mut run = Run::prepare(encounter, referee.book)?;
    run.begin(referee)?;
    Ok(run)
}

/// The encounter that the first argument names, a fight with the enemy that it names, or the usual one.
fn encounter(book: &Book, args: &Args) -> Result<Arc<Encounter>> {
    let Some(arg) = args.get(0) else { return Ok(book.encounters.find(USUAL_ENCOUNTER).cloned()?) };
    book.encounters.find(&arg.text).cloned().or_else(|mut unknown| {
        if let Some(enemy) = book.enemies.lookup(&arg.text) {
            return Ok(Encounter::against(enemy).into());
        }
        if arg.text.contains(['.', '/']) {
            unknown.help = "`load` the file, then start one of its encounters by name".into();
        }
        Err(arg.fault(unknown))
    })
}

fn start(arena: &mut Arena, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let encounter = encounter(arena.library(), args)?;
    let (run, events) = refereed(arena.library(), context, |referee| begin(&encounter, referee))?;
    (arena.run, arena.restored) = (Some(run), None);
    Ok(events)
}

fn cast(arena: &mut Arena, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let toward = args.get(1).map(|arg| arg.choice(&Direction::WORDS)).transpose();
    // A name of two words needs no quotes.
    let whole = args
        .joined()
        .filter(|name| toward.is_err() && arena.book().spells.lookup(&name.text).is_some());
    let (arg, toward) = match &whole {
        Some(name) => (name, None),
        None => (args.required(0)?, toward?),
    };
    arena.play(&Order::Cast { spell: arg.text.clone(), toward }, Some(arg), context)
}

fn inspect(arena: &mut Arena, args: &Args, _: &mut Context) -> Result<Vec<Event>> {
    let arg = args.joined().map_or_else(|| args.required(0).cloned(), Ok)?;
    let names = arena.inspectable();
    if let Some(&name) = names.get(&Name::of(&arg.text)) {
        return Ok(vec![Event::Inspected { name: name.clone() }]);
    }
    let help = suggest(&arg.text, names);
    Err(arg.fault(Unknown { noun: Noun::Anything, name: arg.text.to_string(), help }))
}

fn craft(arena: &mut Arena, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let arg = args.required(0)?;
    let name = Name::new(&arg.text).map_err(|flaw| arg.fault(flaw))?;
    let kind = args.required(1)?.choice(&SpellKind::WORDS)?;
    let mut parts = Vec::new();
    for arg in args.all().iter().skip(2) {
        let checked = |part: Part| part.measure(&arena.book().effects).map(|_| part);
        parts.push(read_part(&arg.text).and_then(checked).map_err(|fault| arg.fault(fault))?);
    }
    let recipe = Arc::new(Recipe::new(name.clone().into(), kind, parts));
    let mut runner = Runner::new(&context.host.sandbox);
    let spell = Arc::new(arena.book().build(&recipe, &mut runner)?);
    let cost = spell.cost;
    let replaced = if let Some(book) = &mut arena.restored {
        let replaced = book.learn(spell);
        arena.keep_crafted(recipe, &mut runner);
        replaced
    } else {
        arena.crafted.insert(name.clone());
        arena.library_mut().learn(spell)
    };
    context.notes.warnings.extend(runner.into_warnings());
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
    Ok(Part { effect: Name::new(effect)?.into(), params })
}

fn simulate(arena: &mut Arena, args: &Args, context: &mut Context) -> Result<Vec<Event>> {
    let book = arena.library();
    let mut opening = Run::prepare(&*encounter(book, args)?, book)?;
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
        (opening.known, opening.prizes) = (Some(spells.into()), Some([].into()));
    }
    let bot = match args.value("bot") {
        Some(arg) => book.bots.find(&arg.text).map_err(|unknown| arg.fault(unknown))?,
        None => book.bots.find(USUAL_BOT)?,
    };
    let runs = args.value("runs").map_or(Ok(USUAL_RUNS), |arg| arg.number(1..=MOST_RUNS))?;
    let cores = || Ok(std::thread::available_parallelism().map_or(1, usize::from));
    let jobs = args.value("jobs").map_or_else(cores, |arg| arg.number(1..=1024))?;
    // The stream is left where it is, so that a simulation never changes the fight in hand.
    let seed = context.random.clone().draw();
    let simulation = Simulation { book, opening, bot, runs, seed, host: context.host };
    let (findings, warnings) = simulate::run(&simulation, jobs)?;
    context.notes.warnings.extend(warnings);
    Ok(vec![Event::Simulated(findings.into())])
}
