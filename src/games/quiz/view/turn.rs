//! Draws one question: its options, the lifelines' advice, and how it ended.

use crate::games::quiz::lifeline::{Advice, Confidence, Vote};
use crate::games::quiz::question::{Choice, ChoiceQuestion};
use crate::games::quiz::rules::{Contest, Play, Reply, Stage, Turn};
use crate::games::quiz::setup::Mode;
use crate::games::quiz::state::command;
use crate::kernel::view::{self, Block, Role, Share, Style, View};

pub(super) fn question(view: &mut View, contest: &Contest, turn: &Turn) {
    let (setup, question) = (&contest.setup, contest.question(turn));
    let ladder = &setup.ladder;
    let line = view.line();
    if setup.mode != Mode::Solo {
        line.add(Role::Title, contest.name(turn)).dim(" · ");
    }
    line.strong(format!("Question {} of {}", contest.depth(), ladder.steps()));
    line.dim(" · ").text(format!("for {}", ladder.money(ladder.prize(turn.level))));
    let safe = ladder.guaranteed(turn.level - 1);
    if safe > 0 && setup.mode != Mode::Teams {
        line.dim(" · ").text(format!("{} safe", ladder.money(safe)));
    }
    view.gap();
    view.paragraph(Style::Lead).strong(&question.text);
    view.gap();
    let open = contest.open_options();
    let option = |choice: Choice| {
        let play = Play::Reply(Reply::Answer(choice));
        let command = contest.allows(play).is_ok().then(|| command(play));
        let shown = view::Choice::new(choice.to_string(), question.option(choice), command);
        view::Choice { is_removed: !open.contains(&choice), ..shown }
    };
    view.add(Block::Choices(question.choices().map(option).collect()));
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
        key: option.to_string(),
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
    if let Some(explanation) = &question.explanation {
        view.gap();
        view.line().text(explanation);
    }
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

/// An option as it is spoken of: `2 (Jupiter)`.
fn named(question: &ChoiceQuestion, choice: Choice) -> String {
    format!("{choice} ({})", question.option(choice))
}
