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
    // On a busy machine the prompt may come back before its save is written.
    assert!((0..500).any(|_| !resumed().is_empty()));
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
    Terminal::open(&scratch, &[]).leave();
    assert_eq!(resumed(), "[\"e4\"]\n  seed 5\n");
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
