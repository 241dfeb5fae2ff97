//! The prompt, through a real pseudo-terminal.

use rexpect::process::Signal;
use rexpect::session::{Options, PtySession, spawn_with_options};

use crate::support::Scratch;

/// What the line editor sends once it is ready for keys: the switch for bracketed paste.
const READY: &str = "\x1b[?2004h";

struct Terminal(PtySession);

impl Terminal {
    fn open(scratch: &Scratch, arguments: &[&str]) -> Self {
        let mut command = scratch.command();
        command.args(arguments).env("NO_COLOR", "1");
        let mut terminal =
            Self(spawn_with_options(command, Options::new().timeout_ms(Some(60_000))).unwrap());
        terminal.wait_for(READY);
        terminal
    }

    /// A prompt that follows one earlier prompt for each of these lines.
    fn after(scratch: &Scratch, lines: &[&str]) -> Self {
        for line in lines {
            let mut terminal = Self::open(scratch, &[]);
            terminal.enter(line);
            terminal.leave();
        }
        Self::open(scratch, &[])
    }

    fn wait_for(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    /// Types keys and Enter, and gives what was shown before the next prompt.
    fn enter(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}\r"));
        self.wait_for("\x1b[?2004l");
        self.wait_for(READY).trim().replace("\r\n", "\n")
    }

    fn leave(mut self) {
        self.press("\x04");
        self.0.exp_eof().unwrap();
    }
}

#[test]
fn the_prompt_shows_the_game_in_hand_and_takes_its_short_forms() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.wait_for("parlor> ");
    terminal.enter("chess e4");
    terminal.wait_for("chess black> ");
    assert!(terminal.enter("Ke5; print 77 + 1").contains("error: "));
    assert_eq!(terminal.enter("e5; print 1").lines().last(), Some("1"));
    terminal.leave();
}

#[test]
fn tab_completes_commands_moves_options_paths_and_state() {
    let scratch = Scratch::new().file("my scripts/hello.parlor", "print 'hi there'");
    let mut terminal = Terminal::open(&scratch, &[]);
    assert_eq!(terminal.enter("sour\tmy\the\t"), "hi there");
    terminal.enter("che\tsta\t");
    terminal.enter("Nh\t");
    assert_eq!(terminal.enter("print ches\t.mov\t"), r#"["Nh3"]"#);
    terminal.enter("quiz start --lad\tuk; cast fireb\t");
    assert_eq!(terminal.enter("print [quiz.status, arena.status]"), r#"["asking","fighting"]"#);
    terminal.leave();
}

#[test]
fn a_block_may_span_lines_and_a_pasted_script_runs_whole() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    assert_eq!(terminal.enter("repeat 2 {\rprint 5\r}"), "5\n5");
    assert_eq!(
        terminal.enter("\x1b[200~let a = 6\rif true {\r  print a\r}\rprint 7\x1b[201~"),
        "6\n7"
    );
    terminal.leave();
}

#[test]
fn ctrl_c_cancels_a_command_and_leaves_the_games() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("chess e4");
    terminal.press("print 41 + 1; chess perft 12\r");
    terminal.wait_for("42");
    terminal.press("\x03");
    terminal.wait_for("cancelled");
    terminal.wait_for(READY);
    terminal.press("half a line\x03");
    terminal.wait_for(READY);
    assert_eq!(terminal.enter("print chess.moves"), r#"["e4"]"#);
    terminal.leave();
}

#[test]
fn ctrl_c_stops_the_reading_of_a_file_and_loads_nothing() {
    let scratch =
        Scratch::new().file("big.yaml", format!("words:\n{}", "- otter\n".repeat(2_000_000)));
    let mut terminal = Terminal::open(&scratch, &[]);
    for command in ["load", "hang start", "restore"] {
        terminal.press(&format!("print 41 + 1; {command} big.yaml\r"));
        terminal.wait_for("42");
        terminal.press("\x03");
        terminal.wait_for("cancelled");
        terminal.wait_for(READY);
    }
    assert!(!terminal.enter("hang lists").contains("big"));
    terminal.leave();
}

#[test]
fn two_prompts_share_their_history_and_keep_their_own_saves() {
    let scratch = Scratch::new();
    let (mut first, mut second) = (Terminal::open(&scratch, &[]), Terminal::open(&scratch, &[]));
    first.enter("chess e4");
    second.enter("chess d4");
    first.enter("e5");
    first.leave();
    second.leave();
    let history = scratch.read(".state/parlor/history");
    assert_eq!(history.lines().skip(1).collect::<Vec<_>>(), ["chess e4", "chess d4", "e5"]);
    assert_eq!(std::fs::read_dir(scratch.path(".state/parlor")).unwrap().count(), 3);
}

#[test]
fn resume_goes_on_after_a_kill_and_outranks_the_seed() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &["--seed", "5"]);
    terminal.enter("chess e4");
    let resumed =
        || scratch.run(&["--resume", "--seed", "6", "-c", "print chess.moves; seed"]).stdout;
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
    Terminal::open(&scratch, &[]).leave();
    assert_eq!(resumed(), "[\"e4\"]\n  seed 5\n");
}

