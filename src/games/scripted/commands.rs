//! Makes a game's spec and command table from its rules.

use std::sync::Arc;

use serde_json::{Map, Value as Json};

use super::error::Refusal;
use super::event::Event;
use super::game::{Computer, Scripted};
use super::referee::{Move, Open, Referee};
use super::rules::{NAMES, Rules, Takes};
use super::search::Level;
use super::trial;
use crate::base::diagnostic::Result;
use crate::base::random::digest;
use crate::base::wording::{either, quote, suggest};
use crate::kernel::{self, Command, Player, Players, Situation, Slot, Spec, Viewer};
use crate::lang::{Arg, Args, Param, Position, Signature};
use crate::sandbox::{Plain, with_room_for_calls};

const USUAL_RUNS: u64 = 1000;
const MOST_RUNS: u64 = 10_000_000;

type Context<'a> = kernel::Context<'a, Scripted>;
type Events = Result<Vec<Event>>;

/// The game's slot, idle.
pub(super) fn slot(rules: Arc<Rules>) -> Slot {
    let name = &rules.name;
    let can_be_played_alone = rules.players.len() > 1
        && rules.verbs.iter().any(|verb| !matches!(verb.takes, Takes::AnyText { .. }));
    let moves = rules.verbs.iter().map(|verb| match verb.takes.usage() {
        Some(usage) => format!("`{} {usage}`", verb.name),
        None => format!("`{}`", verb.name),
    });
    let spec = Spec {
        name: name.clone().into(),
        summary: rules.summary.clone().into(),
        first_command: format!("{name} start{}", if can_be_played_alone { " --vs 3" } else { "" })
            .into(),
        rules: rules.help.clone().unwrap_or_else(|| format!("{name}: {}.", rules.summary)).into(),
        short_form: either(moves).into(),
        offers_every_move: true,
        version: digest(rules.script.source().text.as_bytes()),
        players: rules.players.clone(),
        ..Spec::default()
    };
    let own = (0..rules.verbs.len()).map(|verb| own_command(&rules, verb));
    let commands = own.chain(common_commands(&rules)).collect();
    Slot::new(spec, commands, rules)
}

fn own_command(rules: &Rules, verb: usize) -> Command<Scripted> {
    let declared = &rules.verbs[verb];
    let usage = declared.takes.usage();
    let example = [&rules.name, &declared.name].map(String::as_str).into_iter().chain(usage);
    let mut signature = Signature::new(
        declared.name.clone(),
        declared.help.clone().unwrap_or("Make a move".into()),
        example.collect::<Vec<_>>().join(" "),
    )
    .a_move();
    signature.params.extend(usage.map(|usage| Param::text(usage.to_owned()).repeating()));
    let has_choices = |takes: &Takes| matches!(takes, Takes::Choice { .. });
    let is_the_only_choice = has_choices(&declared.takes)
        && rules.verbs.iter().filter(|it| has_choices(&it.takes)).count() == 1;
    let words = move |open: &Open| {
        open.moves.iter().filter(|it| it.verb == verb).filter_map(Move::word).collect::<Vec<_>>()
    };
    Command::in_play(signature, move |game, args, context| play(game, verb, args, context))
        .offering(Position::Param(0), move |situation: &Situation<Scripted>| {
            let sight = situation
                .game
                .and_then(|game| Some(game.sight(Viewer::Shared(game.mover().ok()?))));
            sight.map(|sight| words(&sight.open)).unwrap_or_default()
        })
        // Anyone may try a short form, so it must not depend on a secret.
        .short_form(move |situation, word| {
            let public = situation.game.map(|game| words(&game.sights.everyone.open));
            (is_the_only_choice && word.parse::<u64>().is_ok())
                || public.into_iter().flatten().any(|choice| choice.eq_ignore_ascii_case(word))
        })
}

