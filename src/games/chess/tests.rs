//! Properties of the rules and the notations together, over seeded random games.

use cozy_chess::{BitBoard, Board, Move, Piece, Square};

use super::notation::{self, San, Uci, Word, fen};
use super::rules::{Ending, Match, Position, Wing, legal_moves, perft};
use super::save::Saved;
use super::table::Table;
use crate::base::diagnostic::Fault;
use crate::base::interrupt::{Cancelled, Interrupt};
use crate::base::random::Random;

/// A game of random moves, to its end or for 200 plies. Odd seeds play Chess960.
pub(super) fn random_game(seed: u64) -> Match {
    let mut random = Random::new(seed);
    let is_chess960 = seed % 2 == 1;
    let number = if is_chess960 { random.below(960) as u32 } else { 518 };
    let mut game = Match::new(Position::chess960(number), is_chess960);
    while game.outcome().is_none() && game.length() < 200 {
        let board = game.position().board();
        let moves = legal_moves(board, BitBoard::FULL);
        let castling = moves.iter().find(|&&mv| Wing::of(board, mv).is_some());
        game.push(castling.filter(|_| random.chance(50)).or(random.pick(&moves)).copied());
    }
    game
}

fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games)
        .flat_map(|seed| random_game(seed).plies().into_iter().cloned().collect::<Vec<_>>())
        .map(|ply| ply.before)
}

fn read(board: &Board, text: &str) -> Result<Move, notation::Refusal> {
    match notation::word(text.as_bytes()) {
        Some(Word::Move(written)) => notation::resolve(board, written),
        other => panic!("{text} was read as {other:?}"),
    }
}

fn spellings(position: &Position, mv: Move) -> Vec<String> {
    let board = position.board();
    let san = San::of(board, Some(mv)).to_string();
    let uci = Uci::of(board, Some(mv), position.needs_chess960()).to_string();
    let figurines = [("K", "♔"), ("Q", "♛"), ("R", "♖"), ("B", "♝"), ("N", "♘")];
    let mut spellings = vec![
        format!("12...{san}!?"),
        san.replace(['x', '=', '+', '#'], "").replace('O', "0"),
        figurines
            .iter()
            .fold(san.clone(), |text, (letter, figurine)| text.replace(letter, figurine)),
        format!("{}-{}", &uci[..2], &uci[2..]),
        format!("{}{uci}", board.piece_on(mv.from).unwrap()).replace('p', "P"),
        uci.to_uppercase(),
        uci,
    ];
    // Without its case, a bishop's move may be a pawn's too.
    if !san.starts_with('B') {
        spellings.extend([san.to_lowercase(), san.to_uppercase()]);
    }
    spellings.push(san);
    spellings
}

#[test]
fn every_legal_move_survives_each_spelling() {
    for position in positions(10) {
        for mv in legal_moves(position.board(), BitBoard::FULL) {
            for text in spellings(&position, mv) {
                assert_eq!(read(position.board(), &text).ok(), Some(mv), "{text} in {position}");
            }
        }
    }
}

#[test]
fn the_quick_list_of_moves_names_each_as_playing_it_would() {
    let special = [
        "5k2/8/8/8/8/8/8/4K2R w K -",
        "8/8/8/k2pP2R/8/8/8/4K3 w - d6",
        "8/8/k7/8/2pP4/8/8/K4B2 b - d3",
        "k7/8/8/3pP3/8/8/6B1/4K3 w - d6",
    ];
    for position in positions(20).chain(special.map(|text| fen::read(text).unwrap())) {
        let board = position.board();
        let name = |mv| San::of(board, Some(mv)).to_string();
        let mut names: Vec<String> =
            legal_moves(board, BitBoard::FULL).into_iter().map(name).collect();
        names.sort();
        assert_eq!(notation::legal_sans(board, BitBoard::FULL), names, "{position}");
    }
}

#[test]
fn a_side_can_mate_unless_no_play_at_all_would_let_it() {
    for (men, can_mate) in [
        ("8/8/8/8/8/8/r7", false),
        ("N7/8/8/8/8/8/8", false),
        ("N7/8/8/8/8/8/q7", false),
        ("N7/8/8/8/8/8/r7", true),
        ("NN6/8/8/8/8/8/8", true),
        ("B7/8/8/8/8/8/r7", false),
        ("B7/8/8/8/8/8/b7", false),
        ("B7/8/8/8/8/8/1b6", true),
        ("B7/8/8/8/8/8/p7", true),
        ("8/P7/8/8/8/8/8", true),
    ] {
        let position = fen::read(&format!("{men}/4K1k1 w - -")).unwrap();
        assert_eq!(position.can_mate(position.turn()), can_mate, "{men}");
    }
}

#[test]
fn any_written_move_is_legal_or_refused_with_a_way_out() {
    for position in positions(6).step_by(9) {
        for (piece, to) in
            Piece::ALL.into_iter().flat_map(|piece| Square::ALL.map(|to| (piece, to)))
        {
            match read(position.board(), &format!("{piece}{to}")) {
                Ok(mv) => assert!(position.board().is_legal(mv), "{piece}{to} in {position}"),
                Err(refusal) => assert!(!refusal.help().unwrap().contains("nothing"), "{position}"),
            }
        }
    }
}

