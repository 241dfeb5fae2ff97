//! The quiz's screens. Each ends by saying what to type next.

mod tables;
mod turn;

use super::event::Event;
use super::lifeline::{Advice, Lifeline};
use super::rules::{Contest, Play, Reply, Stage};
use super::setup::Mode;
use crate::base::wording::{all, count, either, shorten};
use crate::kernel::Player;
use crate::kernel::view::{Block, Role, Text, View};
use crate::lang::quoted;
use tables::{ladder, packs, review, scoreboard};
use turn::{advice, question, verdict};

pub(super) fn view(contest: Option<&Contest>, events: &[Event]) -> View {
    let mut view = View::new();
    let mut next = contest.map_or_else(|| vec![spelled_out("quiz start", "to play")], hints);
    for event in if events.is_empty() { &[Event::Shown] } else { events } {
        view.gap();
        match (event, contest) {
            (Event::Packs { packs: listed }, _) => {
                packs(&mut view, listed);
                next = vec![spelled_out("quiz start NAME", "plays a pack or a file")];
            }
            (Event::Exported { file, questions }, _) => {
                view.line().text(format!("Wrote {} to {file}.", count(*questions, "question")));
                if *questions > 0 {
                    next = vec![spelled_out(
                        &format!("quiz start {}", quoted(file)),
                        "plays them again",
                    )];
                }
            }
            (Event::Ladder { .. }, _) => ladder(&mut view, contest),
            (_, Some(contest)) => tell(&mut view, contest, event, events),
            (_, None) => {}
        }
    }
    view.gap();
    view.add(Block::Hints(Text::new(), next));
    view
}

/// A command in the middle of plain words, from which only colour would set it apart.
fn spelled_out(command: &str, after: &str) -> Text {
    Text::new().command(format!("`{command}`")).text(" ").text(after).take()
}

fn tell(view: &mut View, contest: &Contest, event: &Event, events: &[Event]) {
    match event {
        Event::Started { cut_from, .. } => opening(view, contest, *cut_from),
        Event::AnswerNotSpent => {
            view.line().text("Your answer was not spent: here is the first question.");
        }
        Event::Asked { turn, .. } => question(view, contest, contest.turn(*turn)),
        // The options are shown once, and a question that has just been put shows them already.
        Event::Advised(Advice::Fifty { .. }) if events.len() > 1 => {
            view.line().text("Fifty-fifty has left these two options.");
        }
        Event::Advised(Advice::Fifty { .. }) => question(view, contest, contest.current()),
        Event::Advised(given) => advice(view, contest, given),
        Event::Answered { turn, .. } | Event::Walked { turn, .. } => {
            verdict(view, contest, contest.turn(*turn));
        }
        Event::Ended { .. } => scoreboard(view, contest),
        Event::Shown => whole(view, contest),
        Event::Reviewed { wrong_only, answers } => review(view, contest, answers, *wrong_only),
        Event::Ladder { .. } | Event::Packs { .. } | Event::Exported { .. } => {}
    }
}

fn opening(view: &mut View, contest: &Contest, cut_from: Option<usize>) {
    let setup = &contest.setup;
    let steps = setup.ladder.steps();
    let top = setup.ladder.money(setup.ladder.prize(steps));
    let line = view.line().add(Role::Title, "Quiz").dim(" · ").strong(shorten(&setup.pack, 60));
    line.dim(" · ").text(format!("{} to {top}", count(steps, "step")));
    let names = all(setup.names.names());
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
        view.line().text(sentence);
    }
}

/// The game as it stands, for someone who has lost the screen.
fn whole(view: &mut View, contest: &Contest) {
    let turn = contest.current();
    question(view, contest, turn);
    if turn.reply.is_some() {
        view.gap();
        verdict(view, contest, turn);
    } else {
        for given in &turn.advice {
            view.gap();
            advice(view, contest, given);
        }
    }
    if contest.is_over() {
        view.gap();
        scoreboard(view, contest);
    }
}

fn hints(contest: &Contest) -> Vec<Text> {
    let (turn, ladder) = (contest.current(), &contest.setup.ladder);
    if contest.is_over() {
        let again = spelled_out("quiz start", "for a new game");
        let has_answers = contest.turns().any(|turn| turn.reply != Some(Reply::Walk));
        let review = has_answers.then(|| spelled_out("quiz review", "to see the answers"));
        return [again].into_iter().chain(review).collect();
    }
    if contest.stage() != Stage::Asking {
        let next = contest.next_contestant();
        let what = if next == turn.contestant {
            let prize = ladder.money(ladder.prize(contest.steps_won(turn) + 1));
            format!("question {}, worth {prize}", contest.depth() + 1)
        } else {
            contest.setup.names[Player(next)].into()
        };
        return vec![spelled_out("next", &format!("for {what}"))];
    }
    let open = contest.open_options();
    let is_whole = open.len() == contest.question(turn).key.options.len() && open.len() > 2;
    let range = if is_whole { format!("1-{}", open.len()) } else { either(&open) };
    let mut hints = vec![Text::new().command("answer").text(format!(" {range}")).take()];
    if contest.allows(Play::Reply(Reply::Walk)).is_ok() {
        let winnings = ladder.money(contest.winnings_after(turn));
        hints.push(Text::new().command("walk").text(format!(" with {winnings}")).take());
    }
    let usable =
        Lifeline::ALL.into_iter().filter(|&lifeline| contest.allows(Play::Use(lifeline)).is_ok());
    let names: Vec<&str> = usable.map(Lifeline::name).collect();
    if !names.is_empty() {
        hints.push(Text::new().text("lifelines: ").command(names.join(" ")).take());
    }
    hints
}
