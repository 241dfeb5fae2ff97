//! The reader on loose and hostile text, and the round trip through the writer.

use std::io::Read;

use super::reader::Reader;
use super::record::{Keep, Record};
use super::tags::decode_lines;
use super::window::{SIGHT, Window};
use super::{Tags, is_our_export, write};
use crate::base::interrupt::Interrupt;
use crate::base::progress::Progress;
use crate::base::random::Random;
use crate::content::text::Decoding;
use crate::games::chess::notation::Letters;
use crate::games::chess::tests::random_game;
use crate::games::chess::tree::{Token, Tree};

fn records(input: impl Read) -> Vec<Record> {
    let window = Window::new(input, Interrupt::default(), Progress::new(false, "", 0));
    let mut reader = Reader::new(window, Letters::default());
    std::iter::from_fn(|| reader.next(Keep::Everything).unwrap()).collect()
}

fn tags_of(text: &[u8]) -> Tags {
    let raw = records(text).remove(0).tags;
    Tags::decoded(&raw, raw.iter().map(|tag| std::str::from_utf8(&tag.value).unwrap()))
}

/// Each game's plies, or the line of its fault after a `!`.
fn summary(input: impl Read) -> String {
    let games = records(input).into_iter().map(|record| match record.fault {
        Some(fault) => format!("!{}", fault.line().unwrap()),
        None => record.plies.to_string(),
    });
    games.collect::<Vec<_>>().join(" ")
}

#[test]
fn games_are_told_apart_however_loosely_they_are_written() {
    for (text, wanted) in [
        ("", ""),
        ("{only a note}\n; and another", ""),
        ("1.c4 c5 1/2 1.b3 ½-½ 1 g3 1–0", "2 1 1"),
        ("1. c4 c5\n\n1. b3\n\n1. ... b6", "2 2"),
        ("[Event \"a\"]\n\n[Event \"b\"]\n\n[Site \"c\"] c4", "0 1"),
        ("[Event \"a\"]\n[Event \"again\"]\n\nc4", "1"),
        ("[A \"a\"][B \"b\"] c4 [A \"c\"] b3 b6*", "1 2"),
        ("%skip {\nc4 ; rest (\n c5$1 $14 !? +- ... *", "2"),
        ("c4 (b3 {)} (g3 1-0) junk) c5 {[%clk 0:01]\n[Event \"x\"]\n} *", "2"),
        ("e4 -- e5 d5 exd6 e.p. Z0 *\u{1a}", "6"),
        ("c4 *\n\u{feff}[Event \"b\"]\n1.\u{a0}b3\u{a0}b6 *", "1 2"),
        ("[Variant \"Standard Chess\"] c4 * [Variant \"Chess 960\"] c4 *", "1 1"),
        ("1. e4N e5 2. Nf3N Nc6!N 3. Bc4 Rb8N *", "6"),
        ("[Variant \"From Position\"] c4 * [Variant \"Fischer Random\"] c4 *", "1 1"),
    ] {
        assert_eq!(summary(text.as_bytes()), wanted, "{text}");
    }
}

#[test]
fn a_bad_game_is_reported_at_its_line_and_the_next_is_still_read() {
    for (bad, line) in [
        ("c4\nc4 *", 2),
        ("c4\n\nwhat c5", 3),
        ("c4\n{never closed\nc5 *", 2),
        ("c4\n(b3\nb6 *", 2),
        ("c4 c5\n) *", 2),
        ("c4 c5\n} *", 2),
        ("e4 f6 Qh5\n-- *", 2),
        ("[Event \"a\"]\n[White \"b]\n\nc4 *", 2),
        ("[Event \"a\"]\n[FEN \"8/8 w - -\"]\n\nc4 *", 2),
        ("[FEN \"8/8 w - -\"]\n[Variant \"Horde\"]\n\nc4 *", 2),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let text =
                format!("{bad}\n\n[Event \"next\"]\n\n1. b3 {{fine}} *\n").replace('\n', ending);
            assert_eq!(summary(text.as_bytes()), format!("!{line} 1"), "{text:?}");
        }
    }
}

#[test]
fn a_result_that_cannot_be_read_is_warned_of() {
    let warnings =
        |result| records(format!("[Result \"{result}\"] c4").as_bytes())[0].warnings.len();
    assert_eq!(["2-0", "white", "1-0", "*", "?", ""].map(warnings), [1, 1, 0, 0, 0, 0]);
}

#[test]
fn a_tag_in_a_legacy_encoding_leaves_its_neighbours_in_utf8_alone() {
    let latin2 = Decoding::new(Some(encoding_rs::ISO_8859_2));
    let (text, _) = decode_lines(&["Lékó".as_bytes(), b"Gy\xf5r", b"", b"P\xe9cs"], latin2);
    assert_eq!(text, "Lékó\nGyőr\n\nPécs");
}

#[test]
fn nothing_depends_on_where_the_window_ends() {
    /// Gives a few bytes at a time, as a pipe may.
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..7])
        }
    }
    let long = "word ".repeat(2 * SIGHT);
    let game = "[Event \"a\"]\r\n\r\n1. c4 {x} c5 *\r\n";
    let text = format!("{}c4 {{{long}}} ;{long}\r\nc4 *", game.repeat(5000));
    let wanted = format!("{}!15002", "2 ".repeat(5000));
    assert_eq!(summary(text.as_bytes()), wanted);
    assert_eq!(summary(Trickle(text.as_bytes())), wanted);
}

#[test]
fn any_jumble_of_tokens_is_read_to_its_end_with_every_fault_placed() {
    let pieces =
        "[ ] \" \\ { } ( ) ; % $ * \n \r [FEN\t\" [A\t\"b\"] e4 e5 1. -- O-O é \u{feff} \t";
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let mut random = Random::new(5);
    for _ in 0..2000 {
        let text: String = (0..24).map(|_| *random.pick(&pieces).unwrap()).collect();
        let mut faults = records(text.as_bytes()).into_iter().filter_map(|record| record.fault);
        assert!(faults.all(|fault| fault.line().is_some()), "{text:?}");
    }
}

#[test]
fn an_export_reads_back_as_the_same_game() {
    for game in (0..30).map(random_game) {
        let text = write(&Tree::new(game.clone()), &Tags::default());
        let [record] = &records(text.as_bytes())[..] else { panic!("not one game: {text}") };
        let moves: Vec<_> = game.plies().iter().map(|ply| Token::Move(ply.mv)).collect();
        assert_eq!((&record.start, &record.tokens), (game.start(), &moves));
        assert_eq!((record.verdict, record.is_chess960), (game.verdict(), game.is_chess960()));
        assert!(text.lines().all(|line| line.len() < 80));
        assert!(is_our_export(&text) && !is_our_export(&text.repeat(2)));
    }
}

#[test]
fn tags_are_read_loosely_and_written_strictly() {
    let loose =
        b"[Event \"The \"Open\"\"]\n[Site \"C:\\games\\\"]\n[White \"a\\\"] \\\\b\x1b\"]\n*";
    let tags = tags_of(loose);
    let text = write(&Tree::new(random_game(0)), &tags);
    assert!(
        text.starts_with("[Event \"The \\\"Open\\\"\"]\n[Site \"C:\\\\games\\\\\"]\n"),
        "{text}"
    );
    let again = tags_of(text.as_bytes());
    assert_eq!(again.get("White"), Some("a\"] \\b "));
}
