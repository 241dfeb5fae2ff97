//! `parlor test` and `record`: each kind of check is seen to pass, and to fail.

use crate::support::Scratch;

fn status(name: &str, text: &str) -> i32 {
    Scratch::new().file(name, text).run(&["test"]).status
}

#[test]
fn each_kind_of_check_passes_when_right_and_fails_when_wrong() {
    let cases = [
        ("> print 12\n12  \n\n", "> print 12\n13\n"),
        ("> print 12\n1[..]\n", "> print 12\n2[..]\n"),
        ("> let x = 1\n", "> print 1\n"),
        ("> print 1\n1\n", "> print 1\n1\n1\n"),
        (
            "> for n in [1, 2, 3] { print n }\n...\n3\n",
            "> for n in [1, 2, 3] { print n }\n...\n2\n",
        ),
        ("> print 1; print 1 / 0\n...\n! division [..]\n", "> print 1; print 1 / 0\n...\n"),
        ("> nope\n! unknown command `nope`\n", "> nope\n! unknown command `other`\n"),
        ("> nope\n! [..]\n", "> print 1\n! [..]\n"),
        ("> nope\n! [..]\n", "> nope\n[..]\n"),
        ("> print '> [..]'\n\\> [..]\n", "> print '> x'\n\\> [..]\n"),
        ("> repeat 2 {\n> print 1\n> }\n1\n1\n", "> repeat 2 {\n> print 1\n"),
        ("\u{feff}# Note\r\n> print 1\r\n1\r\n> quit\r\n", "> quit\n> print 1\n1\n"),
        (">\n", "# Nothing to run.\n"),
    ];
    for (right, wrong) in cases {
        assert_eq!(
            (status("a.transcript", right), status("a.transcript", wrong)),
            (0, 1),
            "{wrong}"
        );
    }
    assert_eq!(
        (status("a.test.parlor", "assert true"), status("a.test.parlor", "assert false")),
        (0, 1)
    );
    let page = |sum| {
        format!(
            "Text.\n```transcript\n> let a = 1\n```\n- Item\n  ```transcript\n  > print a + 1\n  {sum}\n  ```\n"
        )
    };
    assert_eq!((status("a.md", &page(2)), status("a.md", &page(3))), (0, 1));
}

#[test]
fn only_what_looks_like_a_test_is_found() {
    for name in ["helper.parlor", ".hidden/a.transcript", "target/a.transcript", "notes.md"] {
        assert_eq!(status(name, "> print 1\n1\n"), 2, "{name}");
    }
}

#[test]
fn the_report_is_in_sorted_order_with_a_diff_at_each_file_and_line() {
    let scratch = Scratch::new()
        .file("b.transcript", "> print 1\n1\n> print 2\n3\n")
        .file("a.transcript", "> repeat 50000 { }\n");
    let report = "ok      a.transcript\nFAILED  b.transcript\n\nb.transcript:3: the output differs\n  > print 2\n- 3\n+ 2\n\n1 passed, 1 failed\n";
    assert_eq!(scratch.run(&["test", "--jobs", "2"]).stdout, report);
    assert_eq!(scratch.run(&["test", "--filter", "a.t"]).status, 0);
    let objects = scratch.run(&["test", "--json"]).json();
    assert_eq!((&objects[1]["failures"][0]["line"], &objects[2]["failed"]), (&3.into(), &1.into()));
}

#[test]
fn each_file_has_a_fresh_console_and_a_scratch_folder() {
    let test = "> seed\n  seed 0\n> fails restore s.yaml\n> fails print x\n> let x = 1; save s.yaml; restore s.yaml; source beside.parlor\n...\n7\n> fails hang start own\n";
    let scratch = Scratch::new()
        .file("t/a.transcript", test)
        .file("t/b.transcript", test)
        .file("t/beside.parlor", "print 7")
        .file(".data/parlor/own.yaml", "words: [ladder]");
    let run = scratch.run(&["test", "--jobs", "1"]);
    assert!(
        run.status == 0 && !scratch.path("t/s.yaml").exists() && !scratch.path("s.yaml").exists(),
        "{}",
        run.stdout
    );
}

#[test]
fn blessing_changes_only_what_is_stale() {
    let before = "\u{feff}# Keep.\r\n> for n in [10, 2, 3, 4] { print n }\r\n1[..]\r\n# And this.\r\n...\r\n9\r\n\r\n> print '# x'\r\n> nope\r\n! old words";
    let after = "\u{feff}# Keep.\r\n> for n in [10, 2, 3, 4] { print n }\r\n1[..]\r\n# And this.\r\n...\r\n4\r\n\r\n> print '# x'\r\n\\# x\r\n> nope\r\n! unknown command `nope`\r\n";
    let scratch = Scratch::new().file("a.transcript", before);
    assert_eq!(
        (scratch.run(&["test", "--bless"]).status, scratch.read("a.transcript")),
        (0, after.into())
    );
    assert_eq!(scratch.run(&["test"]).status, 0);
}

