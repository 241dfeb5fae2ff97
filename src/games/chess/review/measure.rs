//! lichess's measures of play, so that the figures mean what players expect.

use serde::Serialize;

use crate::games::chess::notation::Glyph;

/// A greater lead, or a mate, counts as this many centipawns.
pub(super) const DECISIVE: i32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// What a move is that loses so many points of the chance to win.
    pub(super) fn of(lost: f64) -> Option<Self> {
        let grades = [(15.0, Self::Blunder), (10.0, Self::Mistake), (5.0, Self::Inaccuracy)];
        grades.into_iter().find(|&(least, _)| lost >= least).map(|(_, grade)| grade)
    }

    pub fn glyph(self) -> Glyph {
        [Glyph::DUBIOUS, Glyph::MISTAKE, Glyph::BLUNDER][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Inaccuracy", "Mistake", "Blunder"][self as usize]
    }
}

/// The chance to win, from 0 to 100.
pub(crate) fn win_percent(centipawns: i32) -> f64 {
    100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns.clamp(-DECISIVE, DECISIVE))).exp())
}

pub(super) fn move_accuracy(lost: f64) -> f64 {
    (103.1668 * (-0.04354 * lost).exp() - 2.1669).clamp(0.0, 100.0)
}

/// How much each move counts: more where the game swung. `chances` has one for each position.
pub(super) fn weights(chances: &[f64]) -> Vec<f64> {
    let size = ((chances.len() - 1) / 10).clamp(2, 8);
    let weight = |reached: usize| {
        let window = &chances[(reached + 1).saturating_sub(size)..][..size];
        let mean = window.iter().sum::<f64>() / size as f64;
        let variance =
            window.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / size as f64;
        variance.sqrt().clamp(0.5, 12.0)
    };
    (1..chances.len()).map(weight).collect()
}

/// A side's accuracy from each of its moves' accuracy and weight, if it made any.
pub(super) fn game_accuracy(moves: &[(f64, f64)]) -> Option<f64> {
    let total = |part: fn(f64, f64) -> f64| {
        moves.iter().map(|&(accuracy, weight)| part(accuracy, weight)).sum::<f64>()
    };
    let weighted = total(|accuracy, weight| accuracy * weight) / total(|_, weight| weight);
    // A move counts for at least 1 here, or the worst would make the whole mean 0.
    let harmonic = moves.len() as f64 / total(|accuracy, _| 1.0 / accuracy.max(1.0));
    (!moves.is_empty()).then(|| (weighted.midpoint(harmonic) * 10.0).round() / 10.0)
}

#[cfg(test)]
mod tests {
    use super::{Judgement, game_accuracy, move_accuracy, weights, win_percent};

    #[test]
    fn the_measures_have_their_published_values() {
        let tenths = |number: f64| (number * 10.0).round() as i32;
        assert_eq!([0, 100, -300, 5000].map(win_percent).map(tenths), [500, 591, 249, 975]);
        assert_eq!([-4.0, 0.0, 10.0, 95.0].map(move_accuracy).map(tenths), [1000, 1000, 646, 0]);
        assert_eq!(
            [4.9, 5.0, 10.0, 15.0].map(|lost| Judgement::of(lost).map(Judgement::name)),
            [None, Some("Inaccuracy"), Some("Mistake"), Some("Blunder")]
        );
        assert_eq!(weights(&[50.0, 50.0, 54.0, 4.0]), [0.5, 2.0, 12.0]);
        assert_eq!(
            [game_accuracy(&[(100.0, 1.0), (50.0, 3.0)]), game_accuracy(&[])],
            [Some(64.6), None]
        );
    }
}
