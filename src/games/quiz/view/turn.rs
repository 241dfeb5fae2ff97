//! Draws one question: its options, the lifelines' advice, and how it ended.

use unicode_width::UnicodeWidthStr;

use super::Page;
use crate::base::screen::Role;
use crate::base::wording::shorten;
use crate::games::quiz::lifeline::{Advice, Confidence, Vote};
use crate::games::quiz::question::{Choice, Question};
use crate::games::quiz::rules::{Contest, Reply, Status, Turn};
use crate::games::quiz::setup::Mode;

/// The least room for an option's text, so that short ones still stand well apart.
const NARROWEST_OPTION: usize = 14;
const WIDEST_BAR: usize = 30;
/// Characters of an option that are repeated beside its bar.
const LABEL: usize = 24;

impl Page {
    pub(super) fn question(&mut self, contest: &Contest, turn: &Turn) {
        let (setup, question) = (&contest.setup, contest.question(turn));
        let ladder = &setup.ladder;
        let line = self.line();
        if setup.mode != Mode::Solo {
            line.add(Role::Title, contest.name(turn)).dim(" · ");
        }
        line.strong(format!("Question {} of {}", contest.depth(), ladder.steps()));
        line.dim(" · ").text(format!("for {}", ladder.money(ladder.prize(turn.level))));
        let safe = ladder.guaranteed(turn.level - 1);
        if safe > 0 && setup.mode != Mode::Teams {
            line.dim(" · ").text(format!("{} safe", ladder.money(safe)));
        }
        self.screen.gap();
        self.line().strong(&question.text);
        self.screen.gap();
        self.options(question, &contest.open_options());
    }

    /// Two to a row where they fit. A removed option leaves its place empty, so the rest stay put.
    fn options(&mut self, question: &Question, open: &[Choice]) {
        let digits = question.options.len().to_string().len();
        let widest = question.options.iter().map(|option| option.width()).max().unwrap_or(0);
        let column = digits + 2 + NARROWEST_OPTION.max(widest + 4);
        let is_flat = !question.options.iter().any(|option| option.contains(['\n', '\t']));
        let fits = is_flat && 4 + column + digits + 2 + widest <= self.look.width;
        let choices: Vec<Choice> = question.choices().collect();
        for row in choices.chunks(if fits { 2 } else { 1 }) {
            if !row.iter().any(|choice| open.contains(choice)) {
                continue;
            }
            let line = self.line().hang(4 + digits + 2);
            for (place, &choice) in
                row.iter().enumerate().filter(|(_, choice)| open.contains(choice))
            {
                line.pad_to(4 + place * column).command(format!("{choice:>digits$}"));
                line.text("  ").text(question.option(choice));
            }
        }
    }

    pub(super) fn advice(&mut self, contest: &Contest, advice: &Advice) {
        let question = contest.question(contest.current());
        match advice {
            Advice::Fifty { .. } => {}
            Advice::Audience { votes } => self.poll(question, votes),
            Advice::Phone { option, confidence } => {
                let (before, after) = match confidence {
                    Confidence::Sure => ("I know this one. It's ", "."),
                    Confidence::Likely => ("I think it's ", ", but I'm not certain."),
                    Confidence::Guess => ("I can only guess. Maybe ", "?"),
                };
                let line = self.line().text("Your friend says: \"").text(before);
                line.strong(named(question, *option)).text(after).text("\"");
            }
        }
    }

    fn poll(&mut self, question: &Question, votes: &[Vote]) {
        self.line().strong("The audience votes");
        self.screen.gap();
        let digits = question.options.len().to_string().len();
        let before = 4 + digits + 2;
        let room = self.look.width.saturating_sub(before + 6);
        let label = |vote: &Vote| {
            let text = question.option(vote.option).replace(['\n', '\t'], " ");
            let mut shorter = (0..=LABEL).rev().map(|most| shorten(&text, most));
            shorter.find(|label| label.width() <= room / 2).unwrap_or_default()
        };
        let labels: Vec<String> = votes.iter().map(label).collect();
        let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
        let bar = room.saturating_sub(widest + 2).min(WIDEST_BAR);
        for (Vote { option, percent }, label) in votes.iter().zip(labels) {
            let filled = (usize::from(*percent) * bar).div_ceil(100);
            let line = self.line().rigid().pad_to(4).command(format!("{option:>digits$}"));
            line.text("  ").text(label).pad_to(before + widest + 2);
            line.add(Role::Title, "█".repeat(filled)).dim("░".repeat(bar - filled));
            line.text(format!(" {percent:>3}%"));
        }
    }

    /// The right option, the explanation, and what the contestant now has.
    pub(super) fn verdict(&mut self, contest: &Contest, turn: &Turn) {
        let question = contest.question(turn);
        let right = named(question, question.answer);
        let line = self.line().hang(4);
        match turn.reply {
            Some(Reply::Answer(chose)) if chose == question.answer => {
                line.add(Role::Good, "✓ Right!").text(" It is ").strong(right);
            }
            Some(Reply::Answer(chose)) => {
                line.add(Role::Bad, "✗ Wrong:").text(format!(" not {}", named(question, chose)));
                self.line().hang(4).text("  The answer is ").strong(right);
            }
            Some(Reply::Walk) | None => {
                line.text("The answer was ").strong(right);
            }
        }
        if let Some(explanation) = &question.explanation {
            self.screen.gap();
            self.line().text(explanation);
        }
        self.screen.gap();
        self.outcome(contest, turn);
    }

    fn outcome(&mut self, contest: &Contest, turn: &Turn) {
        let setup = &contest.setup;
        let money = setup.ladder.money(contest.winnings_after(turn));
        let says = |you: &str, they: &str| match setup.mode {
            Mode::Solo => format!("You {you} "),
            Mode::Players | Mode::Teams => format!("{} {they} ", contest.name(turn)),
        };
        let (before, after) = match contest.status_after(turn) {
            _ if setup.mode == Mode::Teams && contest.is_right(turn) => {
                (says("", "climbs to"), ".")
            }
            _ if setup.mode == Mode::Teams => (says("", "stays on"), "."),
            Status::Won => (says("reach the top and win", "reaches the top and wins"), "!"),
            Status::Lost => (says("leave with", "leaves with"), "."),
            Status::Walked => (says("walk away with", "walks away with"), "."),
            _ if setup.ladder.is_safe(turn.level) => (says("have", "has"), ", and it is safe."),
            _ => (says("have", "has"), "."),
        };
        self.line().text(before).strong(money).text(after);
        if setup.mode == Mode::Teams && contest.status_after(turn) != Status::Finished {
            let scores = contest.scores().into_iter();
            let scores: Vec<String> = scores
                .map(|score| format!("{} {}", score.player, setup.ladder.money(score.winnings)))
                .collect();
            self.line().text("Scores: ").text(scores.join(" · "));
        }
    }
}

/// An option as it is spoken of: `2 (Jupiter)`.
fn named(question: &Question, choice: Choice) -> String {
    format!("{choice} ({})", question.option(choice))
}