#[test]
fn resume_finds_one_game_behind_later_saves_and_goes_further_back_each_time() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::after(&scratch, &["chess e4", "chess d4", "hang e"]);
    let mut after = |command: &str| {
        terminal.enter(command);
        terminal.enter("print [hang.status, chess.moves]")
    };
    assert_eq!(after("chess c4; resign; resume"), r#"["playing",[]]"#);
    assert_eq!(after("resume chess"), r#"["playing",["d4"]]"#);
    assert_eq!(after("resume Chess"), r#"["playing",["e4"]]"#);
    assert_eq!(after("resume chess"), r#"["playing",["c4"]]"#);
    assert_eq!(after("fails with autosave resume chess"), r#"["playing",["c4"]]"#);
    terminal.leave();
}

#[test]
fn resume_keeps_a_game_that_is_aside_but_no_copy_of_what_it_brought() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::after(&scratch, &["chess c4", "chess d4"]);
    terminal.enter("resume");
    terminal.enter("resume");
    assert_eq!(saved_files(&scratch).len(), 3);
    terminal.enter("chess start; e4; recall; resume chess; resume chess; resume chess; recall");
    assert_eq!(terminal.enter("print chess.moves"), r#"["e4"]"#);
    terminal.leave();
}

#[test]
fn a_pasted_game_draws_one_error_and_the_way_out() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    let shown = terminal.enter("\x1b[200~[Event \"a\"]\r[Site \"b\"]\r\r1. e4 *\x1b[201~");
    assert!(shown.matches("error:").count() == 1 && shown.contains("`chess import`"), "{shown}");
    terminal.leave();
}

#[test]
fn what_a_line_has_shown_outlives_a_kill_while_the_line_still_runs() {
    for (line, shown, state, expected) in [
        ("chess e4; print 41 + 1; chess perft 7", "42", "chess.moves", "[\"e4\"]\n"),
        // The first frame of the animation is taken off the screen again.
        ("cast fireball", "\x1b[A", "arena.turn", "2\n"),
    ] {
        let scratch = Scratch::new();
        let mut terminal = Terminal::open(&scratch, &[]);
        terminal.press(&format!("{line}\r"));
        terminal.wait_for("\x1b[?2004l");
        terminal.wait_for(shown);
        terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
        assert_eq!(scratch.run(&["--resume", "-c", &format!("print {state}")]).stdout, expected);
    }
}

#[test]
fn a_failed_automatic_save_is_reported_once_and_play_goes_on() {
    let scratch = Scratch::new().file(".state", "not a folder");
    let mut terminal = Terminal::open(&scratch, &[]);
    let mut shown =
        ["chess e4", "e5", "print chess.moves"].map(|line| terminal.enter(line)).concat();
    terminal.press("\x04");
    shown += &terminal.0.exp_eof().unwrap();
    assert!(
        shown.matches("automatic save failed").count() == 1 && shown.contains(r#"["e4","e5"]"#),
        "{shown}"
    );
}

#[test]
fn a_secret_word_is_neither_shown_nor_remembered() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("hang start --ask");
    let shown = ["walnut", "It cracks"].map(|line| terminal.enter(line)).concat();
    assert!(!shown.contains("cracks") && terminal.enter("clue").contains("It cracks"));
    assert_eq!(terminal.enter("print hang.pattern"), "w____t");
    assert!(terminal.enter("record r.transcript").contains("--ask"));
    terminal.leave();
    assert!(!shown.contains("waln") && !scratch.read(".state/parlor/history").contains("walnut"));
}

/// The files of the state folder, apart from the history, with their sizes.
fn saved_files(scratch: &Scratch) -> Vec<(std::path::PathBuf, std::fs::Metadata)> {
    let entries = std::fs::read_dir(scratch.path(".state/parlor")).unwrap().flatten();
    let saves = entries.filter(|entry| entry.file_name() != "history");
    let mut files: Vec<_> = saves.map(|it| (it.path(), it.metadata().unwrap())).collect();
    files.sort_by_key(|(_, metadata)| metadata.len());
    files
}

#[test]
fn a_large_list_is_saved_once_and_in_private_and_no_move_that_was_shown_is_lost() {
    use std::os::unix::fs::MetadataExt;

    let word = |n: u32| [1, 26, 676].map(|unit| char::from(b'a' + (n / unit % 26) as u8));
    let words: Vec<_> = (0..15_000).map(|n| format!("x{}z", String::from_iter(word(n)))).collect();
    let scratch = Scratch::new().file("w.txt", words.join("\n"));
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("hang start; let v = 'a'; repeat 17 { let v = v + v }");
    terminal.enter("let v = v + 'b'; hang start w.txt");
    let before = saved_files(&scratch);
    terminal.enter("chess e4");
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();

    let after = saved_files(&scratch);
    let is_rewritten = before.iter().zip(&after).map(|(old, new)| old.1.ino() != new.1.ino());
    assert_eq!(is_rewritten.collect::<Vec<_>>(), [true, false, false]);
    assert!(after[0].1.len() < 4000 && after.iter().all(|(_, it)| it.mode() & 0o777 == 0o600));
    assert_eq!(scratch.path(".state/parlor").metadata().unwrap().mode() & 0o777, 0o700);
    let resume =
        || scratch.run(&["--resume", "-c", "print [chess.moves, len(hang.pattern), len(v)]"]);
    assert_eq!(resume().stdout, "[[\"e4\"],5,131073]\n");
    std::fs::write(&after[1].0, "\"otter\"").unwrap();
    assert!(resume().stderr.contains("is missing or has changed"));
}

#[test]
fn many_spells_and_defs_are_saved_apart_from_the_moves() {
    let lines = |line: fn(usize) -> String| (0..1500).map(line).collect::<String>();
    let scratch = Scratch::new()
        .file("a.csv", lines(|it| format!("s{it};self;;;;Heal-5\n")))
        .file("a.parlor", lines(|it| format!("def d{it} {{ print {it} }}\n")));
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("load a.csv; source a.parlor; arena start practice");
    terminal.enter("wait");
    terminal.leave();
    let sizes: Vec<u64> = saved_files(&scratch).iter().map(|(_, file)| file.len()).collect();
    assert!(sizes.len() == 3 && sizes[0] < 40_000, "{sizes:?}");
    let resumed = scratch.run(&["--resume", "--quiet", "-c", "cast s1499; d1499"]);
    assert_eq!(resumed.stdout, "1499\n", "{}", resumed.stderr);
}

#[test]
fn a_secret_word_is_hidden_where_there_is_no_line_editing() {
    for name in ["dumb", "EMACS", "cons25"] {
        let scratch = Scratch::new();
        let mut shell = std::process::Command::new("sh");
        let script = r#"stty echo; "$0" -c 'hang start --ask; clue' && echo again; read line"#;
        shell.args(["-c", script, env!("CARGO_BIN_EXE_parlor")]);
        shell.env("TERM", name).env("NO_COLOR", "1").env("XDG_DATA_HOME", scratch.path(".data"));
        let options = Options::new().timeout_ms(Some(60_000));
        let mut terminal = Terminal(spawn_with_options(shell, options).unwrap());
        terminal.wait_for("Secret word: ");
        terminal.press("walnut\r");
        let shown = terminal.wait_for("for none: ");
        terminal.press("It cracks\r");
        let shown = shown + terminal.wait_for("Clue: It cracks").as_str();
        assert!(
            shown.contains("w _ _ _ _ t") && !shown.contains("waln") && !shown.contains("cracks")
        );
        terminal.wait_for("again");
        terminal.press("echoed\r");
        terminal.wait_for("echoed");
    }
}

#[test]
fn a_deadline_falls_by_itself_and_leaves_the_line_that_is_being_typed() {
    let scratch = Scratch::new().file("q.csv", "Question,A,B,Answer\nSky?,blue,red,A\n");
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("quiz start q.csv --class Ann --time 1s");
    terminal.press("print 40 +");
    terminal.wait_for("no one was right");
    assert_eq!(terminal.enter(" 2"), "42");
    terminal.enter("record timed.transcript");
    terminal.leave();
    assert!(scratch.read("timed.transcript").contains("> elapse "));
    assert_eq!(scratch.run(&["test", "timed.transcript"]).status, 0);
}

#[test]
fn a_hosts_prompt_tells_of_a_join_and_leaves_the_line_that_is_being_typed() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &["host", "--bind", "127.0.0.1", "--port", "0"]);
    let roll = terminal.enter("room");
    let phone = crate::room::client::Phone::at(roll.split("Join at ").nth(1).unwrap());
    terminal.press("print room.");
    terminal.wait_for("print room.");
    assert_eq!(phone.post("/join", &[("name", "Ann")]).status, 303);
    terminal.wait_for("Ann joined.");
    assert_eq!(terminal.enter("people"), r#"["Ann"]"#);
    terminal.leave();
}

#[test]
fn arrows_step_through_a_game_on_an_empty_line_and_move_the_cursor_on_any_other() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("chess e4 e5 Nf3");
    for arrow in ["\x1b[D", "\x1b[D", "\x1b[C"] {
        terminal.press(arrow);
        terminal.wait_for(READY);
    }
    assert_eq!(terminal.enter("print chess.py\x1b[Dl"), "2");
    terminal.leave();
}

#[test]
fn ctrl_c_stops_a_review_or_a_match_and_leaves_the_game_as_it_was() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("chess f3 e5 g4 Qh4; prev; comment Oh");
    let before = terminal.enter("export; print chess.ply");
    for command in ["review --nodes 1000000000", "chess match 8 8 --pgn m.pgn"] {
        terminal.press(&format!("print 41 + 1; {command}\r"));
        terminal.wait_for("42");
        terminal.press("\x03");
        terminal.wait_for("cancelled");
        terminal.wait_for(READY);
        assert_eq!(terminal.enter("export; print chess.ply"), before);
    }
    assert!(!scratch.path("m.pgn").exists());
    terminal.leave();
}

#[test]
fn a_flag_falls_without_a_key_being_pressed() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.press("chess start --clock 1+0; chess e4 e5; elapse 59500ms\r");
    terminal.wait_for("White ran out of time");
    assert_eq!(terminal.enter("print chess.reason"), "timeout");
    terminal.leave();
}

#[test]
fn enter_alone_goes_on_to_the_next_question_but_never_answers_one() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.enter("quiz start --teams Red,Blue");
    assert_eq!(terminal.enter(""), "");
    terminal.enter("1");
    assert!(terminal.enter("").starts_with("Blue"));
    terminal.leave();
}
