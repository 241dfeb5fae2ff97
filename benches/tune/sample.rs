//! Turns recorded positions into counts of the evaluation's terms, each with a target to predict.

use std::io;
use std::path::PathBuf;

use cozy_chess::{Board, Color};

use parlor::internals::engine::eval::{self, FULL_SCALE, OPENING, Tally};
use parlor::internals::engine::terms::{COUNT, Term};

/// The lead in centipawns at which the odds of winning are e to 1.
pub const SPREAD: f32 = 150.0;

pub struct Sample {
    /// The index of each weight that matters here, and White's count less Black's.
    pub counts: Box<[(u16, i16)]>,
    /// The shares of the opening weight and of the ending weight.
    pub blend: [f32; 2],
    /// How much of a lead counts, if it is White's and if it is Black's.
    pub scale: [f32; 2],
    /// White's expected share of the point.
    pub target: f32,
}

struct Counts([i32; COUNT]);

impl Tally for Counts {
    fn add(&mut self, term: Term, entry: usize, times: i32) {
        self.0[term.start + entry] += times;
    }
}

pub fn expectation(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / SPREAD).exp())
}

pub fn read(files: &[PathBuf], result_share: f32) -> io::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for file in files {
        for (index, line) in std::fs::read_to_string(file)?.lines().enumerate() {
            let bad =
                || io::Error::other(format!("{}:{}: not a position", file.display(), index + 1));
            let (board, score, result) = parse(line).ok_or_else(bad)?;
            if eval::mop_up(&board).is_none() {
                let target = result_share * result + (1.0 - result_share) * expectation(score);
                samples.push(sample(&board, target));
            }
        }
    }
    Ok(samples)
}

fn parse(line: &str) -> Option<(Board, f32, f32)> {
    let mut fields = line.split(';');
    Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
}

fn sample(board: &Board, target: f32) -> Sample {
    let mut counts = Counts([0; COUNT]);
    eval::count(board, &mut counts);
    let present = (0..).zip(counts.0).filter(|&(_, times)| times != 0);
    let opening = eval::phase(board) as f32 / OPENING as f32;
    Sample {
        counts: present.map(|(index, times)| (index, times as i16)).collect(),
        blend: [opening, 1.0 - opening],
        scale: Color::ALL.map(|leader| eval::scale(board, leader) as f32 / FULL_SCALE as f32),
        target,
    }
}
