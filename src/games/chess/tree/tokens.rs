//! A tree as a flat series, in the order in which PGN writes it. Files, saves and screens all use this.

use std::mem::take;

use cozy_chess::Move;
use serde::{Deserialize, Serialize};

use super::{Branch, Notes, Tree};
use crate::base::wording::{quote, thousands};
use crate::games::chess::notation::Glyph;
use crate::games::chess::rules::{Ending, LONGEST_GAME, Match, Position};

/// The most variations on one move. No position has as many legal moves.
const MOST_BRANCHES: usize = 250;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Token {
    Comment(String),
    Glyph(Glyph),
    End(Ending),
    /// What follows is played in place of the last move.
    #[serde(rename = "(")]
    Open,
    #[serde(rename = ")")]
    Close,
    #[serde(untagged, with = "squares")]
    Move(Option<Move>),
}

/// A move as its squares, as in `e7e8q`. Castling goes from the king to its rook, and a null move is `--`.
mod squares {
    use cozy_chess::Move;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn text(mv: Option<Move>) -> String {
        mv.map_or("--".into(), |mv| mv.to_string())
    }

    #[expect(clippy::ref_option, clippy::trivially_copy_pass_by_ref, reason = "serde calls it so")]
    pub fn serialize<S: Serializer>(mv: &Option<Move>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&text(*mv))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Move>, D::Error> {
        let written = String::deserialize(input)?;
        let mv = written.parse().ok();
        // cozy-chess reads past some junk, so a move must also be written back as it was read.
        if text(mv) == written { Ok(mv) } else { Err(de::Error::custom("not a chess move")) }
    }
}

/// Why a series is no game. Each reads on from the words "the chess game".
#[derive(Debug, thiserror::Error)]
pub(crate) enum Malformed {
    #[error("has an illegal move, {}, at ply {ply}", quote(&squares::text(*.mv)))]
    Illegal { mv: Option<Move>, ply: usize },
    #[error("is longer than the limit of {} plies", thousands(LONGEST_GAME as u64))]
    TooLong,
    #[error("has more variations on one move than the limit of {MOST_BRANCHES}")]
    TooBushy,
    #[error("has a variation that is not opened and closed round some moves")]
    Brackets,
    #[error("is given an ending after it was over, or before its last move")]
    Ending,
}

enum Task<'a> {
    /// The moves from a position, and all after them.
    Walk(&'a [Branch], Position),
    Bracket(Token, Position),
}

impl Tree {
    /// Grows a game into a tree, and leaves the cursor at the end of the main line.
    pub fn grow(game: Match, tokens: impl IntoIterator<Item = Token>) -> Result<Self, Malformed> {
        let mut tree = Self::new(game);
        // For each open variation, the ply that it starts after and the move that it stands in for.
        let mut open: Vec<(usize, usize)> = Vec::new();
        let (mut preface, mut plies) = (String::new(), 0);
        for token in tokens {
            let ply = tree.game.length();
            let is_before_variation = open.last().is_some_and(|&(start, _)| start == ply);
            match token {
                Token::Move(_) if plies == LONGEST_GAME => return Err(Malformed::TooLong),
                Token::Move(_) if tree.ahead().len() > MOST_BRANCHES => {
                    return Err(Malformed::TooBushy);
                }
                Token::Move(_) if tree.game.ending().is_some() => return Err(Malformed::Ending),
                Token::Move(mv) => {
                    let position = tree.game.position();
                    if !mv.map_or(!position.is_check(), |mv| position.board().is_legal(mv)) {
                        return Err(Malformed::Illegal { mv, ply: ply + 1 });
                    }
                    tree.add(mv);
                    plies += 1;
                    if !preface.is_empty() {
                        tree.annotate(|notes| notes.preface = take(&mut preface));
                    }
                }
                Token::Comment(text) if is_before_variation => Notes::append(&mut preface, &text),
                Token::Comment(text) => {
                    tree.annotate(|notes| Notes::append(&mut notes.comment, &text))
                }
                // A sign before a move, such as that for "better is", belongs to no move of ours.
                Token::Glyph(glyph) if is_before_variation => {
                    Notes::append(&mut preface, &glyph.to_string())
                }
                Token::Glyph(glyph) => tree.annotate(|notes| notes.mark(glyph)),
                Token::End(ending) => tree.end(ending).map_err(|_| Malformed::Ending)?,
                Token::Open => {
                    let index = tree.back().filter(|_| !is_before_variation);
                    open.push((tree.game.length(), index.ok_or(Malformed::Brackets)?));
                }
                Token::Close => {
                    let (start, index) = open.pop().ok_or(Malformed::Brackets)?;
                    tree.seek(start);
                    tree.forward(index);
                    // A variation with no moves leaves its words to the move that it follows.
                    tree.annotate(|notes| Notes::append(&mut notes.comment, &take(&mut preface)));
                }
            }
        }
        if open.is_empty() { Ok(tree) } else { Err(Malformed::Brackets) }
    }

    /// Shows each token of the whole tree, with the position in which the move at hand is played.
    pub fn visit(&self, mut see: impl FnMut(Token, &Position)) {
        let root = self.at(0);
        let start = root.game.position();
        remarks(root.notes(), root.game.ending()).for_each(|token| see(token, start));
        let mut tasks = vec![Task::Walk(root.ahead(), start.clone())];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Bracket(token, position) => see(token, &position),
                Task::Walk([], _) => {}
                Task::Walk([main, variations @ ..], position) => {
                    let preface = main.notes().and_then(|notes| comment(&notes.preface));
                    let played = preface.into_iter().chain([Token::Move(main.mv)]);
                    played
                        .chain(remarks(main.notes(), main.ending))
                        .for_each(|it| see(it, &position));
                    tasks.push(Task::Walk(main.next(), position.after(main.mv)));
                    for variation in variations.chunks(1).rev() {
                        tasks.extend([
                            Task::Bracket(Token::Close, position.clone()),
                            Task::Walk(variation, position.clone()),
                            Task::Bracket(Token::Open, position.clone()),
                        ]);
                    }
                }
            }
        }
    }

    pub fn tokens(&self) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.visit(|token, _| tokens.push(token));
        tokens
    }
}

fn comment(text: &str) -> Option<Token> {
    (!text.is_empty()).then(|| Token::Comment(text.into()))
}

/// What stands after a move.
fn remarks(notes: Option<&Notes>, ending: Option<Ending>) -> impl Iterator<Item = Token> {
    let glyphs = notes.into_iter().flat_map(|notes| &notes.glyphs).copied().map(Token::Glyph);
    glyphs.chain(notes.and_then(|notes| comment(&notes.comment))).chain(ending.map(Token::End))
}
