//! The kernel's promises, tried on a small timed game with secrets.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value as Json, json};

use super::view::View;
use super::{
    Action, Command, Fields, Game, Inconsistent, Moment, Player, Players, Services, Situation,
    Slot, Spec, Standing, Status, Viewer, duration,
};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::console::{Console, Output, Response};
use crate::lang::{Arg, Param, Signature};

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Each player rolls once, unseen, before time runs out.
#[derive(Clone, Serialize, Deserialize)]
struct Rolls {
    players: Players,
    dice: [Option<i64>; 2],
    deadline: Option<Moment>,
}

impl Standing for Rolls {
    fn status(&self) -> Status {
        if self.deadline.is_some() { Status::Playing("rolling") } else { Status::Over("done") }
    }

    fn players(&self) -> &Players {
        &self.players
    }

    fn to_move(&self) -> Vec<Player> {
        (0..2).filter(|&index| self.dice[index].is_none()).map(Player).collect()
    }

    fn payoff(&self, player: Player) -> Number {
        self.dice[player.0].map_or(-1, |_| 1).into()
    }

    fn actions(&self, _: Viewer) -> Vec<Action> {
        vec![Action::Move("rolls roll".into())]
    }

    fn brief(&self) -> Option<String> {
        None
    }

    fn deadline(&self) -> Option<Moment> {
        self.deadline
    }
}

impl Game for Rolls {
    type Event = &'static str;
    type Library = u32;
    type Saved = Option<Self>;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        let &Situation { game, library, viewer, now, .. } = situation;
        fields.add("rolled", || library);
        fields.add("left", || Some(game?.deadline?.since(now).as_millis()));
        fields.add("mine", || match viewer {
            Viewer::Player(player) | Viewer::Shared(player) => game?.dice[player.0],
            Viewer::Everyone => None,
        });
    }

    fn view(situation: &Situation<Self>, _: &[&'static str]) -> View {
        let mut view = View::new();
        view.line().text(format!("{:?}", situation.viewer));
        view
    }

    fn expire(&mut self, _: Moment, _: &mut crate::base::random::Random) -> Vec<&'static str> {
        self.deadline = None;
        vec!["expired"]
    }

    fn save(game: Option<&Self>, _: &u32) -> Option<Self> {
        game.cloned()
    }

    fn restore(saved: Option<Self>, _: &mut u32, _: &Services) -> Result<Option<Self>> {
        Ok(saved)
    }
}

fn console() -> Console {
    let new = |name| Signature::new(name, "", "");
    let players = || Players::fixed(&["Ann", "Bo Lee"]);
    let commands = vec![
        Command::anytime(new("start"), move |game, _, context| {
            let deadline = Some(context.now.after(TIME_LIMIT));
            *game = Some(Rolls { players: players(), dice: [None; 2], deadline });
            Ok(vec!["started"])
        }),
        Command::in_play(new("show"), |_, _, _| Ok(Vec::new())),
        // It changes all that it can before it looks at its argument.
        Command::in_play(
            new("roll").param(Param::text("WORD").optional()).a_move(),
            |game: &mut Rolls, args, context| {
                let player = context.actor.unwrap_or(game.to_move()[0]);
                game.dice[player.0] = Some(context.random.between(100, 999));
                *context.library.to_mut() += 1;
                args.get(0).map_or(Ok(vec!["rolled"]), |_| Err(Inconsistent("no".into()).into()))
            },
        ),
    ];
    let mut console = Console::new(1);
    let spec = Spec { name: "rolls".into(), players: players(), ..Spec::default() };
    console.games.put(Slot::new(spec, commands, 0), super::Claim::Reserved);
    console
}

fn last(console: &mut Console, commands: &str) -> Json {
    console.run(commands).pop().unwrap().json().clone()
}

#[test]
fn a_command_that_fails_halfway_leaves_the_game_its_library_and_its_chance_alone() {
    let (mut tried, mut spared) = (console(), console());
    assert_eq!(last(&mut tried, "rolls roll badly")["ok"], false);
    assert_eq!(tried.state("rolls").unwrap()["status"], "idle");
    assert_eq!(last(&mut tried, "as Ann rolls roll"), last(&mut spared, "as Ann rolls roll"));
}

#[test]
fn an_idle_game_is_started_by_its_first_move() {
    assert_eq!(last(&mut console(), "rolls roll")["events"], json!(["started", "rolled"]));
}

#[test]
fn a_secret_reaches_only_its_owner() {
    let mut console = console();
    let own = last(&mut console, "as ' bo  LEE' rolls roll");
    assert_eq!(own["text"], "  Player(Player(1))");
    assert!(own["state"]["rolls"]["mine"].is_number());
    assert_eq!(own["state"]["rolls"]["actions"], json!([]));
    assert!(last(&mut console, "as Ann show")["state"]["rolls"]["mine"].is_null());
    assert!(last(&mut console, "print rolls.mine")["value"].is_null());
}

#[test]
fn a_deadline_falls_when_exactly_its_time_has_passed() {
    let mut console = console();
    assert_eq!(last(&mut console, "elapse 5m; rolls roll; elapse 9999ms")["events"], json!([]));
    assert_eq!(console.state("rolls").unwrap()["left"], 1);
    let reply = last(&mut console, "elapse 1ms");
    assert_eq!(reply["events"], json!(["expired"]));
    assert_eq!(reply["state"]["rolls"]["payoffs"], json!({ "Ann": 1, "Bo Lee": -1 }));
    assert_eq!(last(&mut console, "as 'Bo Lee' roll")["error"]["code"], "not_your_turn");
}

#[test]
fn real_time_is_recorded_as_elapse_only_while_a_game_is_timed() {
    struct Unheard;
    impl Output for Unheard {
        fn respond(&mut self, _: &Response) {}
        fn warn(&mut self, _: &Diagnostic) {}
    }
    let (mut console, folder) = (console(), tempfile::tempdir().unwrap());
    let mut fell = Vec::new();
    for (times, command) in [([7, 7], "rolls start"), ([400, 600], "roll"), ([9000, 5], "print 1")]
    {
        fell.extend(times.map(|time| console.pass_time(time, &mut Unheard)));
        console.run(command);
    }
    assert_eq!(fell, [false, false, false, false, true, false]);
    let file = folder.path().join("t.transcript");
    console.run(&format!("record '{}'", file.display()));
    let text = std::fs::read_to_string(file).unwrap();
    let commands: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    assert_eq!(commands[1..], ["rolls start", "elapse 1000ms", "roll", "elapse 9000ms", "print 1"]);
}

#[test]
fn time_stands_still_in_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("s.yaml").display().to_string();
    let commands = format!("rolls start; elapse 4s; save '{file}'; elapse 1m; restore '{file}'");
    assert_eq!(last(&mut console(), &format!("{commands}; print rolls.left"))["value"], 6000);
}

#[test]
fn a_time_needs_a_number_and_a_unit() {
    let read = |text: &str| {
        let arg = Arg::plain(text);
        duration(&arg).ok().map(|time| time.as_millis())
    };
    assert_eq!(["90s", "1.5S", "250ms", "2m"].map(read), [90_000, 1500, 250, 120_000].map(Some));
    assert_eq!(["90", "s", "-1s", "1e3s", "infs", "1h", "999999999m"].map(read), [None; 7]);
}
