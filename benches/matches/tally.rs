//! A match's score and its interval. The two games of an opening are related, so a pair is one sample.

use std::fmt;

#[derive(Default)]
pub struct Tally {
    /// The first player's half points in each game.
    pairs: Vec<[u8; 2]>,
}

impl Tally {
    pub fn add(&mut self, half_points: [u8; 2]) {
        self.pairs.push(half_points);
    }

    /// The mean share of the points, and its 95% Wilson interval.
    fn score(&self) -> [f64; 3] {
        let shares = || self.pairs.iter().map(|pair| f64::from(pair[0] + pair[1]) / 4.0);
        let pairs = self.pairs.len() as f64;
        let mean = shares().sum::<f64>() / pairs;
        let variance = shares().map(|share| (share - mean).powi(2)).sum::<f64>() / pairs;
        // As many coin tosses would vary as much. With no spread to go by, each pair counts as one.
        let tosses = if variance > 0.0 { pairs * mean * (1.0 - mean) / variance } else { pairs };
        let pull = 1.96_f64.powi(2) / tosses;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let reach = (pull * mean * (1.0 - mean) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        [mean, centre - reach, centre + reach]
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let games = self.pairs.as_flattened();
        let [wins, draws, losses] =
            [2, 1, 0].map(|half| games.iter().map(|&it| u32::from(it == half)).sum::<u32>());
        let [score, low, high] = self.score().map(|share| 100.0 * share);
        let elo = 400.0 * (score / (100.0 - score)).log10();
        write!(
            formatter,
            "+{wins} ={draws} -{losses}, {score:.1}% ({low:.0} to {high:.0}), {elo:+.0} Elo"
        )
    }
}
