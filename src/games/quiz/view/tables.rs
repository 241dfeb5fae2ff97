//! Draws the quiz's lists: the ladder, the scoreboard, the packs and the review.

use unicode_width::UnicodeWidthStr;

use super::Page;
use crate::base::screen::Role;
use crate::base::wording::{all, count, shorten};
use crate::games::quiz::event::{Listing, Reviewed};
use crate::games::quiz::ladder::Ladder;
use crate::games::quiz::rules::{Contest, Status, Turn};
use crate::games::quiz::setup::Mode;
use crate::games::quiz::shelf;

/// The longest name that the others are lined up with.
const WIDEST_NAME: usize = 24;

impl Page {
    pub(super) fn ladder(&mut self, contest: Option<&Contest>) {
        let default = Ladder::default();
        let ladder = contest.map_or(&default, |contest| &contest.setup.ladder);
        let widest = ladder.money(ladder.prize(ladder.steps())).width();
        let has_safe_steps = contest.is_none_or(|contest| contest.setup.mode != Mode::Teams);
        let places = contest.map(places).unwrap_or_default();
        let playing_for = contest
            .filter(|contest| contest.status() == Status::Asking)
            .map(|contest| contest.current().level);
        for step in (1..=ladder.steps()).rev() {
            let is_safe = has_safe_steps && ladder.is_safe(step);
            let role = if is_safe { Role::Strong } else { Role::Plain };
            let money = ladder.money(ladder.prize(step));
            let line =
                self.line().add(Role::Title, if playing_for == Some(step) { "▸" } else { " " });
            line.add(role, format!("{step:>3}"))
                .pad_to(8 + widest - money.width())
                .add(role, money);
            line.text(if is_safe { "  safe" } else { "" }).pad_to(widest + 16).hang(widest + 16);
            let here: Vec<_> =
                places.iter().filter(|(won, _)| *won == step).map(|(_, name)| name).collect();
            if !here.is_empty() {
                line.add(Role::Good, format!("◂ {}", all(here)));
            } else if playing_for == Some(step) {
                line.text("this question");
            }
        }
    }

    pub(super) fn scoreboard(&mut self, contest: &Contest) {
        if contest.setup.mode == Mode::Solo {
            return;
        }
        let (ranking, ladder) = (contest.ranking(), &contest.setup.ladder);
        let best = ranking.first().map_or(0, |score| score.winnings);
        let names = ranking.iter().map(|score| score.player.width()).max().unwrap_or(0);
        let right_edge = 10 + names.min(WIDEST_NAME) + ladder.money(best).width();
        self.line().add(Role::Title, "Final scores");
        self.screen.gap();
        for score in &ranking {
            let rank = 1 + ranking.iter().filter(|other| other.winnings > score.winnings).count();
            let role = if rank == 1 { Role::Strong } else { Role::Plain };
            let money = ladder.money(score.winnings);
            let line = self.line().text(format!("{rank:>3}  ")).add(role, &score.player).text("  ");
            line.pad_to(right_edge.saturating_sub(money.width())).add(role, money);
            line.dim(format!("   {} right", score.right));
        }
        let winners: Vec<_> = ranking
            .iter()
            .filter(|score| score.winnings == best)
            .map(|score| &score.player)
            .collect();
        if ranking.len() > 1 {
            let verb = if winners.len() == 1 { "wins!" } else { "tie." };
            self.screen.gap();
            self.line().add(Role::Good, format!("{} {verb}", all(winners)));
        }
    }

    pub(super) fn packs(&mut self, packs: &[Listing]) {
        let names = packs.iter().map(|pack| pack.name.width()).max().unwrap_or(0);
        let column = 4 + names.min(WIDEST_NAME);
        for pack in packs {
            let size = pack.questions.map(|questions| count(questions, "question"));
            let line = self.line().command(&pack.name).text("  ").pad_to(column).hang(column);
            line.text(size.as_deref().unwrap_or("new questions each game"));
            line.dim(if pack.name == shelf::DEFAULT { " · the default" } else { "" });
            if !pack.categories.is_empty() {
                let categories = pack.categories.iter().map(|category| shorten(category, 40));
                self.line().pad_to(column).dim(all(categories));
            }
        }
    }

    pub(super) fn review(&mut self, contest: &Contest, answers: &[Reviewed], wrong_only: bool) {
        if answers.is_empty() {
            let nothing = if wrong_only { "missed" } else { "answered" };
            self.line().text(format!("No question has been {nothing}."));
            return;
        }
        for answer in answers {
            let (role, mark) =
                if answer.right { (Role::Good, "✓ ") } else { (Role::Bad, "✗ ") };
            self.line().hang(4).add(role, mark).strong(&answer.question);
            let who = if contest.setup.mode == Mode::Solo { "You" } else { &answer.player };
            let line = self.line().text(format!("  {who} chose {}", answer.chose));
            if !answer.right {
                line.dim(" · ").text("the answer is ").strong(&answer.correct);
            }
            if let Some(explanation) = &answer.explanation {
                self.line().text("  ").text(explanation);
            }
            self.screen.gap();
        }
        let right = answers.iter().filter(|answer| answer.right).count();
        self.line().text(if wrong_only {
            format!("{} missed.", count(answers.len(), "question"))
        } else {
            format!("{right} of {} right.", answers.len())
        });
    }
}

/// The highest step won by each contestant who has begun, and what to call them.
fn places(contest: &Contest) -> Vec<(usize, &str)> {
    let place = |turn: &Turn| {
        let name = if contest.setup.mode == Mode::Solo { "you" } else { contest.name(turn) };
        (contest.steps_won(turn), name)
    };
    (0..contest.setup.names.len()).filter_map(|index| contest.latest(index)).map(place).collect()
}