fn common_commands(rules: &Rules) -> Vec<Command<Scripted>> {
    let new = |verb, summary| Signature::new(verb, summary, format!("{} {verb}", rules.name));
    let with_options = |signature: Signature| {
        let signature =
            signature.option("players", Param::text("A,B").repeating(), "Name the players");
        rules.options.iter().fold(signature, |signature, (name, default)| {
            let (name, help) = (name.clone(), format!("The default is {default}"));
            match default {
                Json::Bool(false) => signature.switch(name, "Turn this on"),
                Json::Bool(true) => signature.option(name, Param::word(&["true", "false"]), help),
                Json::Number(_) => signature.option(name, Param::text("N"), help),
                _ => signature.option(name, Param::text("TEXT").repeating(), help),
            }
        })
    };
    let level = Param::number(1..=Level::STRONGEST.into());
    vec![
        Command::anytime(
            with_options(new(Spec::START, "Begin a new game").aliases(Spec::START_ALIASES))
                .option("vs", level, "Play the computer, from level 1 to 8")
                .option("as", Param::text("PLAYER"), "Your place against the computer"),
            start,
        )
        .offering(Position::Flag("as"), |situation| situation.library.players.names().into()),
        Command::in_play(new(Spec::SHOW, "Show the game as it stands"), |_, _, context| {
            Ok(context.unless_started(Event::Shown))
        }),
        Command::in_play(
            new(
                "undo",
                if rules.sees.is_some() {
                    "Refused, since the game has secrets"
                } else {
                    "Take back your last move"
                },
            ),
            |game, _, context| undo(game, context),
        ),
        Command::in_play(new("hint", "Suggest a move"), |game, _, context| hint(game, context)),
        Command::anytime(
            with_options(new("simulate", "Play many games at random, and say who won")).option(
                "runs",
                Param::number(1..=MOST_RUNS),
                "How many games; the default is 1000",
            ),
            |_, args, context| simulate(args, context),
        ),
    ]
}

/// Lets the hooks work, and passes on what they printed.
fn refereed<T>(
    players: &Players,
    context: &mut Context,
    work: impl FnOnce(&mut Referee, &mut Context) -> Result<T>,
) -> Result<T> {
    let rules = Arc::clone(&context.library);
    let mut referee = Referee::new(&rules, players, &context.services.sandbox);
    let worked = with_room_for_calls(|| work(&mut referee, context));
    context.notes.warnings.extend(referee.renew());
    worked
}

fn start(slot: &mut Option<Scripted>, args: &Args, context: &mut Context) -> Events {
    let rules = Arc::clone(&context.library);
    let (players, options) = (players(&rules, args)?, options(&rules, args)?);
    let person = args.value("as").map(|arg| players.find(&arg.text).map_err(|it| arg.fault(it)));
    let computer = match (args.value("vs"), args.value("as")) {
        (None, None) => None,
        (None, Some(place)) => return Err(place.fault(Refusal::NoOpponent)),
        (Some(level), _) => Some(Computer {
            level: level.number::<u8>()?.try_into().map_err(|_| level.invalid("a level"))?,
            person: person.unwrap_or(Ok(Player(0)))?.0,
        }),
    };
    refereed(&players, context, |referee, context| {
        let (position, said) = trial::opening(referee, options, &mut context.random)?;
        let game = slot.insert(Scripted { computer, ..Scripted::new(&rules, position, referee)? });
        let mut events = vec![Event::Started];
        events.extend(game.say(said));
        context.notes.warnings.extend(referee.renew());
        events.extend(game.reply(referee, &mut context.random, context.services)?);
        Ok(events)
    })
}

fn players(rules: &Rules, args: &Args) -> Result<Players> {
    let Some(arg) = args.value("players") else { return Ok(rules.players.clone()) };
    let players = Players::parse(&arg.text, NAMES).map_err(|error| arg.fault(error))?;
    let (least, most) = (rules.players.len(), rules.max_players);
    if (least..=most).contains(&players.len()) {
        Ok(players)
    } else {
        Err(arg.fault(Refusal::PlayerCount { least, most }))
    }
}

fn options(rules: &Rules, args: &Args) -> Result<Map<String, Json>> {
    let given = |arg: &Arg, default: &Json| match default {
        Json::Bool(_) => Ok(arg.text.eq_ignore_ascii_case("true").into()),
        Json::Number(number) if number.is_i64() => {
            arg.text.parse::<i64>().map(Json::from).map_err(|_| arg.invalid("a whole number"))
        }
        Json::Number(_) => {
            let number = arg.text.parse().ok().and_then(serde_json::Number::from_f64);
            number.map(Json::from).ok_or_else(|| arg.invalid("a number"))
        }
        _ => Ok(Json::from(&*arg.text)),
    };
    let option = |(name, default): &(String, Json)| {
        let absent = || Ok(if args.has(name) { true.into() } else { default.clone() });
        Ok((name.clone(), args.value(name).map_or_else(absent, |arg| given(arg, default))?))
    };
    rules.options.iter().map(option).collect()
}

