//! How a climb stands: whose turn it is, and what may be typed.

use serde_json::Number;

use super::lifeline::Lifeline;
use super::rules::{Contest, Play, Reply, Stage};
use super::setup::Mode;
use crate::base::wording::shorten;
use crate::kernel::{Action, Player, Players, Standing, Status, Viewer};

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
        self.poll().map_or(&self.setup.names, |poll| &poll.players)
    }

    /// Once a question is closed, it is for whoever gets the next one to ask for it.
    fn to_move(&self) -> Vec<Player> {
        if let Some(poll) = self.poll() {
            return poll.audience().map(|(voter, _)| voter).filter(|&it| poll.awaits(it)).collect();
        }
        let turn = self.current();
        vec![Player(if turn.reply.is_some() { self.next_contestant() } else { turn.contestant })]
    }

    fn may_move(&self, player: Player) -> bool {
        self.poll().map_or_else(|| self.to_move() == [player], |poll| poll.awaits(player))
    }

    fn payoff(&self, player: Player) -> Number {
        self.latest(player.0).map_or(0, |turn| self.winnings_after(turn)).into()
    }

    fn actions(&self, viewer: Viewer) -> Vec<Action> {
        match (self.poll(), viewer) {
            (Some(_), Viewer::Player(_)) => {
                let votes = self.open_options().into_iter().map(Reply::Answer).map(Play::Reply);
                votes.map(command).map(Action::Move).collect()
            }
            (Some(_), _) => vec![Action::Other("quiz reveal".into())],
            (None, _) => plays(self).map(command).map(Action::Move).collect(),
        }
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

    fn on_empty_line(&self) -> Option<&str> {
        self.allows(Play::Next).is_ok().then_some("quiz next")
    }
}

/// Every play that is open now.
pub(super) fn plays(contest: &Contest) -> impl Iterator<Item = Play> {
    let replies = contest.open_options().into_iter().map(Reply::Answer).chain([Reply::Walk]);
    let all = replies.map(Play::Reply).chain(Lifeline::ALL.map(Play::Use)).chain([Play::Next]);
    all.filter(|&play| contest.allows(play).is_ok())
}

pub(in crate::games::quiz) fn command(play: Play) -> String {
    match play {
        Play::Reply(Reply::Answer(choice)) => format!("quiz answer {choice}"),
        Play::Reply(Reply::Walk) => "quiz walk".into(),
        Play::Use(lifeline) => format!("quiz {}", lifeline.name()),
        Play::Next => "quiz next".into(),
    }
}
