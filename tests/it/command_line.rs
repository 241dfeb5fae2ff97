//! The ways in, their flags and exit codes, and what programs read from them.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::Scratch;

const HEADLINES: &str = "quiz answer 2\nhang guess abc\nchess Nf3\ncast fireball\n";

#[test]
fn every_way_in_gives_the_same_bytes_however_the_script_was_saved() {
    let utf16: Vec<u8> =
        format!("\u{feff}{HEADLINES}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let scratch = Scratch::new()
        .file("windows.parlor", format!("\u{feff}{}", HEADLINES.replace('\n', "\r\n")))
        .file("wide.parlor", utf16);
    let wanted = scratch.run(&["--seed", "9", "-c", HEADLINES]);
    assert!(wanted.status == 0 && wanted.stdout.contains("Nf3"), "{}", wanted.stderr);
    assert_eq!(scratch.feed(&["--seed", "9"], HEADLINES).stdout, wanted.stdout);
    assert_eq!(scratch.run(&["run", "windows.parlor", "--seed", "9"]).stdout, wanted.stdout);
    assert_eq!(scratch.run(&["--seed=9", "run", "wide.parlor"]).stdout, wanted.stdout);
}

#[test]
fn an_error_names_its_place_its_cause_and_the_way_out() {
    let run =
        Scratch::new().file("a.parlor", "print 1\n  prnit 2\nprint 3\n").run(&["run", "a.parlor"]);
    let report = "error: unknown command `prnit`\n --> a.parlor:2:3\n  |\n2 |   prnit 2\n  |   ^^^^^\n  = help: did you mean `print`?\n";
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (1, "1\n", report));
}

#[test]
fn common_slips_get_their_own_way_out() {
    let cases = [
        ("chess start vs 3", "`--vs LEVEL`"),
        ("quiz start general, family", "after the comma"),
        ("cast heal; e4", "`chess e4`"),
        ("undo", "`chess undo`"),
        ("chess import club.pgn 2", "`--game 2`"),
        ("cast heal; walk left", "arena takes"),
        ("hang start --players Al,Bo Wu", r#"`--players "Al,Bo Wu"`"#),
        ("quiz start --class Al,Bo Wu", r#"`--class "Al,Bo Wu"`"#),
        ("chess comment my #1 choice", "put the text in quotes"),
        ("resume ches", "did you mean `chess`?"),
        ("help relic", "`help modding`"),
    ];
    for (commands, help) in cases {
        let stderr = Scratch::new().run(&["-c", commands]).stderr;
        assert!(stderr.contains(help), "{stderr}");
    }
}

#[test]
fn an_option_that_a_subcommand_has_no_use_for_is_warned_of_and_left_out_of_its_help() {
    let scratch = Scratch::new();
    for arguments in [["--load", "x", "uci"], ["uci", "--load", "x"]] {
        let run = scratch.feed(&arguments, "isready\n");
        assert_eq!((run.status, &*run.stdout), (0, "readyok\n"));
        assert!(run.stderr.contains("`--load` has no effect on `parlor uci`"), "{}", run.stderr);
    }
    assert_eq!(scratch.run(&["pipe", "--json", "--seed", "1"]).stderr, "");
    let lists_load = |subcommand| scratch.run(&[subcommand, "--help"]).stdout.contains("--load");
    assert_eq!(["uci", "run"].map(lists_load), [false, true]);
}

#[test]
fn what_people_say_is_a_command_unless_it_names_their_own_content() {
    let scratch = Scratch::new().file("game.txt", "otter");
    let said = "quiz; Ask the Audience; phone a friend; walk away; print quiz.status
        new game; chess e4; take back; offer a draw; print [quiz.status, chess.moves, chess.over]
        load game.txt; hang new game; solve otter; print hang.status";
    assert_eq!(scratch.prints(said), "walked\n[\"asking\",[],true]\nwon");
}

#[test]
fn a_file_that_is_called_game_outranks_the_phrase() {
    let scratch = Scratch::new().file("game", "otter");
    assert_eq!(scratch.prints("hang new game; solve otter; print hang.status"), "won");
}

#[test]
fn a_junit_report_gets_its_folder_made() {
    let scratch = Scratch::new().file("a.test.parlor", "assert true");
    assert_eq!(scratch.run(&["test", "--junit", "out/ci/r.xml"]).status, 0);
    assert!(scratch.read("out/ci/r.xml").contains("a.test.parlor"));
}

#[test]
fn keep_going_abandons_only_the_top_level_statement() {
    let script = "repeat 2 { print 1; print 1 / 0; print 2 }; print 3\nif true {\nprint (\nprint 4\n}\nprint 5";
    let run = Scratch::new().feed(&["--keep-going"], script);
    assert_eq!((run.status, &*run.stdout), (1, "1\n3\n5\n"));
}

#[test]
fn bad_usage_and_unreadable_scripts_exit_with_two_before_anything_runs() {
    let scratch = Scratch::new().file("a.parlor", "print 1");
    for arguments in [
        &["run", "a.parlor", "missing.parlor"][..],
        &["run", "."],
        &["--seed", "-1"],
        &["-c", "quit", "pipe"],
    ] {
        let run = scratch.run(arguments);
        assert_eq!((run.status, &*run.stdout), (2, ""), "{arguments:?}");
    }
}

#[test]
fn scripts_share_a_console_and_read_beside_themselves() {
    let scratch = Scratch::new()
        .file("lib/defs.parlor", "#!/usr/bin/env -S parlor run\ndef greet { source hello.parlor }")
        .file("lib/hello.parlor", "print 'hello'")
        .file("main.parlor", "greet; quit; print 'never'");
    assert_eq!(
        scratch.run(&["run", "lib/defs.parlor", "main.parlor", "main.parlor"]).stdout,
        "hello\n"
    );
    assert_eq!(scratch.prints("source ~/lib/hello.parlor"), "hello");
}

#[test]
fn echo_colour_and_ascii_change_only_how_replies_look() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.run(&["--echo", "-c", "repeat 2 { print 1 }"]).stdout,
        "> print 1\n1\n> print 1\n1\n"
    );
    assert!(scratch.run(&["--color", "always", "-c", "help"]).stdout.contains('\u{1b}'));
    let plain = scratch
        .run(&[
            "--ascii",
            "--seed",
            "1",
            "-c",
            "hang guess abc; chess Nf3; cast fireball; quiz; quiz audience",
        ])
        .stdout;
    assert!(plain.is_ascii() && !plain.contains('\u{1b}'), "{plain}");
}

