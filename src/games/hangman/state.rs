//! Hangman as expressions and JSON replies see it. It shows the word only once that is over.

use serde_json::{Map, Number};

use super::round::{Phase, Round};
use super::series::Series;
use crate::kernel::{Action, Fields, Player, Players, Standing, Status, Viewer};

pub(super) fn describe(series: Option<&Series>, fields: &mut Fields) {
    let round = series.map(|series| &series.round);
    fields.add("pattern", || round.map(Round::pattern));
    fields.add("misses", || round.map_or(0, Round::misses));
    fields.add("max_misses", || round.map(|round| round.max_misses));
    fields.add("guessed", || round.map_or(&[][..], |round| &round.guessed.keys));
    fields.add("word", || round.filter(|round| round.is_over()).map(|round| &round.word));
    fields.add("suggestion", || round.map(|round| round.suggestion));
    fields.add("player", || series.map(|series| series.player(0)));
    fields.add("scores", || {
        let scores = series.into_iter().flat_map(Series::named_scores);
        scores.map(|(name, score)| (name.clone(), score.into())).collect::<Map<_, _>>()
    });
}

impl Standing for Series {
    fn status(&self) -> Status {
        match self.round.phase {
            Phase::Playing => Status::Playing("playing"),
            Phase::Won => Status::Over("won"),
            Phase::Hanged | Phase::Resigned => Status::Over("lost"),
        }
    }

    fn players(&self) -> &Players {
        &self.players
    }

    fn to_move(&self) -> Vec<Player> {
        vec![self.guesser(0)]
    }

    /// A word is won or lost by its guesser alone.
    fn payoff(&self, player: Player) -> Number {
        let result = if self.round.phase == Phase::Won { 1 } else { -1 };
        if player == self.guesser(0) { result } else { 0 }.into()
    }

    /// Taking the first, again and again, always ends the word.
    fn actions(&self, _: Viewer) -> Vec<Action> {
        if self.round.is_over() {
            return vec![Action::Other("hang next".into())];
        }
        let guesses = self.untried_letters().into_iter();
        let mut actions: Vec<_> =
            guesses.map(|it| Action::Move(format!("hang guess {it}"))).collect();
        actions.extend((!actions.is_empty()).then(|| Action::Other("hang hint".into())));
        actions.extend(self.has_a_clue_to_show().then(|| Action::Move("hang clue".into())));
        actions.push(Action::Other("hang resign".into()));
        actions
    }

    fn brief(&self) -> Option<String> {
        Some(match self.status() {
            Status::Over(word) => word.into(),
            _ => format!("{} left", self.round.max_misses - self.round.misses()),
        })
    }
}
