//! The room, over HTTP on loopback.

pub mod client;
mod limits;
mod secrets;

use client::{Host, Phone};
use serde_json::json;

use crate::support::Scratch;

const BANK: &str = "Question,A,B,Answer,Explanation
Largest ocean?,Arctic,Pacific,B,A third of the globe
Longest bone?,Femur,Ulna,A,It is in the thigh
";

fn scratch() -> Scratch {
    Scratch::new().file("bank.csv", BANK)
}

/// A room in which Ann and Bo have been asked the first question.
fn class(scratch: &Scratch, options: &str) -> (Host, Phone, Phone) {
    let mut host = Host::open(scratch);
    let (ann, bo) = (host.join("Ann"), host.join("Bo"));
    host.say(format!("quiz start bank.csv --class --in-order {options}").trim_end());
    (host, ann, bo)
}

#[test]
fn a_lesson_with_a_late_joiner_is_recorded_as_a_passing_test() {
    let scratch = scratch();
    let (mut host, ann, bo) = class(&scratch, "--time 10m");
    let mut events = bo.listen();
    events.wait_for("Largest ocean?");
    assert_eq!(ann.act("answer 2").status, 204);
    assert_eq!(host.join("Cy Young").act("quiz answer '1'").status, 204);
    assert!(host.get("/screen").body.contains("<b>2</b> of 3 answered"));
    assert_eq!(host.say("room")["text"].as_str().unwrap().matches("not connected").count(), 2);
    host.say("elapse 10m");
    events.wait_for("A third of the globe");
    assert_eq!(host.value("quiz.marks"), json!({ "Ann": 1, "Bo": 0, "Cy Young": 0 }));

    host.say("record lesson.transcript");
    let recorded = scratch.read("lesson.transcript");
    assert!(recorded.contains("> room join \"Cy Young\"\n") && recorded.contains("ms\n"));
    assert!(!recorded.contains(&host.path));
    let replay = scratch.run(&["test", "lesson.transcript"]);
    assert_eq!(replay.status, 0, "{}", replay.stdout);
}

#[test]
fn a_question_closes_by_itself() {
    let scratch = scratch();
    let (_host, ann, _) = class(&scratch, "--time 1s");
    ann.listen().wait_for("No answer");
    assert_eq!(ann.act("answer 2").status, 409);
}

#[test]
fn a_phone_can_only_play_and_only_as_itself() {
    let scratch = scratch();
    let (mut host, ann, _) = class(&scratch, "");
    let others = ["reveal", "as Bo answer 1", "answer 1; reveal", "room kick Bo", "quit", "\0", ""];
    for command in others {
        assert_eq!(ann.act(command).status, 403, "{command}");
    }
    let refused = ann.act("answer 7");
    assert!(refused.status == 400 && refused.body.contains('7'), "{}", refused.body);
    assert_eq!(host.stranger().act("answer 1").status, 403);
    assert_eq!(host.stranger().get("/events").status, 403);
    assert_eq!(host.value("quiz.to_move"), json!(["Ann", "Bo"]));
}

#[test]
fn a_double_tap_counts_once_and_a_late_tap_does_not_land_on_the_next_question() {
    let scratch = scratch();
    let (mut host, ann, _) = class(&scratch, "");
    let first_question = ann.get("").turn();
    host.say("quiz reveal");
    host.say("quiz next");
    assert_eq!(ann.tap("quiz answer 2", &first_question).status, 409);
    assert_eq!(ann.tap("quiz answer 1", &ann.get("").turn()).status, 204);

    host.say("arena start");
    assert_eq!(ann.act("wait").status, 403);
    host.say("room seat Ann wizard");
    let turn = ann.get("").turn();
    assert_eq!([(); 2].map(|()| ann.tap("arena wait", &turn).status), [204, 409]);
    assert_eq!(host.value("arena.turn"), 2);
}

#[test]
fn the_hosts_link_has_its_buttons_and_nothing_else() {
    let scratch = scratch();
    let (mut host, ..) = class(&scratch, "");
    let (link, stranger) = (host.secret_link.clone(), host.stranger());
    let press =
        |link: &str, command| stranger.post(&format!("{link}/act"), &[("command", command)]);
    assert!(host.get(&link).body.contains(">Reveal<") && !host.get("/screen").body.contains(&link));
    assert_eq!(press("/host/AAAAAAAAAAAAAAAAAAAAAAAAAA", "quiz reveal").status, 404);
    let pressed = ["save x.yaml", "quiz next", "quiz reveal", "quiz next", "quiz next"];
    assert_eq!(pressed.map(|it| press(&link, it).status), [409, 409, 204, 204, 409]);
    assert_eq!(host.value("quiz.status"), "asking");
}

#[test]
fn a_key_follows_a_new_name_and_ends_with_a_kick() {
    let scratch = scratch();
    let (mut host, ann, bo) = class(&scratch, "");
    let mut events = bo.listen();
    host.say("room rename Ann Anna");
    assert_eq!(ann.act("answer 2").status, 204);
    host.say("room kick Bo");
    events.wait_for("event: gone");
    assert_eq!(host.value("quiz.marks"), json!({ "Anna": 1 }));
    host.join("Bo");
    assert_eq!(bo.act("show").status, 403);
    host.say("room lock");
    assert_eq!(host.try_to_join("Cy").status, 403);
}

