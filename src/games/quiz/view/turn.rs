//! Draws one question: its options, the lifelines' advice, and how it ended.

use super::question::{Labels, explanation, wording};
use crate::games::quiz::contest::{
    Advice, Confidence, Contest, Mode, Play, Poll, Reply, Stage, Turn, Vote, command,
};
use crate::games::quiz::question::{Choice, ChoiceQuestion};
use crate::kernel::Viewer;
use crate::kernel::view::{self, Block, Role, Share, Style, Verdict, View};

pub(super) fn question(view: &mut View, contest: &Contest, turn: &Turn) {
    let (setup, question) = (&contest.setup, contest.question(turn));
    let ladder = &setup.ladder;
    let line = view.paragraph(Style::Heading);
    if setup.mode != Mode::Solo {
        line.add(Role::Title, contest.name(turn)).dim(" · ");
    }
    line.strong(format!("Question {} of {}", contest.depth(), ladder.steps()));
    line.dim(" · ").text(format!("for {}", ladder.money(ladder.prize(turn.level))));
    let safe = ladder.guaranteed(turn.level - 1);
    if safe > 0 && setup.mode != Mode::Teams {
        line.dim(" · ").text(format!("{} safe", ladder.money(safe)));
    }
    wording(view, question);
    let chosen = if let Some(Reply::Answer(chose)) = turn.reply { Some(chose) } else { None };
    options(view, contest, turn, chosen, turn.reply.is_none());
}

fn options(
    view: &mut View,
    contest: &Contest,
    turn: &Turn,
    chosen: Option<Choice>,
    may_pick: bool,
) {
    let (question, open) = (contest.question(turn), contest.open_options());
    let option = |choice: Choice| {
        let (is_chosen, is_removed) = (chosen == Some(choice), !open.contains(&choice));
        let verdict = match turn.reply {
            None => None,
            Some(_) if choice == question.key.answer => Some(Verdict::Right),
            Some(_) => is_chosen.then_some(Verdict::Wrong),
        };
        let command =
            (may_pick && !is_removed).then(|| command(Play::Reply(Reply::Answer(choice))));
        let shown =
            view::Choice::new(labels(question).of(choice), question.option(choice), command);
        view::Choice { is_removed, is_chosen, verdict, ..shown }
    };
    view.add(Block::Choices(question.choices().map(option).collect()));
}

/// The question while the room votes on it. A voter's screen does not change when others vote.
pub(super) fn vote(view: &mut View, contest: &Contest, poll: &Poll, viewer: Viewer) {
    view.paragraph(Style::Heading).strong("Ask the audience");
    let voter = if let Viewer::Player(voter) = viewer { Some(voter) } else { None };
    let (own, may_vote) = voter.map_or((None, false), |it| (poll.vote_of(it), poll.awaits(it)));
    if own.is_some() {
        view.paragraph(Style::Banner).text("Your vote is in");
    } else if !may_vote {
        let (done, total) = (poll.votes.filled(), poll.votes.people());
        view.add(Block::Progress { done, total, label: "voted" });
    }
    wording(view, contest.question(contest.current()));
    options(view, contest, contest.current(), own, may_vote);
}

pub(super) fn advice(view: &mut View, contest: &Contest, advice: &Advice) {
    let question = contest.question(contest.current());
    match advice {
        Advice::Fifty { .. } => {}
        Advice::Audience { votes } => poll(view, question, votes),
        Advice::Phone { option, confidence } => {
            let (before, after) = match confidence {
                Confidence::Sure => ("I know this one. It's ", "."),
                Confidence::Likely => ("I think it's ", ", but I'm not certain."),
                Confidence::Guess => ("I can only guess. Maybe ", "?"),
            };
            let line = view.line().text("Your friend says: \"").text(before);
            line.strong(named(question, *option)).text(after).text("\"");
        }
    }
}

fn poll(view: &mut View, question: &ChoiceQuestion, votes: &[Vote]) {
    view.line().strong("The audience votes");
    view.gap();
    let share = |&Vote { option, percent }: &Vote| Share {
        key: labels(question).of(option),
        label: question.option(option).into(),
        percent,
        count: None,
        verdict: None,
    };
    view.add(Block::Shares(votes.iter().map(share).collect()));
}

/// The right option, the explanation, and what the contestant now has.
pub(super) fn verdict(view: &mut View, contest: &Contest, turn: &Turn) {
    let question = contest.question(turn);
    let right = named(question, question.key.answer);
    let line = view.paragraph(Style::Item);
    match turn.reply {
        Some(Reply::Answer(chose)) if chose == question.key.answer => {
            line.add(Role::Good, "✓ Right!").text(" It is ").strong(right);
        }
        Some(Reply::Answer(chose)) => {
            line.add(Role::Bad, "✗ Wrong:").text(format!(" not {}", named(question, chose)));
            view.paragraph(Style::Detail).text("The answer is ").strong(right);
        }
        Some(Reply::Walk) | None => {
            line.text("The answer was ").strong(right);
        }
    }
    explanation(view, question);
    view.gap();
    outcome(view, contest, turn);
}

fn outcome(view: &mut View, contest: &Contest, turn: &Turn) {
    let setup = &contest.setup;
    let money = setup.ladder.money(contest.winnings_after(turn));
    let says = |you: &str, they: &str| match setup.mode {
        Mode::Solo => format!("You {you} "),
        Mode::Players | Mode::Teams => format!("{} {they} ", contest.name(turn)),
    };
    let (before, after) = match contest.stage_after(turn) {
        _ if setup.mode == Mode::Teams && contest.is_right(turn) => (says("", "climbs to"), "."),
        _ if setup.mode == Mode::Teams => (says("", "stays on"), "."),
        Stage::Won => (says("reach the top and win", "reaches the top and wins"), "!"),
        Stage::Lost => (says("leave with", "leaves with"), "."),
        Stage::Walked => (says("walk away with", "walks away with"), "."),
        _ if setup.ladder.is_safe(turn.level) => (says("have", "has"), ", and it is safe."),
        _ => (says("have", "has"), "."),
    };
    view.line().text(before).strong(money).text(after);
    if setup.mode == Mode::Teams && contest.stage_after(turn) != Stage::Finished {
        let scores = contest.scores().into_iter();
        let scores: Vec<String> = scores
            .map(|score| format!("{} {}", score.player, setup.ladder.money(score.winnings)))
            .collect();
        view.line().text("Scores: ").text(scores.join(" · "));
    }
}

fn labels(question: &ChoiceQuestion) -> Labels {
    Labels { is_lettered: question.key.is_lettered() }
}

fn named(question: &ChoiceQuestion, choice: Choice) -> String {
    labels(question).named(&[choice], question.option(choice))
}
