//! Properties of the tree, over seeded random editing.

use cozy_chess::BitBoard;

use super::{Notes, Token, Tree};
use crate::base::random::Random;
use crate::games::chess::notation::{Glyph, Letters};
use crate::games::chess::pgn::{self, Tags};
use crate::games::chess::rules::{Ending, Match, Position, legal_moves};
use crate::games::chess::save::Saved;
use crate::games::chess::table::Table;
use crate::kernel::{Content, Services};

fn start() -> Match {
    Match::new(Position::standard(), false)
}

fn random_tree(seed: u64) -> Tree {
    let (mut random, mut tree) = (Random::new(seed), Tree::new(start()));
    for _ in 0..150 {
        let game = tree.game();
        match random.below(16) {
            0..=1 => tree.seek(random.below(game.length() + 3)),
            2 => tree.promote(),
            3 => drop(tree.undo()),
            4 => tree.annotate(|notes| notes.mark(Glyph(random.below(20) as u8))),
            5 => {
                let words = ["a}b", "{", "\n[Event \"x\"]\n", "% ;", "1-0 ( é", "$4 \\"];
                tree.annotate(|notes| {
                    Notes::append(&mut notes.comment, random.pick(&words).unwrap())
                });
            }
            _ if game.outcome().is_some() => {}
            _ => tree
                .play(random.pick(&legal_moves(game.position().board(), BitBoard::FULL)).copied()),
        }
    }
    tree
}

#[test]
fn moving_the_cursor_loses_nothing() {
    for mut tree in (0..20).map(random_tree) {
        let (tokens, place, position) =
            (tree.tokens(), tree.place(), tree.game().position().clone());
        for variation in tree.variations() {
            let mut inside = tree.clone();
            inside.enter(&variation);
            assert_eq!(
                (inside.tokens(), inside.is_on_main_line()),
                (tokens.clone(), variation.main)
            );
        }
        tree = tree.live();
        assert!(tree.is_live() && tree.go_to(&place));
        assert_eq!((tree.tokens(), tree.game().position()), (tokens, &position));
    }
}

#[test]
fn a_tree_comes_back_whole_from_pgn() {
    for tree in (0..20).map(random_tree) {
        let text = pgn::write(&tree, &Tags::default());
        let (file, mut warnings) = (Content::of_bytes("g.pgn", text.clone()), Vec::new());
        let read =
            pgn::import(&file, 1, Letters::default(), &Services::new(Vec::new()), &mut warnings)
                .unwrap();
        assert_eq!(
            (read.tree.tokens(), read.has_next, warnings.len()),
            (tree.tokens(), false, 0),
            "{text}"
        );
        assert!(pgn::is_our_export(&text) && !pgn::is_our_export(&text.repeat(2)), "{text}");
    }
}

#[test]
fn a_tree_comes_back_from_a_save_with_its_cursor_and_its_endings() {
    for mut tree in (0..20).map(random_tree) {
        let _ = tree.end(Ending::Drawn);
        let json = serde_json::to_value(Saved::of(&Table::of(tree.clone()))).unwrap();
        let restored = serde_json::from_value::<Saved>(json).unwrap().replay().unwrap().tree;
        assert_eq!((restored.tokens(), restored.place()), (tree.tokens(), tree.place()));
    }
}

#[test]
fn a_long_and_deep_tree_needs_no_stack() {
    let work = || {
        let pass = || Token::Move(None);
        let nested = (0..5000).flat_map(|_| [pass(), pass(), Token::Open]).chain([pass()]);
        let tokens: Vec<Token> = nested.chain((0..5000).map(|_| Token::Close)).collect();
        assert_eq!(Tree::grow(start(), tokens.clone()).unwrap().at(0).tokens(), tokens);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}