#[test]
fn only_the_host_gives_back_a_lost_key() {
    let scratch = scratch();
    let (mut host, lost, _) = class(&scratch, "");
    host.say("room join Cy");
    for name in ["Ann", " ANN ", "A\u{200b}nn", "Ａnn", "Cy"] {
        assert_eq!(host.try_to_join(name).status, 409, "{name}");
    }
    host.say("room lock");
    host.say("room readmit Ann");
    let found = host.join("ann");
    assert_eq!([lost.act("answer 2").status, found.act("answer 2").status], [403, 204]);
    assert_eq!(host.try_to_join("Ann").status, 403);
}

#[test]
fn a_killed_host_resumes_with_its_address_its_keys_and_every_answer() {
    let scratch = scratch();
    let (host, ann, bo) = class(&scratch, "--time 10m");
    assert_eq!(ann.act("answer 2").status, 204);
    let before = (host.port, host.path.clone(), host.secret_link.clone());
    drop(host);
    // A room that is opened by mistake must not take its place.
    assert_eq!(scratch.run(&["host", "--bind", "127.0.0.1", "--port", "0"]).status, 0);

    let mut host = Host::start(&scratch, &["--resume"]);
    assert_eq!((host.port, host.path.clone(), host.secret_link.clone()), before);
    assert_eq!([ann.act("answer 1").status, bo.act("answer 1").status], [409, 204]);
    assert_eq!(host.value("quiz.marks"), json!({ "Ann": 1, "Bo": 0 }));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = scratch.path(&format!(".state/parlor/room-{}.yaml", &host.path[1..]));
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_large_bank_is_saved_once_and_not_with_every_answer() {
    let rows = (0..1500).map(|number| format!("Which way is door {number}?,left,right,A\n"));
    let bank = rows.fold(String::from("Question,A,B,Answer\n"), |bank, row| bank + &*row);
    let scratch = Scratch::new().file("bank.csv", &bank);
    let (host, ann, bo) = class(&scratch, "");
    assert_eq!(ann.act("answer 1").status, 204);
    let saved = scratch.read(&format!(".state/parlor/room-{}.yaml", &host.path[1..]));
    assert!(!saved.contains("door 1499"));
    drop(host);

    let mut host = Host::start(&scratch, &["--resume"]);
    assert_eq!(bo.act("answer 2").status, 204);
    assert_eq!(host.value("quiz.marks"), json!({ "Ann": 1, "Bo": 0 }));
}

#[test]
fn a_move_that_cannot_be_saved_is_not_acknowledged() {
    let scratch = scratch().file(".state", "a file, where a folder should be");
    let (mut host, ann, _) = class(&scratch, "");
    assert_eq!(ann.act("answer 2").status, 507);
    assert_eq!(host.value("quiz.to_move"), json!(["Bo"]));
}

#[test]
fn a_room_that_cannot_open_says_why_and_what_to_do() {
    let scratch = scratch();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let run = scratch.run(&["host", "--bind", "127.0.0.1", "--port", &port]);
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains(&format!("port {port} is in use")), "{}", run.stderr);
    assert!(run.stderr.contains("--port 0"));
    let run = scratch.run(&["host", "--bind", "127.0.0.1", "--resume"]);
    assert!(run.status == 1 && run.stderr.contains("no room to resume"));
}

#[test]
fn the_front_page_takes_a_code_in_any_case() {
    let scratch = scratch();
    let host = Host::open(&scratch);
    let lower = host.path.to_lowercase();
    for path in [format!("/?code=+{}", &lower[1..]), format!("{lower}/")] {
        assert_eq!(host.at_root().get(&path).header("location"), host.path);
    }
    assert!(host.at_root().get("/").body.contains("name=\"code\""));
}

#[test]
fn the_host_hears_of_a_clock_in_an_empty_room_and_of_a_name_that_is_not_on_the_list() {
    let scratch = scratch();
    let mut host = Host::open(&scratch);
    host.say(r#"quiz start bank.csv --class "Al Day,Amy Jones,Zoë O'Neill" --time 10m"#);
    assert!(host.warning().contains("no one has joined"));
    host.warning();
    assert_eq!(host.join("Zoë O’Neill").act("answer 1").status, 204);
    let amy = host.join("Amy");
    assert!(host.warning().contains("Amy can only watch"));
    assert!(host.warning().contains("Amy Jones"));
    assert!(amy.get("").body.contains("No player has your name"));
    assert_eq!(host.say("room")["text"].as_str().unwrap().matches("(watching)").count(), 1);
    host.say("room seat Amy Amy Jones");
    assert_eq!(amy.act("answer 1").status, 204);
}

#[test]
fn the_hosts_link_goes_on_between_the_turns_of_teams() {
    let scratch = scratch();
    let mut host = Host::open(&scratch);
    host.say("quiz start --teams Red,Blue");
    host.say("quiz answer 1");
    host.say("room");
    assert!(host.get(&host.secret_link).body.contains(r#"data-command="quiz next""#));
}
