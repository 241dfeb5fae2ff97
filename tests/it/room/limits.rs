//! The room's limits, and phones that are slow, broken or too eager.

use serde_json::json;

use super::client::{Host, Phone, Reply};
use super::{class, scratch};

#[test]
fn a_request_past_its_limit_is_refused_and_changes_nothing() {
    let scratch = scratch();
    let (mut host, ann, _) = class(&scratch, "");
    assert_eq!(ann.act(&format!("answer {}1", "0".repeat(4096))).status, 413);
    let mut laden = ann.clone();
    laden.headers.extend(["X-Padding: ", &"a".repeat(9000), "\r\n"]);
    assert_eq!(laden.act("answer 1").status, 431);
    assert_eq!(Reply::read(ann.connect("\u{1}\u{2} no request\r\n\r\n")).status, 400);
    assert_eq!(ann.post("/act", &[("comand", "answer 1")]).status, 422);
    for name in ["", " ", "\u{200b}", "abcdefghijklmnopqrstuvwxy", "a\u{1b}[2J", "a\u{202e}b"] {
        assert_eq!(host.try_to_join(name).status, 400, "{name:?}");
    }
    assert_eq!(host.value("quiz.to_move"), json!(["Ann", "Bo"]));
}

#[test]
fn a_room_takes_a_thousand_people_and_no_more() {
    let scratch = scratch();
    let mut host = Host::open(&scratch);
    host.type_in("let n = 0; while n < 999 { let n = n + 1; room join \"p${n}\" }");
    host.say("print n");
    host.join("Last");
    let refused = host.try_to_join("Late");
    assert!(refused.status == 400 && refused.body.contains("1,000 people"));
}

#[test]
fn one_person_tapping_too_fast_holds_up_no_one_else() {
    let scratch = scratch();
    let (_host, ann, bo) = class(&scratch, "");
    assert!((0..5000).any(|_| ann.act("nonsense").status == 429));
    assert_eq!(bo.act("answer 1").status, 204);
}

#[test]
fn guessing_codes_is_stopped_but_not_those_who_have_joined_from_that_address() {
    let scratch = scratch();
    let (host, ann, _) = class(&scratch, "");
    let guess = || host.at_root().get("/WR0NG0").status;
    assert_eq!(guess(), 404);
    // The right code must be refused too, or guessing could go on.
    assert!((0..5000).any(|_| guess() == 429 && host.get("").status == 429));
    assert_eq!(ann.act("answer 1").status, 204);
}

#[test]
fn phones_that_stall_hold_up_no_one() {
    let scratch = scratch();
    let (mut host, ann, bo) = class(&scratch, "");
    let whole = bo.request("POST", "/act", &[("command", "answer 1")]);
    let _stalled = [0, 20, whole.len() - 1].map(|sent| bo.connect(&whole[..sent]));
    let _unread = bo.listen();
    assert_eq!(ann.act("answer 2").status, 204);
    assert_eq!(host.value("quiz.to_move"), json!(["Bo"]));
}

#[test]
fn answers_sent_during_a_long_command_are_all_kept() {
    let scratch = scratch();
    let mut host = Host::open(&scratch);
    let phones: Vec<Phone> = (0..30).map(|number| host.join(&format!("p{number}"))).collect();
    host.say("quiz start bank.csv --class --in-order --time 10m");
    host.type_in("let n = 0; repeat 1000000 { let n = n + 1 }");
    let answer = |phone: &Phone| phone.connect(&phone.request("POST", "/act", &[("command", "2")]));
    let sent: Vec<_> = phones.iter().map(answer).collect();
    assert!(sent.into_iter().all(|stream| Reply::read(stream).status == 204));
    let marks = host.value("quiz.marks");
    assert_eq!(marks.as_object().unwrap().values().filter(|&mark| mark == 1).count(), 30);
}

#[test]
fn a_first_page_with_all_that_it_asks_for_is_under_50_kb() {
    let scratch = scratch();
    let (host, ann, _) = class(&scratch, "");
    let page = ann.get("").body;
    let links = page.split(" href=\"").skip(1).chain(page.split(" src=\"").skip(1));
    let files = links.map(|rest| host.at_root().get(rest.split('"').next().unwrap()));
    let sizes: Vec<_> = files.map(|file| (file.status == 200).then_some(file.body.len())).collect();
    assert_eq!(sizes.len(), 3);
    assert!(page.len() + sizes.into_iter().sum::<Option<usize>>().unwrap() < 50_000);
}
