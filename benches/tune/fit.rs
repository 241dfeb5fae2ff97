//! Gradient descent (Adam) on the squared error of the expected result, from plain material values.

use crate::sample::{SPREAD, Sample, expectation};
use parlor::internals::Random;
use parlor::internals::engine::terms::{
    BISHOP_MOBILITY, COUNT, KNIGHT_MOBILITY, MATERIAL, PLACEMENT, QUEEN_MOBILITY, ROOK_MOBILITY,
};

/// An opening and an ending weight for each entry of each term.
pub type Weights = Vec<[f32; 2]>;

const BATCH: usize = 2048;
/// The pull towards the starting values, which keeps weights that are seldom seen from going wild.
const RESTRAINT: f32 = 4e-10;
/// The pull between neighbours, such as two squares side by side, so that each learns from the other.
const SMOOTHING: f32 = 25e-10;

pub fn material() -> Weights {
    let mut weights = vec![[0.0; 2]; COUNT];
    for (piece, value) in [100.0, 300.0, 300.0, 500.0, 900.0].into_iter().enumerate() {
        weights[MATERIAL.start + piece] = [value; 2];
    }
    weights
}

pub fn run(mut samples: Vec<Sample>, epochs: u32) -> Weights {
    // Whole stretches are held out, because neighbouring positions come from the same game.
    let mut index = 0;
    let held_out: Vec<Sample> = samples
        .extract_if(.., |_| {
            index += 1;
            index / 1000 % 25 == 0
        })
        .collect();
    let (start, mut weights) = (material(), material());
    let (mut mean, mut square) = (vec![[0.0f32; 2]; COUNT], vec![[0.0f32; 2]; COUNT]);
    let neighbours = neighbours();
    let mut random = Random::new(0);
    for epoch in 0..epochs {
        let rate = 1.5 * (1.0 - epoch as f32 / epochs as f32).powi(2);
        random.shuffle(&mut samples);
        for batch in samples.chunks_exact(BATCH) {
            let mut gradient = gradient(&weights, batch);
            for (&(one, other), phase) in neighbours.iter().flat_map(|pair| [(pair, 0), (pair, 1)])
            {
                let pull = SMOOTHING * (weights[one][phase] - weights[other][phase]);
                gradient[one][phase] += pull;
                gradient[other][phase] -= pull;
            }
            for (at, phase) in (0..COUNT).flat_map(|at| [(at, 0), (at, 1)]) {
                let is_material = (MATERIAL.start..MATERIAL.start + MATERIAL.len).contains(&at);
                let drift = if is_material { 0.0 } else { weights[at][phase] - start[at][phase] };
                let slope = gradient[at][phase] + RESTRAINT * drift;
                let (mean, square) = (&mut mean[at][phase], &mut square[at][phase]);
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                weights[at][phase] -= rate * *mean / (square.sqrt() + 1e-12);
            }
        }
    }
    let (fitted, unseen) = (error(&weights, &samples), error(&weights, &held_out));
    println!("{} positions: error {fitted:.5}, and {unseen:.5} on those held out", samples.len());
    weights
}

/// Pairs of weights that should be much alike.
fn neighbours() -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for term in [KNIGHT_MOBILITY, BISHOP_MOBILITY, ROOK_MOBILITY, QUEEN_MOBILITY] {
        pairs.extend((term.start + 1..term.start + term.len).map(|at| (at - 1, at)));
    }
    for entry in 0..PLACEMENT.len {
        let at = PLACEMENT.start + entry;
        pairs.extend((entry % 4 > 0).then(|| (at - 1, at)));
        pairs.extend((entry % 32 >= 4).then(|| (at - 4, at)));
    }
    pairs
}

/// White's expected result, and the scale that applied.
fn predict(weights: &Weights, sample: &Sample) -> (f32, f32) {
    let mut sum = [0.0; 2];
    for &(at, times) in &sample.counts {
        let [opening, ending] = weights[usize::from(at)];
        sum = [sum[0] + opening * f32::from(times), sum[1] + ending * f32::from(times)];
    }
    let lead = sum[0] * sample.blend[0] + sum[1] * sample.blend[1];
    let scale = sample.scale[usize::from(lead <= 0.0)];
    (expectation(lead * scale), scale)
}

fn gradient(weights: &Weights, batch: &[Sample]) -> Weights {
    let mut gradient = vec![[0.0; 2]; COUNT];
    for sample in batch {
        let (expected, scale) = predict(weights, sample);
        let slope = (expected - sample.target) * expected * (1.0 - expected) * scale / SPREAD;
        let slopes = sample.blend.map(|share| share * slope / batch.len() as f32);
        for &(at, times) in &sample.counts {
            for (sum, slope) in gradient[usize::from(at)].iter_mut().zip(slopes) {
                *sum += slope * f32::from(times);
            }
        }
    }
    gradient
}

fn error(weights: &Weights, samples: &[Sample]) -> f64 {
    let squared = |sample: &Sample| f64::from(predict(weights, sample).0 - sample.target).powi(2);
    samples.iter().map(squared).sum::<f64>() / samples.len() as f64
}