#[test]
fn json_has_one_object_for_each_command_and_none_for_the_rest() {
    let script = "let n = 2\ndef f { print null }\nrepeat n { f }\nfails chess Ke5\nchess e4\nlet n = [1][n]";
    let replies = Scratch::new().feed(&["--json"], script).json();
    assert_eq!(replies.len(), 5);
    assert_eq!(
        replies[0],
        json!({ "ok": true, "command": "print null", "text": "null", "value": null })
    );
    assert_eq!(
        (&replies[2]["ok"], &replies[2]["events"][0]["code"]),
        (&json!(true), &json!("illegal_move"))
    );
    assert_eq!(
        (&replies[3]["state"]["chess"]["turn"], replies[3].get("value")),
        (&json!("black"), None)
    );
    let error = &replies[4]["error"];
    assert_eq!(
        [&error["code"], &error["file"], &error["line"], &error["column"]],
        [&json!("out_of_range"), &json!("-"), &json!(6), &json!(13)]
    );
}

#[test]
fn a_pipe_gives_one_line_for_each_and_runs_nothing_of_a_malformed_one() {
    let run = Scratch::new().feed(&["pipe"], b"print 1; print 2\r\n\nchess e4; print (\nif true {\nn\0pe\r; print 3\n\xff\xfe?\nprint chess.status");
    let answers = run.json();
    let shapes: Vec<_> = answers
        .iter()
        .map(|answer| (answer["ok"] == true, answer["replies"].as_array().unwrap().len()))
        .collect();
    assert_eq!(
        shapes,
        [(true, 2), (true, 0), (false, 1), (false, 1), (false, 1), (false, 1), (true, 1)]
    );
    assert_eq!((run.status, &answers[6]["replies"][0]["value"]), (0, &json!("idle")));
}

#[test]
fn a_program_can_converse_over_pipes_and_hang_up() {
    for arguments in [&["pipe"][..], &["--json"], &[]] {
        let scratch = Scratch::new();
        let mut command = scratch.command();
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for number in [41, 42] {
            writeln!(input, "print {number} * 10").unwrap();
            assert!(answers.next().unwrap().unwrap().contains(&format!("{number}0")));
        }
        drop(answers);
        while writeln!(input, "print 1").is_ok() {}
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let scratch = Scratch::new();
    let ended = scratch
        .command()
        .args(["-c", "print 1"])
        .stdout(std::fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert!(
        ended.status.code() == Some(1)
            && String::from_utf8_lossy(&ended.stderr).contains("no space left")
    );
    assert!(scratch.run(&["-c", "save /dev/full --force"]).stderr.contains("no space left"));
}

#[test]
fn a_driver_plays_catches_refusals_and_fails_on_those_it_does_not() {
    let driver = "let reply = run(\"chess e4; chess e5\");\nprint(reply.state.chess.turn);\ntry { run(\"Ke3\"); } catch (why) { print(why.len > 5); }\nprint(state().chess.moves);\nrun(\"Ke3\");";
    let run = Scratch::new().file("play.rhai", driver).run(&["--quiet", "run", "play.rhai"]);
    assert_eq!((run.status, &*run.stdout), (1, "white\ntrue\n[\"e4\", \"e5\"]\n"));
    assert!(run.stderr.contains("play.rhai:5"), "{}", run.stderr);
    let quitter = Scratch::new()
        .file("q.rhai", "loop { try { run(\"quit\"); } catch {} }")
        .run(&["run", "q.rhai"]);
    assert_eq!((quitter.status, &*quitter.stderr), (0, ""));
}

#[test]
fn check_finds_every_syntax_error_and_runs_nothing() {
    let scratch = Scratch::new()
        .file("a.parlor", "save made.yaml\nprint (\nchess e4\nrepeat 2 {\n")
        .file("d.rhai", "#!/bin/parlor\nrun(\"save made.yaml\");");
    let run = scratch.run(&["check", "--json", "a.parlor", "d.rhai"]);
    let lines = |file: usize| {
        run.json()[file]["errors"]
            .as_array()
            .unwrap()
            .iter()
            .map(|error| error["line"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!((run.status, lines(0), lines(1)), (1, vec![json!(2), json!(4)], vec![]));
    assert!(!scratch.path("made.yaml").exists());
}

#[test]
fn the_shipped_content_checks_clean() {
    let run = Scratch::new().run(&["check", concat!(env!("CARGO_MANIFEST_DIR"), "/scripts")]);
    assert_eq!((run.status, &*run.stderr), (0, ""));
}

#[test]
fn shells_get_a_completion_script() {
    assert!(Scratch::new().run(&["completions", "bash"]).stdout.contains("--keep-going"));
}