#[test]
fn a_fen_reads_back_as_the_same_position() {
    for position in positions(20) {
        let again = fen::read(&position.to_string()).unwrap();
        assert_eq!((again.to_string(), again.key()), (position.to_string(), position.key()));
    }
}

#[test]
fn a_damaged_fen_is_refused_or_can_be_played_on() {
    let mut random = Random::new(7);
    for position in positions(30) {
        let mut text = position.to_string().into_bytes();
        let place = random.below(text.len());
        text[place] = *random.pick(b"KkQqRrPpNbAh1368 /-w").unwrap();
        if let Ok(position) = fen::read(&String::from_utf8(text).unwrap()) {
            assert!(perft(position.board(), 2, &Interrupt::default()).is_ok());
        }
    }
}

#[test]
fn undo_restores_the_position_and_the_captures() {
    for mut game in (0..20).map(random_game) {
        for ply in game.clone().plies_back() {
            game.undo().unwrap();
            assert_eq!((game.position(), game.outcome()), (&ply.before, None));
        }
        assert_eq!(game.taken_by(game.position().turn()).count(), 0);
        assert!(game.undo().is_err());
    }
}

#[test]
fn a_save_restores_the_same_state() {
    for (seed, mut game) in (0..12).map(|seed| (seed, random_game(seed))) {
        let _ = game.end(if seed % 3 == 0 {
            Ending::Drawn
        } else {
            Ending::Resigned(game.position().turn())
        });
        let table = Table::new(game);
        let json = serde_json::to_value(Saved::of(&table)).unwrap();
        let restored = serde_json::from_value::<Saved>(json).unwrap().replay().unwrap();
        let state = |table: &Table| {
            (
                serde_json::json!(table.history()),
                table.game().position().clone(),
                table.game().outcome(),
            )
        };
        assert_eq!(state(&restored), state(&table));
    }
}

#[test]
fn a_save_that_could_not_have_been_played_is_refused() {
    let restore = |field: &str, value: &str| {
        let mut json =
            serde_json::to_value(Saved::of(&Table::new(Match::new(Position::standard(), false))))
                .unwrap();
        json["moves"] = serde_json::json!(["f2f3", "e7e5", "g2g4", "d8h4"]);
        json[field] = serde_json::from_str(value).unwrap();
        serde_json::from_value::<Saved>(json).ok().and_then(|saved| saved.replay().ok())
    };
    assert!(restore("bottom", r#""black""#).is_some());
    for (field, value) in [
        ("moves", r#"["e2e5"]"#),
        ("moves", r#"["e2e4k"]"#),
        ("moves", r#"["é2e4"]"#),
        ("moves", r#"["e2e4", "f7f6", "d1h5", "--"]"#),
        ("start", r#""8/8/8/8/8/8/8/Kk6 w - - 0 1""#),
        ("ending", r#""drawn""#),
        ("ending", r#"{"recorded": "1-0"}"#),
        ("tags", r#"[["White \"x\"]\n[Black", "y"]]"#),
        ("tags", r#"[["FEN", "8/8"]]"#),
        ("clock", "3"),
        ("clock", r#"{"base": 1, "increment": 0, "left": [1, 1], "running": ["white", 0]}"#),
        ("moves", r#"["(", "e2e4", ")"]"#),
        ("moves", r#"["e2e4", "(", "d2d4"]"#),
        ("moves", r#"["e2e4", {"end": "drawn"}, "e7e5"]"#),
        ("cursor", r#"{"ply": 5, "turns": []}"#),
        ("cursor", r#"{"ply": 2, "turns": [[1, 1]]}"#),
    ] {
        assert!(restore(field, value).is_none(), "{field}: {value}");
    }
}

#[test]
fn a_saved_computer_has_a_level_and_is_not_waited_for() {
    let restores = |side: &str, level: u8| {
        let mut json =
            serde_json::to_value(Saved::of(&Table::new(Match::new(Position::standard(), false))))
                .unwrap();
        json["computer"] = serde_json::json!({"side": side, "level": level});
        serde_json::from_value::<Saved>(json).is_ok_and(|saved| saved.replay().is_ok())
    };
    assert!(restores("black", 8));
    assert!(!restores("black", 0) && !restores("black", 9) && !restores("white", 8));
}

/// Stockfish 15 gives the same counts.
#[test]
fn perft_counts_castling_en_passant_and_promotion() {
    for (text, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 4, 197_281),
        ("r3k2r/1P3pp1/2n5/3pP2q/1b6/2N2N2/P1p2PPP/R2QK2R w KQkq d6", 4, 2_906_230),
        ("8/2p5/8/K2P3r/5pk1/8/4P1P1/8 b - -", 5, 376_487),
        ("1r2k1r1/p1p2ppp/1n6/8/2b5/5N2/PP3PPP/RK4R1 w GAgb -", 4, 570_370),
        ("rr3k1r/8/8/8/8/8/8/1R3KRR w GBhb -", 4, 649_134),
    ] {
        let position = fen::read(text).unwrap();
        assert_eq!(perft(position.board(), depth, &Interrupt::default()), Ok(nodes), "{text}");
    }
}

#[test]
fn a_deep_perft_stops_when_interrupted() {
    let interrupt = Interrupt::default();
    interrupt.raise();
    assert_eq!(perft(Position::standard().board(), 20, &interrupt), Err(Cancelled));
}
