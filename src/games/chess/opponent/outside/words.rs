//! What is said to an outside engine, and what its answers mean.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use super::error::Failure;
use crate::games::chess::engine::{Level, MAX_DEPTH, Score};
use crate::games::chess::notation::Uci;
use crate::games::chess::opponent::legal_move;
use crate::games::chess::opponent::question::{Effort, Line, Opinion, Question, reversible};
use crate::games::chess::rules::Match;

/// Most engines find a move in this many nodes. One that does not is asked again with more.
const FEWEST_NODES: u64 = 1000;

/// The options of interest that an engine has declared.
#[derive(Default)]
pub(super) struct Offer {
    chess960: bool,
    several_lines: bool,
    /// The weakest and the strongest rating that it can imitate.
    ratings: Option<(i32, i32)>,
}

impl Offer {
    pub fn note(&mut self, words: &[&str]) {
        match words {
            ["option", "name", "UCI_Chess960", ..] => self.chess960 = true,
            ["option", "name", "MultiPV", ..] => self.several_lines = true,
            ["option", "name", "UCI_Elo", rest @ ..] => {
                self.ratings = number(rest, "min").zip(number(rest, "max"));
            }
            _ => {}
        }
    }

    /// The options to set for a question. Levels below the top are spread over the engine's ratings.
    pub fn settings(&self, question: &Question) -> Result<Vec<(&'static str, String)>, Failure> {
        let mut settings = Vec::new();
        if self.chess960 {
            settings.push(("UCI_Chess960", question.game.is_chess960().to_string()));
        } else if question.game.is_chess960() {
            return Err(Failure::NoChess960);
        }
        if self.several_lines {
            settings.push(("MultiPV", question.lines.to_string()));
        }
        if let Some((weakest, strongest)) = self.ratings {
            let [step, steps] =
                [question.level, Level::STRONGEST].map(|it| i64::from(it.number()) - 1);
            let rating =
                i64::from(weakest) + (i64::from(strongest) - i64::from(weakest)) * step / steps;
            settings.push(("UCI_LimitStrength", (step < steps).to_string()));
            settings.push(("UCI_Elo", rating.to_string()));
        }
        Ok(settings)
    }
}

/// The position, with the moves that the engine needs in order to see repetition.
pub(super) fn position(game: &Match) -> String {
    let plies = reversible(game);
    let first = plies.first().map_or(game.position(), |ply| &ply.before);
    // Some engines take `KQkq` to mean the rooks in the corners, so Chess960 names the rooks' files.
    let fen = if game.is_chess960() { format!("{first:#}") } else { first.to_string() };
    let mut text = format!("position fen {fen}{}", if plies.is_empty() { "" } else { " moves" });
    for ply in plies {
        let _ = write!(text, " {}", Uci::of(ply.before.board(), ply.mv, game.is_chess960()));
    }
    text
}

/// The request to search, with `times` the nodes that the effort allows.
pub(super) fn go(effort: &Effort, times: u64) -> String {
    let (depth, nodes) = match effort {
        Effort::Usual(nodes) => (MAX_DEPTH, FEWEST_NODES.max(*nodes)),
        Effort::Asked(limits) => (limits.depth, limits.nodes),
    };
    let nodes = if times > 1 { FEWEST_NODES.max(nodes).saturating_mul(times) } else { nodes };
    if depth == MAX_DEPTH {
        format!("go nodes {nodes}")
    } else {
        format!("go depth {depth} nodes {nodes}")
    }
}

/// The latest of what an engine has said during a search.
#[derive(Default)]
pub(super) struct Findings {
    best: String,
    /// The moves and the score of each line, by its rank from 1.
    lines: BTreeMap<u8, (Vec<String>, Score)>,
    depth: Option<u32>,
    nodes: Option<u64>,
}

impl Findings {
    pub fn note(&mut self, words: &[&str]) {
        match words {
            ["bestmove", best, ..] => self.best = (*best).into(),
            ["info", rest @ ..] => {
                // Everything after `string` is free text.
                let rest = rest.split(|&word| word == "string").next().unwrap_or_default();
                self.nodes = number(rest, "nodes").or(self.nodes);
                let centipawns = number(rest, "cp").map(Score::Centipawns);
                let mate = number(rest, "mate").filter(|&moves| moves != 0).map(Score::Mate);
                let Some(score) = centipawns.or(mate) else { return };
                let rank = number(rest, "multipv").unwrap_or(1);
                let moves =
                    after(rest, "pv").iter().take(MAX_DEPTH.into()).map(|&word| word.into());
                self.lines.insert(rank, (moves.collect(), score));
                self.depth = number(rest, "depth").filter(|_| rank == 1).or(self.depth);
            }
            _ => {}
        }
    }

    /// Whether it said that it has no move, which some do if they run out of nodes too soon.
    pub fn is_at_a_loss(&self) -> bool {
        ["(none)", "0000", "a1a1"].contains(&&*self.best)
    }

    /// Only the best move has to be legal. A line is kept for as long as it makes sense.
    pub fn opinion(self, question: &Question) -> Result<Opinion, Failure> {
        if self.best.is_empty() {
            return Err(Failure::NoMove);
        }
        let read = |words: &[String], score| {
            let mut board = question.game.position().board().clone();
            let mut moves = words.iter().map_while(|text| {
                legal_move(&board, text, question.game.is_chess960())
                    .inspect(|&legal| board.play_unchecked(legal))
            });
            Some(Line { first: moves.next()?, sequel: moves.collect(), score })
        };
        let own = self.lines.get(&1);
        let words =
            own.map(|(words, _)| &words[..]).filter(|words| words.first() == Some(&self.best));
        let best =
            read(words.unwrap_or(std::slice::from_ref(&self.best)), own.map(|&(_, score)| score))
                .ok_or_else(|| Failure::Illegal(self.best.clone()))?;
        let others =
            self.lines.range(2..).filter_map(|(_, (words, score))| read(words, Some(*score)));
        let others =
            others.filter(|line| line.first != best.first).take(question.lines - 1).collect();
        Ok(Opinion { best, others, depth: self.depth, nodes: self.nodes })
    }
}

fn after<'a>(words: &'a [&'a str], key: &str) -> &'a [&'a str] {
    words.iter().position(|&word| word == key).map_or(&[], |at| &words[at + 1..])
}

fn number<T: std::str::FromStr>(words: &[&str], key: &str) -> Option<T> {
    after(words, key).first()?.parse().ok()
}
