//! The quiz as expressions and JSON replies see it. It never shows an open question's answer.

use serde_json::{Map, Number};

use super::lifeline::Lifeline;
use super::rules::{Contest, Play, Reply, Stage};
use super::setup::Mode;
use crate::base::wording::shorten;
use crate::kernel::{Action, Fields, Player, Players, Standing, Status, Viewer};

pub(super) fn describe(contest: Option<&Contest>, fields: &mut Fields) {
    let question = contest.map(|contest| contest.question(contest.current()));
    let revealed = question.filter(|_| contest.is_some_and(|it| it.current().reply.is_some()));
    fields.add("pack", || contest.map(|contest| &contest.setup.pack));
    fields.add("player", || contest.map(|contest| contest.name(contest.current())));
    fields.add("level", || contest.map_or(0, |contest| contest.current().level));
    fields.add("steps", || contest.map_or(0, |contest| contest.setup.ladder.steps()));
    fields.add("question", || question.map(|question| &question.text));
    fields.add("category", || question.map(|question| &question.category));
    fields.add("options", || {
        let open = contest.map(Contest::open_options).unwrap_or_default();
        let options = question.iter().flat_map(|it| it.choices().zip(&it.key.options));
        options.map(|(choice, text)| open.contains(&choice).then_some(text)).collect::<Vec<_>>()
    });
    fields.add("winnings", || contest.map_or(0, |it| it.winnings_after(it.current())));
    fields.add("guaranteed", || contest.map_or(0, Contest::guaranteed));
    fields.add("lifelines", || {
        contest.into_iter().flat_map(Contest::lifelines).map(Lifeline::name).collect::<Vec<_>>()
    });
    fields.add("correct", || revealed.map(|question| question.key.answer));
    fields.add("explanation", || revealed.map(|question| &question.explanation));
    fields.add("scores", || {
        let scores = contest.into_iter().flat_map(Contest::scores);
        scores.map(|score| (score.player, score.winnings.into())).collect::<Map<_, _>>()
    });
}

impl Standing for Contest {
    fn status(&self) -> Status {
        let word = match self.stage() {
            Stage::Asking => "asking",
            Stage::Answered => "answered",
            Stage::Won => "won",
            Stage::Lost => "lost",
            Stage::Walked => "walked",
            Stage::Finished => "finished",
        };
        if self.is_over() { Status::Over(word) } else { Status::Playing(word) }
    }

    fn players(&self) -> &Players {
        &self.setup.names
    }

    /// Once a question is closed, it is for whoever gets the next one to ask for it.
    fn to_move(&self) -> Vec<Player> {
        let turn = self.current();
        vec![Player(if turn.reply.is_some() { self.next_contestant() } else { turn.contestant })]
    }

    fn payoff(&self, player: Player) -> Number {
        self.latest(player.0).map_or(0, |turn| self.winnings_after(turn)).into()
    }

    fn actions(&self, _: Viewer) -> Vec<Action> {
        plays(self).map(command).map(Action::Move).collect()
    }

    fn brief(&self) -> Option<String> {
        let place = format!("{}/{}", self.depth(), self.setup.ladder.steps());
        (!self.is_over()).then(|| match self.setup.mode {
            Mode::Solo => place,
            Mode::Players | Mode::Teams => {
                format!("{} {place}", shorten(self.name(self.current()), 12))
            }
        })
    }
}

/// Every play that is open now.
pub(super) fn plays(contest: &Contest) -> impl Iterator<Item = Play> {
    let replies = contest.open_options().into_iter().map(Reply::Answer).chain([Reply::Walk]);
    let all = replies.map(Play::Reply).chain(Lifeline::ALL.map(Play::Use)).chain([Play::Next]);
    all.filter(|&play| contest.allows(play).is_ok())
}

pub(super) fn command(play: Play) -> String {
    match play {
        Play::Reply(Reply::Answer(choice)) => format!("quiz answer {choice}"),
        Play::Reply(Reply::Walk) => "quiz walk".into(),
        Play::Use(lifeline) => format!("quiz {}", lifeline.name()),
        Play::Next => "quiz next".into(),
    }
}
