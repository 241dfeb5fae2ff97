//! What must not reach a phone, and text that must stay text.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::client::{Host, Phone};
use super::{class, scratch};
use crate::support::Scratch;

/// One of two rooms that differ only in secrets. Ann watches for any difference.
struct World {
    host: Host,
    ann: Phone,
    bo: Phone,
    scratch: Scratch,
}

impl World {
    fn new() -> Self {
        let scratch = Scratch::new();
        let mut host = Host::open(&scratch);
        // Cy never answers, which keeps a question open.
        let (ann, bo, _) = (host.join("Ann"), host.join("Bo"), host.join("Cy"));
        host.say("room seat Ann Player");
        Self { host, ann, bo, scratch }
    }

    /// All that Ann's phone and the projector are sent as she does these things.
    fn seen(&self, commands: &[String]) -> Vec<String> {
        let mut seen = Vec::new();
        for command in commands {
            let reply = self.ann.act(command);
            let screen = self.host.get("/screen").body;
            // The invitation has the room's own address.
            let screen = screen.split("<footer").next().unwrap();
            let pages = format!("{}{screen}", self.ann.get("").body).replace(&self.host.path, "");
            seen.push(format!("{} {} {pages}", reply.status, reply.body));
        }
        seen
    }
}

/// Checks that what `play` returns is the same for any two secrets.
fn hides<S: Strategy + Clone>(
    secret: S,
    commands: &'static [&'static str],
    play: impl Fn(&mut World, &S::Value),
) {
    let worlds = RefCell::new([World::new(), World::new()]);
    let mut runner = TestRunner::new(Config {
        cases: 10,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let tries = prop::collection::vec(prop::sample::select(commands).prop_map(String::from), 1..4);
    let result = runner.run(&([secret.clone(), secret], tries), |(secrets, tries)| {
        let [one, other] = [0, 1].map(|index| {
            let world = &mut worlds.borrow_mut()[index];
            play(world, &secrets[index]);
            world.seen(&tries)
        });
        prop_assert!(one[0].contains("data-turn"), "Ann is not in a game");
        prop_assert_eq!(one, other);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn nothing_sent_depends_on_the_key_the_explanation_or_anothers_answer() {
    let commands = &["show", "answer 1", "answer 3", "answer 9", "answer red", "results", "fifty"];
    hides((1..=3, "[a-z]{9}", 1..=3), commands, |world, (key, why, given)| {
        let question = format!("text: Which?, options: [red, tan, sky], answer: {key}");
        world.scratch.write("q.yaml", format!("questions: [{{ {question}, explanation: {why} }}]"));
        world.host.say("quiz start q.yaml --class --in-order");
        assert_eq!(world.bo.act(&format!("answer {given}")).status, 204);
    });
}

#[test]
fn nothing_sent_depends_on_the_hidden_letters() {
    let commands = &["show", "guess z", "y", "hint", "clue", "solve a"];
    hides("[b-w]{5}", commands, |world, hidden| {
        world.host.say(&format!("hang start --word a{hidden}a"));
    });
}

#[test]
fn nothing_sent_depends_on_anothers_hand() {
    const GAME: &str = r#"game("hands", #{
        players: ["Ann", "Bo"],
        options: #{ hand: 0 },
        start: |options| #{ hands: #{ Ann: 5, Bo: options.hand }, passes: 0 },
        to_move: |s| "Ann",
        commands: #{ pass: #{ run: |s, player| { s.passes += 1; s } } },
        payoffs: |s| (),
        sees: |s, player| #{ passes: s.passes, hand: if player != () { s.hands[player] } },
    });"#;
    hides(0..1000, &["show", "pass", "pass 1", "undo", "hint"], |world, hand| {
        world.scratch.write("hands.rhai", GAME);
        world.host.say("load hands.rhai");
        world.host.say(&format!("hands start --hand {hand}"));
    });
}

#[test]
fn the_seed_does_not_decide_the_code_or_a_key() {
    let [one, other] = [World::new(), World::new()];
    assert!(one.host.path != other.host.path && one.host.secret_link != other.host.secret_link);
    assert_ne!(one.ann.headers, other.ann.headers);
}

#[test]
fn cookies_and_pages_are_locked_down() {
    let scratch = scratch();
    let (mut host, mut ann, _) = class(&scratch, "");
    let joined = host.try_to_join("Cy");
    assert!(joined.header("set-cookie").ends_with("; HttpOnly; SameSite=Lax"));
    for page in [ann.get(""), host.get(""), host.get("/screen"), host.at_root().get("/none")] {
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';") && !policy.contains("unsafe"));
    }
    host.say("save lesson.yaml");
    assert!(!scratch.read("lesson.yaml").contains(ann.headers.rsplit('=').next().unwrap().trim()));
    ann.headers += "Origin: http://127.0.0.1:1\r\n";
    assert_eq!(ann.act("answer 1").status, 403);
}

#[test]
fn names_and_questions_stay_text_in_pages_commands_and_sheets() {
    let bank = "questions: [{ text: 'Is <u>a', options: ['<u>b', '\"><u>c'], answer: 1 }]";
    let scratch = Scratch::new().file("q.yaml", bank);
    let mut host = Host::open(&scratch);
    let name = "=<u>\"; quit #${1}";
    let (phone, lobby) = (host.join(name), host.get("/screen"));
    host.say("quiz start q.yaml --class --in-order");
    let (asked, refused) = (phone.get(""), host.try_to_join(name));
    assert_eq!(phone.act("answer 1").status, 204);
    for page in [lobby, asked, refused, phone.get(""), host.get("/screen")] {
        assert!(page.body.contains("&lt;u&gt;") && !page.body.contains("<u>"));
    }
    assert_eq!(host.value("room.people[0]"), name);
    host.say("quiz results marks.csv");
    assert!(scratch.read("marks.csv").contains("'=<u>"));
    host.say("record lesson.transcript");
    assert_eq!(scratch.run(&["test", "lesson.transcript"]).status, 0);
}
