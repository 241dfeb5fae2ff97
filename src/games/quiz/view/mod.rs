//! The quiz's screens. Each ends by saying what to type next.

mod tables;
mod turn;

use unicode_width::UnicodeWidthStr;

use super::event::Event;
use super::lifeline::{Advice, Lifeline};
use super::rules::{Contest, Play, Reply, Status};
use super::setup::Mode;
use crate::base::screen::{Line, Look, Role, Screen};
use crate::base::wording::{all, count, either, shorten};
use crate::lang::quoted;

/// A screen being drawn, and the room that it has.
struct Page {
    screen: Screen,
    look: Look,
}

/// A command to type, and the plain words before and after it.
struct Hint(&'static str, String, String);

impl Hint {
    fn new(command: impl Into<String>, after: impl Into<String>) -> Self {
        Self("", command.into(), after.into())
    }

    /// For a command in the middle of plain words, from which only colour would set it apart.
    fn spelled_out(command: &str, after: &str) -> Self {
        Self("", format!("`{command}`"), format!(" {after}"))
    }
}

pub(super) fn view(contest: Option<&Contest>, events: &[Event], look: Look) -> Screen {
    let mut page = Page { screen: Screen::new(), look };
    for event in events {
        page.screen.gap();
        match (event, contest) {
            (Event::Packs { packs }, _) => {
                page.packs(packs);
                return page.ending_with(&[Hint::spelled_out(
                    "quiz start NAME",
                    "plays a pack or a file",
                )]);
            }
            (Event::Exported { file, questions }, _) => {
                page.line().text(format!("Wrote {} to {file}.", count(*questions, "question")));
                if *questions > 0 {
                    let again = format!("quiz start {}", quoted(file));
                    return page.ending_with(&[Hint::spelled_out(&again, "plays them again")]);
                }
            }
            (Event::Ladder { .. }, _) => page.ladder(contest),
            (_, Some(contest)) => page.event(contest, event, events),
            (_, None) => {}
        }
    }
    page.ending_with(
        &contest.map_or_else(|| vec![Hint::spelled_out("quiz start", "to play")], hints),
    )
}

impl Page {
    fn line(&mut self) -> &mut Line {
        self.screen.line().text("  ")
    }

    fn ending_with(mut self, hints: &[Hint]) -> Screen {
        self.screen.gap();
        let width =
            |Hint(before, command, after): &Hint| before.width() + command.width() + after.width();
        let fits = hints.iter().map(|hint| width(hint) + 3).sum::<usize>() <= self.look.width + 1;
        for row in hints.chunks(if fits { hints.len().max(1) } else { 1 }) {
            let line = self.line();
            for (index, Hint(before, command, after)) in row.iter().enumerate() {
                line.dim(if index > 0 { " · " } else { "" })
                    .text(before)
                    .command(command)
                    .text(after);
            }
        }
        self.screen
    }

    fn event(&mut self, contest: &Contest, event: &Event, events: &[Event]) {
        match event {
            Event::Started { cut_from, .. } => self.opening(contest, *cut_from),
            Event::AnswerNotSpent => {
                self.line().text("Your answer was not spent: here is the first question.");
            }
            Event::Asked { turn, .. } => self.question(contest, contest.turn(*turn)),
            // The options are shown once, and a question that has just been put shows them already.
            Event::Advised(Advice::Fifty { .. }) if events.len() > 1 => {
                self.line().text("Fifty-fifty has left these two options.");
            }
            Event::Advised(Advice::Fifty { .. }) => self.question(contest, contest.current()),
            Event::Advised(advice) => self.advice(contest, advice),
            Event::Answered { turn, .. } | Event::Walked { turn, .. } => {
                self.verdict(contest, contest.turn(*turn));
            }
            Event::Ended { .. } => self.scoreboard(contest),
            Event::Shown => self.whole(contest),
            Event::Reviewed { wrong_only, answers } => self.review(contest, answers, *wrong_only),
            Event::Ladder { .. } | Event::Packs { .. } | Event::Exported { .. } => {}
        }
    }

    fn opening(&mut self, contest: &Contest, cut_from: Option<usize>) {
        let setup = &contest.setup;
        let steps = setup.ladder.steps();
        let top = setup.ladder.money(setup.ladder.prize(steps));
        let line = self.line().add(Role::Title, "Quiz").dim(" · ").strong(shorten(&setup.pack, 60));
        line.dim(" · ").text(format!("{} to {top}", count(steps, "step")));
        let names = all(setup.names.iter());
        let rules = match setup.mode {
            Mode::Players if setup.names.len() > 1 => Some(format!("{names} climb in turn.")),
            Mode::Teams if setup.names.len() > 1 => {
                Some(format!("{names} take turns. A right answer climbs a step."))
            }
            _ => None,
        };
        let cut = cut_from.map(|whole| {
            let each = if setup.names.len() > 1 { " each" } else { "" };
            let questions = count(steps, "question");
            format!("The ladder is cut from {whole} steps: the pack has only {questions}{each}.")
        });
        for sentence in rules.into_iter().chain(cut) {
            self.line().text(sentence);
        }
    }

    /// The game as it stands, for someone who has lost the screen.
    fn whole(&mut self, contest: &Contest) {
        let turn = contest.current();
        self.question(contest, turn);
        if turn.reply.is_some() {
            self.screen.gap();
            self.verdict(contest, turn);
        } else {
            for advice in &turn.advice {
                self.screen.gap();
                self.advice(contest, advice);
            }
        }
        if contest.is_over() {
            self.screen.gap();
            self.scoreboard(contest);
        }
    }
}

fn hints(contest: &Contest) -> Vec<Hint> {
    let (turn, ladder) = (contest.current(), &contest.setup.ladder);
    if contest.is_over() {
        let again = Hint::spelled_out("quiz start", "for a new game");
        let has_answers = contest.turns().any(|turn| turn.reply != Some(Reply::Walk));
        let review = has_answers.then(|| Hint::spelled_out("quiz review", "to see the answers"));
        return [again].into_iter().chain(review).collect();
    }
    if contest.status() != Status::Asking {
        let next = contest.next_contestant();
        let what = if next == turn.contestant {
            let prize = ladder.money(ladder.prize(contest.steps_won(turn) + 1));
            format!("question {}, worth {prize}", contest.depth() + 1)
        } else {
            contest.setup.names[next].clone()
        };
        return vec![Hint::spelled_out("next", &format!("for {what}"))];
    }
    let open = contest.open_options();
    let is_whole = open.len() == contest.question(turn).options.len() && open.len() > 2;
    let range = if is_whole { format!("1-{}", open.len()) } else { either(&open) };
    let mut hints = vec![Hint::new("answer", format!(" {range}"))];
    if contest.allows(Play::Reply(Reply::Walk)).is_ok() {
        let winnings = ladder.money(contest.winnings_after(turn));
        hints.push(Hint::new("walk", format!(" with {winnings}")));
    }
    let usable =
        Lifeline::ALL.into_iter().filter(|&lifeline| contest.allows(Play::Use(lifeline)).is_ok());
    let names: Vec<&str> = usable.map(Lifeline::name).collect();
    if !names.is_empty() {
        hints.push(Hint("lifelines: ", names.join(" "), String::new()));
    }
    hints
}