fn play(game: &mut Scripted, verb: usize, args: &Args, context: &mut Context) -> Events {
    let player = context.actor.map_or_else(|| game.mover(), Ok)?;
    let arg = args.joined();
    let chosen = choose(game, player, verb, arg.as_ref().map(|arg| &*arg.text));
    let chosen = chosen.map_err(|refusal| crate::lang::blame(arg.as_ref(), refusal.into()))?;
    refereed(&game.players.clone(), context, |referee, context| {
        let mut events = game.play(player, &chosen, referee, &mut context.random)?;
        context.notes.warnings.extend(referee.renew());
        events.extend(game.reply(referee, &mut context.random, context.services)?);
        Ok(events)
    })
}

/// The open move that a player means. A choice is matched exactly, or else in any case.
fn choose(
    game: &Scripted,
    player: Player,
    verb: usize,
    typed: Option<&str>,
) -> Result<Move, Refusal> {
    let (rules, open) = (&game.rules, &game.sight(Viewer::Player(player)).open);
    if open.free_text.contains(&verb) {
        return Ok(Move { verb, argument: typed.map(Plain::text) });
    }
    let own = || open.moves.iter().filter(|it| it.verb == verb);
    let lower = typed.map(str::to_lowercase);
    let found = (own().find(|it| it.word().as_deref() == typed))
        .or_else(|| own().find(|it| it.word().map(|word| word.to_lowercase()) == lower));
    let name = &rules.verbs[verb].name;
    found.cloned().ok_or_else(|| {
        if let Some(typed) = typed.filter(|_| own().next().is_some()) {
            Refusal::Illegal {
                why: format!("{} is not a choice for `{name}` now", quote(typed)),
                help: suggest(typed, own().filter_map(Move::word)),
            }
        } else {
            let verbs = open.moves.iter().map(|it| it.verb).chain(open.free_text.iter().copied());
            let verbs: std::collections::BTreeSet<usize> = verbs.collect();
            Refusal::Illegal {
                why: format!("`{name}` cannot be played now"),
                help: format!(
                    "play {}",
                    either(verbs.into_iter().map(|it| quote(&rules.verbs[it].name)))
                ),
            }
        }
    })
}

/// Chance is taken back too, so undoing is no way to roll again.
fn undo(game: &mut Scripted, context: &mut Context) -> Events {
    if game.rules.sees.is_some() {
        return Err(Refusal::Secrets.into());
    }
    let (state, random) = Arc::unwrap_or_clone(game.earlier.pop().ok_or(Refusal::NothingToUndo)?);
    refereed(&game.players.clone(), context, |referee, _| {
        game.go_to(referee.judge(state)?, referee)
    })?;
    (context.random, game.news) = (random, Vec::new());
    Ok(vec![Event::Undone])
}

/// It draws no random number, so later play is the same without it.
fn hint(game: &Scripted, context: &Context) -> Events {
    let (rules, player, seed) = (&game.rules, game.mover()?, context.random.clone().draw());
    let ranked = with_room_for_calls(|| {
        game.ranked_moves(player, Level::FOR_HINTS, seed, context.services)
    })?;
    let is_guess = rules.sees.is_some() && rules.imagine.is_none();
    Ok(ranked
        .first()
        .map(|best| Event::Hinted { action: best.written(rules), is_guess })
        .into_iter()
        .collect())
}

/// The stream is left where it is, so that a simulation never changes the game in play.
fn simulate(args: &Args, context: &mut Context) -> Events {
    let (rules, services) = (&**context.library, context.services);
    let (players, options) = (players(rules, args)?, options(rules, args)?);
    let runs = args.value("runs").map_or(Ok(USUAL_RUNS), Arg::number)?;
    let random = crate::base::random::Random::new(context.random.clone().draw());
    let referee = Referee::new(rules, &players, &services.sandbox);
    let odds = with_room_for_calls(|| trial::simulate(referee, &options, runs, random, services))?;
    context.value = serde_json::to_value(&odds).ok();
    Ok(vec![Event::Simulated(odds)])
}
