//! Draws one puzzle from a file of any size, or tries them all, in one pass and constant memory.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::file::{Row, each_row};
use super::{Puzzle, PuzzleError, Training};
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::base::wording::suggest;
use crate::kernel::{Content, Report, Services};

/// So many rows are tried in full, so that a file made by hand has every fault named.
/// Beyond them, a row's moves are tried only if it may be the one drawn.
const TRIED: usize = 2000;

/// Where puzzles come from, and which of them are wanted.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Choice {
    /// `None` for the shipped ones.
    pub file: Option<String>,
    /// The lowest and the highest.
    pub rating: Option<(u16, u16)>,
    pub theme: Option<String>,
}

impl Choice {
    fn fits(&self, row: &Row) -> bool {
        let is_rated =
            |(low, high)| row.rating.is_some_and(|rating| (low..=high).contains(&rating));
        let has_theme =
            |wanted: &String| row.themes.split(' ').any(|it| it.eq_ignore_ascii_case(wanted));
        self.rating.is_none_or(is_rated) && self.theme.as_ref().is_none_or(has_theme)
    }
}

/// What the first rows of a file have, for the way out of a choice that nothing fits.
#[derive(Default)]
struct Sample {
    themes: BTreeSet<String>,
    ratings: BTreeSet<u16>,
}

impl Sample {
    fn advice(&self, choice: &Choice) -> String {
        let is_known =
            |theme: &&String| self.themes.iter().any(|it| it.eq_ignore_ascii_case(theme));
        match (
            choice.theme.as_ref().filter(|it| !is_known(it)),
            self.ratings.first(),
            self.ratings.last(),
        ) {
            (Some(theme), ..) => suggest(theme, &self.themes),
            (_, Some(low), Some(high)) => format!("try `--rating {low}-{high}`"),
            _ if choice.rating.is_some() => {
                "these puzzles have no ratings, so leave out `--rating`".into()
            }
            _ => "`parlor check` lists what is wrong with a file".into(),
        }
    }
}

/// The puzzle with this id, or else any that is chosen and has not been seen, each as likely as another.
pub(crate) fn draw(
    content: &Content,
    training: &Training,
    id: Option<&str>,
    mut random: Random,
    services: &Services,
    report: &mut Report,
) -> Result<Puzzle> {
    let (mut drawn, mut best) = (None, 0);
    let (mut rows, mut fitting, mut sample) = (0, 0, Sample::default());
    each_row(content, services, report, |row| {
        rows += 1;
        if rows <= TRIED && id.is_none() {
            Puzzle::read(row.clone())?;
            sample.themes.extend(row.themes.split_whitespace().map(String::from));
            sample.ratings.extend(row.rating);
        }
        if id.map_or_else(|| training.choice.fits(&row), |id| id == row.id) {
            fitting += 1;
            // Every row draws a lot, and the highest wins.
            let lot = random.draw();
            if id.is_some() || (lot >= best && !training.seen.contains(&row.digest())) {
                (drawn, best) = (Some(Puzzle::read(row)?), lot);
            }
        }
        Ok(id.is_some() && drawn.is_some())
    })?;
    drawn.ok_or_else(|| {
        match id {
            Some(id) => PuzzleError::NoSuchId(id.into()),
            None if fitting > 0 => PuzzleError::AllSeen(fitting),
            None => PuzzleError::NoneFits(sample.advice(&training.choice)),
        }
        .into()
    })
}

/// Tries every puzzle of a file.
pub(crate) fn check(content: &Content, services: &Services, report: &mut Report) -> Result<()> {
    let mut puzzles = 0;
    report.kind = "puzzles";
    each_row(content, services, report, |row| {
        Puzzle::read(row)?;
        puzzles += 1;
        Ok(false)
    })?;
    report.counts = vec![("puzzles", puzzles)];
    Ok(())
}
