//! The screens of the ladder.

use super::question::{Labels, spelled_out};
use super::tables::scoreboard;
use super::turn::{advice, question, verdict, vote};
use crate::base::wording::{all, count, shorten};
use crate::games::quiz::contest::{Advice, Contest, Lifeline, Mode, Play, Reply, Stage, command};
use crate::games::quiz::event::Event;
use crate::kernel::view::{Block, Choice, Role, Text, View};
use crate::kernel::{Player, Viewer};

pub(super) fn tell(
    view: &mut View,
    contest: &Contest,
    viewer: Viewer,
    event: &Event,
    events: &[Event],
) {
    match event {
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
        Event::PollOpened { .. } | Event::Voted { .. } => {
            if let Some(poll) = contest.poll() {
                let (done, total) = (poll.votes.filled(), poll.votes.people());
                view.line().strong("The audience is voting");
                view.add(Block::Progress { done, total, label: "voted" });
            }
        }
        Event::NoOneVoted => {
            view.line().text("No one voted, so the computer plays the audience.");
        }
        Event::Answered { turn, .. } | Event::Walked { turn, .. } => {
            verdict(view, contest, contest.turn(*turn));
        }
        Event::Undone { .. } => {
            view.line().text("That is taken back.");
            view.gap();
            whole(view, contest, viewer);
        }
        Event::Ended { .. } => scoreboard(view, contest),
        Event::Shown => whole(view, contest, viewer),
        _ => {}
    }
}

/// `cut` has the ladder's own length and what the pack was short of, if it was.
pub(super) fn opening(
    view: &mut View,
    contest: &Contest,
    cut: Option<(usize, &str)>,
    others: usize,
) {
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
    let cut = cut.map(|(whole, noun)| {
        let each = if setup.names.len() > 1 { " each" } else { "" };
        let questions = count(steps, noun);
        format!("The ladder is cut from {whole} steps: the pack has only {questions}{each}.")
    });
    for sentence in rules.into_iter().chain(cut) {
        view.line().text(sentence);
    }
    if others > 0 {
        let more = count(others, "more question");
        view.line().prose(&format!("`--practice` or `--class` would ask {more}, of other kinds."));
    }
}

/// The game as it stands, for someone who has lost the screen.
fn whole(view: &mut View, contest: &Contest, viewer: Viewer) {
    let turn = contest.current();
    if let Some(poll) = contest.poll() {
        return vote(view, contest, poll, viewer);
    }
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
    view.add(Block::Keys(buttons(contest)));
}

/// What a contestant on a phone may do, other than answer.
fn buttons(contest: &Contest) -> Vec<Choice> {
    let winnings = contest.setup.ladder.money(contest.winnings_after(contest.current()));
    let plays = [
        (Play::Next, "Next"),
        (Play::Use(Lifeline::Fifty), "50:50"),
        (Play::Use(Lifeline::Audience), "Ask the audience"),
        (Play::Use(Lifeline::Phone), "Phone a friend"),
        (Play::Reply(Reply::Walk), &format!("Walk away with {winnings}")),
    ];
    let open = plays.into_iter().filter(|&(play, _)| contest.allows(play).is_ok());
    open.map(|(play, label)| Choice::new(label, label, Some(command(play)))).collect()
}

pub(super) fn hints(contest: &Contest) -> Vec<Text> {
    if contest.poll().is_some() {
        return vec![spelled_out("reveal", "closes the vote")];
    }
    let (turn, ladder) = (contest.current(), &contest.setup.ladder);
    if contest.is_over() {
        let again = spelled_out("quiz again", "for new questions");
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
    let labels = Labels { is_lettered: contest.question(turn).key.is_lettered() };
    let range = labels.range(&contest.open_options());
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
