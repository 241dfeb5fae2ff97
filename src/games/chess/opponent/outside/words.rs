//! What is said to an outside engine, and what its answers mean.

use std::fmt::Write as _;

use super::error::Failure;
use crate::games::chess::engine::{Level, MAX_DEPTH, Score};
use crate::games::chess::notation::Uci;
use crate::games::chess::opponent::legal_move;
use crate::games::chess::opponent::question::{Effort, Opinion, Question, reversible};
use crate::games::chess::rules::Match;

/// Any engine can be trusted to find a move in this many nodes.
const FEWEST_NODES: u64 = 1000;

/// The options of interest that an engine has declared.
#[derive(Default)]
pub(super) struct Offer {
    chess960: bool,
    /// The weakest and the strongest rating that it can imitate.
    ratings: Option<(i32, i32)>,
}

impl Offer {
    pub fn note(&mut self, words: &[&str]) {
        match words {
            ["option", "name", "UCI_Chess960", ..] => self.chess960 = true,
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
    let Some(first) = plies.first() else { return format!("position fen {}", game.position()) };
    let mut text = format!("position fen {} moves", first.before);
    for ply in plies {
        let _ = write!(text, " {}", Uci::of(ply.before.board(), ply.mv, game.is_chess960()));
    }
    text
}

pub(super) fn go(effort: &Effort) -> String {
    match effort {
        Effort::Usual(nodes) => format!("go nodes {}", FEWEST_NODES.max(*nodes)),
        Effort::Asked(limits) if limits.depth == MAX_DEPTH => format!("go nodes {}", limits.nodes),
        Effort::Asked(limits) => format!("go depth {} nodes {}", limits.depth, limits.nodes),
    }
}

/// The latest of what an engine has said during a search.
#[derive(Default)]
pub(super) struct Findings {
    best: String,
    line: Vec<String>,
    score: Option<Score>,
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
                let score = centipawns
                    .or(number(rest, "mate").filter(|&moves| moves != 0).map(Score::Mate));
                if score.is_some() && number(rest, "multipv").is_none_or(|rank: u32| rank == 1) {
                    (self.score, self.depth) = (score, number(rest, "depth").or(self.depth));
                    self.line = after(rest, "pv")
                        .iter()
                        .take(MAX_DEPTH.into())
                        .map(|&word| word.into())
                        .collect();
                }
            }
            _ => {}
        }
    }

    /// Only the best move has to be legal. The line is kept for as long as it makes sense.
    pub fn opinion(self, game: &Match) -> Result<Opinion, Failure> {
        if self.best.is_empty() {
            return Err(Failure::NoMove);
        }
        let mut board = game.position().board().clone();
        let mut play = |text: &String| {
            legal_move(&board, text, game.is_chess960())
                .inspect(|&legal| board.play_unchecked(legal))
        };
        let best = play(&self.best).ok_or_else(|| Failure::Illegal(self.best.clone()))?;
        let sequel = self.line.strip_prefix(std::slice::from_ref(&self.best)).unwrap_or_default();
        let sequel = sequel.iter().map_while(play).collect();
        Ok(Opinion { best, sequel, score: self.score, depth: self.depth, nodes: self.nodes })
    }
}

fn after<'a>(words: &'a [&'a str], key: &str) -> &'a [&'a str] {
    words.iter().position(|&word| word == key).map_or(&[], |at| &words[at + 1..])
}

fn number<T: std::str::FromStr>(words: &[&str], key: &str) -> Option<T> {
    after(words, key).first()?.parse().ok()
}