#[test]
fn blessing_refuses_new_errors_and_false_claims() {
    for text in [
        "> print 1\n2\n> nope\n",
        "> assert 1 == 2\n! something else\n",
        "> fails print 1\n",
        "> print 1\n1\n>assert false\n",
    ] {
        let scratch = Scratch::new().file("a.transcript", text);
        assert_eq!(
            (scratch.run(&["test", "--bless"]).status, scratch.read("a.transcript")),
            (1, text.into())
        );
    }
}

#[test]
fn a_test_that_hangs_fails_at_its_timeout_and_the_rest_still_run() {
    let scratch = Scratch::new()
        .file("a.transcript", "> chess perft 12\n...\n")
        .file("b.transcript", "> print 1\n1\n");
    let report = scratch.run(&["test", "--jobs", "1", "--timeout", "0.5"]).stdout;
    assert!(
        report.contains("a.transcript:1: timed out") && report.ends_with("1 passed, 1 failed\n"),
        "{report}"
    );
}

#[test]
#[cfg(unix)]
fn a_test_that_is_stuck_in_a_read_is_left_behind() {
    let scratch = Scratch::new()
        .file("a.transcript", "> source fifo\n")
        .file("b.transcript", "> print 1\n1\n");
    assert!(
        std::process::Command::new("mkfifo").arg(scratch.path("fifo")).status().unwrap().success()
    );
    assert!(
        scratch
            .run(&["test", "--jobs", "1", "--timeout", "0.5"])
            .stdout
            .ends_with("1 passed, 1 failed\n")
    );
}

#[test]
fn shards_hold_each_file_once_in_well_formed_xml() {
    let scratch = (0..5).fold(Scratch::new(), |scratch, n| {
        scratch.file(&format!("<{n}&>.transcript"), "> print \"]]>\\u{1}\\u{ffff}\"\n")
    });
    let mut names = Vec::new();
    for shard in ["1/3", "2/3", "3/3"] {
        scratch.run(&["test", "--shard", shard, "--junit", "report.xml"]);
        let xml = scratch.read("report.xml");
        let document = roxmltree::Document::parse(&xml).unwrap();
        let failures = document.descendants().filter(|node| node.has_tag_name("failure"));
        names.extend(
            failures.map(|node| node.parent().unwrap().attribute("name").unwrap().to_string()),
        );
    }
    names.sort();
    assert_eq!(names, (0..5).map(|n| format!("<{n}&>.transcript")).collect::<Vec<_>>());
}

#[test]
fn a_recording_passes_as_it_is_wherever_it_is_written() {
    let script = "quiz; hang start words.txt; guess e\nrepeat 2 {\n  cast zap\n}\nchess Ke5\nprint (\nload missing\nprint \"...\\n> ! [..]\"\nsource half.parlor; print \"e\\u{301}\"\nsave saves/s.yaml; seed 5; hang start\nrecord ../tests/r.transcript";
    let spell =
        "spells: [{ name: zap, kind: projectile, effects: [{ effect: damage, amount: 1 }] }]";
    for mode in ["--echo", "--quiet", "--json"] {
        let scratch = Scratch::new()
            .file("play/a.parlor", script)
            .file("play/words.txt", "ladder\nbridge")
            .file("zap.yaml", spell)
            .file("tests/.keep", "")
            .file("play/saves/.keep", "")
            .file("play/half.parlor", "chess e4\nprint (");
        scratch.run(&[mode, "--keep-going", "--load", "zap.yaml", "run", "play/a.parlor"]);
        let (recording, run) =
            (scratch.read("tests/r.transcript"), scratch.run(&["test", "tests"]));
        assert!(
            run.status == 0 && recording.contains("> chess Ke5\n! "),
            "{recording}{}",
            run.stdout
        );
    }
}

#[test]
fn record_warns_of_what_it_cannot_replay() {
    let scratch = Scratch::new().file("essay.txt", "mine");
    scratch.prints("save s.yaml");
    for played in [
        "restore s.yaml; save s.yaml; record r",
        "fails save essay.txt; record r",
        "if true { chess e4; record r }",
    ] {
        assert!(scratch.run(&["-c", played]).stderr.contains("cannot be replayed"), "{played}");
    }
    assert_eq!(
        scratch.run(&["-c", "save t.yaml; restore t.yaml; save t.yaml; record r"]).stderr,
        ""
    );
}

#[test]
fn record_replaces_only_a_recording() {
    let scratch = Scratch::new().file("mine.transcript", "> print 1\n1\n");
    scratch.prints("fails record mine.transcript; record new.transcript; record new.transcript");
    assert_eq!(scratch.read("mine.transcript"), "> print 1\n1\n");
}
