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
fn a_test_that_ends_early_or_has_nothing_in_it_fails() {
    let cases = [
        ("a.test.parlor", "assert true\nquit\n# Done.", "quit\nassert true"),
        ("a.test.parlor", "if true { quit 0 }", "quit 3"),
        ("a.test.parlor", "let a = 1", "# Nothing yet.\n"),
        ("a.transcript", "> print 1; quit\n1\n", "> quit; assert true\n"),
        (
            "a.test.parlor",
            "try { chess Ke5 } catch { }",
            "try { chess e4; assert false } catch { }",
        ),
        (
            "a.transcript",
            "> try { fails chess Ke5 } catch { }",
            "> try { fails let a = 1 } catch { }",
        ),
        ("a.test.rhai", "assert(true);", "assert(false);"),
        ("a.test.rhai", "try { throw 1 } catch {}", "try { assert(false) } catch {}"),
        ("a.test.rhai", r#"run("quit");"#, r#"run("quit"); assert(true);"#),
        ("a.test.rhai", r#"run("chess e4; quit")"#, r#"run("quit; assert true")"#),
        ("a.test.rhai", "exit();", "for i in 0..2 { exit(); }"),
        ("a.test.rhai", "exit(0);", "exit(1);"),
        ("a.test.rhai", "assert(true); return;", "return; assert(true);"),
        ("a.test.rhai", "let a = 1;", "// Nothing yet."),
    ];
    for (name, right, wrong) in cases {
        assert_eq!((status(name, right), status(name, wrong)), (0, 1), "{wrong}");
    }
}

#[test]
fn a_file_that_did_not_load_fails_the_test_unless_it_was_expected() {
    let scratch = Scratch::new()
        .file("mod/a.rhai", "effect(")
        .file("mod/b.rhai", r#"word("walnut");"#)
        .file("mod/b.test.rhai", "assert(true);")
        .file("a.test.parlor", "load mod")
        .file("a.test.rhai", r#"run("load mod");"#)
        .file("a.transcript", "> load mod\n...\n")
        .file("b.transcript", "> load mod\n...\n# warning: [..]a.rhai:1: not loaded: [..]\n");
    let report = scratch.run(&["test"]).stdout;
    assert!(report.contains("a.transcript:1: mod/a.rhai:1: not loaded"), "{report}");
    assert!(report.ends_with("\n\n2 passed, 3 failed\n"), "{report}");
    assert_eq!(scratch.run(&["--load", "mod", "test", "mod/b.test.rhai"]).status, 1);
}

#[test]
fn a_write_outside_the_scratch_folder_is_refused_and_cannot_be_hidden() {
    let scratch = Scratch::new();
    let absolute = format!("save '{}'", scratch.path("out.yaml").display());
    let climbing =
        format!("fails save '{}{}'", "../".repeat(30), scratch.path("out.yaml").display());
    for test in ["save ~/out.yaml", "fails save ~/out.yaml", &absolute, &climbing] {
        scratch.write("t/a.test.parlor", test);
        let run = scratch.run(&["test"]);
        assert!(run.status == 1 && run.stdout.contains("scratch folder"), "{test}: {}", run.stdout);
        assert!(!scratch.path("out.yaml").exists(), "{test}");
    }
    scratch.write(
        "t/a.test.parlor",
        "save ../out.yaml; restore ../out.yaml; fails save ~/no/out.yaml",
    );
    assert!(scratch.run(&["test"]).status == 0 && !scratch.path("out.yaml").exists());
}

#[test]
fn a_doubtful_pass_is_a_warning_and_fails_when_strict() {
    let block = "```transcript\n> let a = 1\n```\n";
    let cases = [
        ("a.test.parlor", "fails chess Ke5\nfails chses Ke5", 2, "doubtful_error"),
        ("a.test.parlor", "fails print chess.tunr", 1, "doubtful_error"),
        ("a.test.parlor", "try {\nchses Ke5\n} catch { }", 2, "doubtful_error"),
        ("a.test.parlor", "\nload w.rhai", 2, "script_printed"),
        ("a.transcript", "> chses Ke5\n! [..]\n", 1, "doubtful_error"),
        ("a.transcript", "> assert false\n! [..]\n", 1, "doubtful_error"),
        ("a.transcript", "> chess Ke5; assert false\n! [..]\n", 1, "statements_dropped"),
        ("a.transcript", "> let a = 1\n# warning: gone\n", 1, "missing_warning"),
        ("a.test.rhai", "\ntry { run(`chses Ke5`) } catch {}", 2, "doubtful_error"),
        ("a.test.rhai", "run(`fails chses Ke5`)", 1, "doubtful_error"),
        ("a.test.rhai", "try { run(`chess Ke5; assert false`) } catch {}", 1, "statements_dropped"),
        ("a.md", &format!("{block}```transcipt\n> assert false\n```\n"), 4, "block_not_run"),
        ("a.md", &format!("{block}<details>\n{block}</details>\n"), 5, "block_not_run"),
    ];
    for (name, test, line, code) in cases {
        let scratch =
            Scratch::new().file(name, test).file("w.rhai", r#"print(1); word("walnut");"#);
        let [file, totals] = &scratch.run(&["test", "--json"]).json()[..] else { panic!("{test}") };
        let warning = &file["warnings"][0];
        assert!(warning["line"] == line && warning["code"] == code, "{test}: {file}");
        assert!(totals["ok"] == true && totals["warnings"] == 1, "{test}: {totals}");
        assert_eq!(scratch.run(&["test", "--strict"]).status, 1, "{test}");
    }
    let meant = format!(
        "{block}<!--\n{block}-->\n```typescript\n```\n```transcript\n> fails with unknown_command chses\n> chses\n! unknown [..]\n```"
    );
    assert_eq!(Scratch::new().file("a.md", meant).run(&["test", "--strict"]).status, 0);
}

#[test]
fn warnings_are_shown_under_their_test_and_in_junit() {
    let scratch = Scratch::new().file("a.test.parlor", "fails nope").file("empty/.keep", "");
    let warning = "a.test.parlor:1: warning: `fails` met what may be a typo: unknown command `nope`; if that is meant, write `fails with unknown_command`";
    assert_eq!(
        scratch.run(&["test", "--quiet", "--junit", "r.xml"]).stdout,
        format!("ok      a.test.parlor\n{warning}\n\n1 warning\n1 passed, 0 failed\n")
    );
    assert!(scratch.read("r.xml").contains(&format!("<system-err>{warning}</system-err>")));
    assert_eq!(scratch.run(&["test", "--strict", ".", "empty"]).status, 2);
}

#[test]
fn a_junit_report_replaces_only_another() {
    let test = "> print 1\n1\n";
    let scratch =
        Scratch::new().file("a.transcript", test).file("b.transcript", test).file("r.xml", "");
    let report = |file| scratch.run(&["test", "--junit", file, "b.transcript"]).status;
    assert_eq!([report("r.xml"), report("r.xml"), report("a.transcript")], [0, 0, 1]);
    assert_eq!(scratch.read("a.transcript"), test);
}

#[test]
fn a_timeout_cannot_be_caught_or_slept_through() {
    let scratch = Scratch::new()
        .file("a.test.rhai", r#"try { run("chess perft 12") } catch {}"#)
        .file("b.test.rhai", "sleep(1000);")
        .file("c.test.parlor", "fails chess perft 12");
    let report = scratch.run(&["test", "--jobs", "3", "--timeout", "0.5"]).stdout;
    assert_eq!(report.matches(": timed out").count(), 3, "{report}");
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
    let before = "\u{feff}# Keep.\r\n> for n in [10, 2, 3, 4] { print n }\r\n1[..]\r\n# And this.\r\n...\r\n9\r\n\r\n> print '# x'\r\n> print 1 / 0\r\n! old words";
    let after = "\u{feff}# Keep.\r\n> for n in [10, 2, 3, 4] { print n }\r\n1[..]\r\n# And this.\r\n...\r\n4\r\n\r\n> print '# x'\r\n\\# x\r\n> print 1 / 0\r\n! division by zero\r\n";
    let scratch = Scratch::new().file("a.transcript", before);
    assert_eq!(
        (scratch.run(&["test", "--bless"]).status, scratch.read("a.transcript")),
        (0, after.into())
    );
    assert_eq!(scratch.run(&["test"]).status, 0);
}

#[test]
fn blessing_refuses_errors_that_come_go_or_turn_into_typos() {
    for text in [
        "> print 1\n2\n> nope\n",
        "> assert 1 == 2\n! something else\n",
        "> fails print 1\n",
        "> print 1\n1\n>assert false\n",
        "> print 1\n1\n > assert false\n",
        "> chess e4\n! no pawn can reach e4\n",
        "> chses Ke5\n! the king on e1 cannot reach e5\n",
        "> cast firebal\n! there is not enough mana\n",
        "> print (1\n! division by zero\n",
        "> print 1\n2\n> quit; assert false\n",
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

#[test]
fn bless_keeps_an_assertion_whose_prompt_was_forgotten() {
    let test = "> print 1\n1\nassert 1 == 2\n";
    let scratch = Scratch::new().file("a.transcript", test);
    assert_eq!(scratch.run(&["--json", "test", "--bless"]).json()[0]["ok"], false);
    assert_eq!(scratch.read("a.transcript"), test);
}

#[test]
fn a_file_that_is_nearly_named_as_a_test_is_warned_of() {
    let names = ["a.transcript", "b_test.parlor", "c.transcipt", "helpers.parlor"];
    let scratch = names.iter().fold(Scratch::new(), |it, name| it.file(name, "> print 1\n1\n"));
    let output = scratch.command().arg("test").output().unwrap();
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert_eq!(names.map(|name| warnings.contains(name)), [false, true, true, false]);
}

#[test]
fn a_script_that_fails_is_reported_with_its_way_out() {
    let scratch = Scratch::new().file("a.test.parlor", "let score = 1; print scroe");
    let report = scratch.command().arg("test").output().unwrap().stdout;
    assert!(String::from_utf8(report).unwrap().contains("help: did you mean `score`?"));
}

#[test]
fn a_driver_that_reads_a_field_that_nothing_had_is_warned_of() {
    let sound = r#"let own = #{ mine: 1 }; own.more = 2; let said = run("cast fireball");
        assert(own.mine + own.more + parse_json(`{"n": 1}`).n == 4 && said.events.len > 0);
        assert(state().arena.enemies[0].health != 30);
        let seen = #{}; for event in said.events { seen[event.type] = 1; } assert(seen.cast == 1);
        try { [1][3] } catch (fault) { assert(fault.message != ""); }"#;
    let strictly =
        |script: &str| Scratch::new().file("a.test.rhai", script).run(&["test", "--strict"]);
    let run = strictly(sound);
    assert_eq!(run.status, 0, "{}", run.stdout);
    let run = strictly(&sound.replace("health", "helth"));
    assert!(run.status == 1 && run.stdout.contains("a.test.rhai:3"), "{}", run.stdout);
    assert!(run.stdout.contains("`helth`"), "{}", run.stdout);
}

#[test]
fn a_report_of_failures_is_not_taken_for_content() {
    let scratch = Scratch::new().file("a.transcript", "> print 1\n2\n> print 3\n4\n");
    scratch.write("b.transcript", scratch.read("a.transcript"));
    assert_eq!(scratch.run(&["test", "--junit", "r.xml"]).status, 1);
    assert_eq!(scratch.run(&["-c", "quiz start r.xml --practice"]).status, 1);
}
