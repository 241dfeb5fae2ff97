//! Saves open whole or not at all, and never cost anyone a file.

use crate::support::Scratch;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves");

/// The error with which a save is refused, once it is sure that the game in hand is untouched.
fn refusal(save: impl AsRef<[u8]>) -> String {
    let scratch = Scratch::new().file("s.yaml", save);
    let replies = scratch
        .run(&["--json", "--keep-going", "-c", "chess d4; restore s.yaml; print chess.moves"])
        .json();
    assert_eq!(replies[2]["value"], serde_json::json!(["d4"]));
    format!("{} {}", replies[1]["error"]["code"].as_str().unwrap(), replies[1]["error"]["message"])
}

fn fixture() -> String {
    std::fs::read_to_string(format!("{FIXTURES}/format-1.yaml")).unwrap().replace("\r\n", "\n")
}

fn unchecked(save: &str) -> String {
    format!("{}checksum: none\n", save.rsplit_once("checksum: ").unwrap().0)
}

#[test]
fn a_save_that_is_cut_anywhere_is_refused_by_name() {
    let save = fixture();
    for length in (0..save.len() - 2).step_by(save.len() / 40) {
        let error = refusal(&save.as_bytes()[..length]);
        assert!(error.starts_with("damaged_save") && error.contains("s.yaml"), "{length}: {error}");
    }
}

#[test]
fn a_changed_or_newer_save_is_refused() {
    assert!(
        refusal(fixture().replace("seed: 2026", "seed: 2027"))
            .contains("changed since it was written")
    );
    assert!(refusal(fixture().replace("format: 1", "format: 99")).starts_with("newer_save"));
}

#[test]
fn an_edited_save_is_still_held_to_sense() {
    for (from, to) in [
        ("in_hand: ", "in_hand: x"),
        ("text: def ", "text: let "),
        ("  chess:", "  draughts:"),
        ("variables:", "variables:\n  quiz: '1'"),
    ] {
        assert!(fixture().contains(from), "{from}");
        assert!(
            refusal(unchecked(&fixture().replacen(from, to, 1))).starts_with("damaged_save"),
            "{to}"
        );
    }
}

#[test]
fn a_save_opens_after_a_trip_through_windows_or_a_deliberate_edit() {
    for save in [format!("\u{feff}{}", fixture().replace('\n', "\r\n")), unchecked(&fixture())] {
        assert_eq!(
            Scratch::new().file("s.yaml", save).prints("restore s.yaml; print chess.status"),
            "playing"
        );
    }
}

#[test]
fn awkward_values_come_back_exactly() {
    let scratch = Scratch::new();
    let make = r#"let t = "e\u{301}\r\n\u{1b}: #' null"; let open = "["; repeat 18 { let open = open + open }; let deep = 1; repeat 64 { let deep = [deep] }; def f(a) { print "é: ${a}" }"#;
    let show = "print [t, len(t)]; print deep; f 1";
    scratch.prints(&format!("{make}; save s.yaml"));
    assert_eq!(
        scratch.prints(&format!("let other = 1; restore s.yaml; fails print other; {show}")),
        scratch.prints(&format!("{make}; {show}"))
    );
}

#[test]
fn save_replaces_a_save_but_nothing_else_without_force() {
    let scratch = Scratch::new().file("essay.txt", "mine").file("forced.txt", "mine");
    scratch.prints("save s.yaml");
    scratch.prints("save s.yaml; fails save essay.txt; fails save no/such/folder.yaml; save forced.txt --force; restore forced.txt");
    assert_eq!(scratch.read("essay.txt"), "mine");
    assert_eq!(
        std::fs::read_dir(scratch.path("")).unwrap().count(),
        3,
        "nothing else is left behind"
    );
}

#[test]
fn a_kill_during_saving_leaves_a_whole_save() {
    let scratch = Scratch::new();
    scratch.prints("chess e4; save s.yaml");
    for _ in 0..5 {
        let mut saver = scratch.command();
        let mut saver = saver
            .args(["-c", "restore s.yaml; while true { save s.yaml; repeat 50 { help } }"])
            .stdout(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        std::io::Read::read_exact(saver.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert_eq!(scratch.prints("restore s.yaml; print chess.moves"), r#"["e4"]"#);
    }
}
