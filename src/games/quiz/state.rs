//! The quiz as expressions and JSON replies see it. It never shows an open question's answer.

use serde_json::{Map, Value as Json, json};

use super::lifeline::Lifeline;
use super::rules::{Contest, Play, Reply};

pub(super) fn state(contest: Option<&Contest>) -> Json {
    let Some(contest) = contest else {
        return json!({
            "status": "idle", "over": false, "actions": ["quiz start"],
            "pack": null, "player": null, "level": 0, "steps": 0,
            "question": null, "category": null, "options": [],
            "winnings": 0, "guaranteed": 0, "lifelines": [],
            "correct": null, "explanation": null, "scores": {},
        });
    };
    let (turn, open) = (contest.current(), contest.open_options());
    let question = contest.question(turn);
    let revealed = turn.reply.map(|_| question);
    let options =
        question.choices().map(|choice| open.contains(&choice).then(|| question.option(choice)));
    let scores = contest.scores().into_iter().map(|score| (score.player, score.winnings.into()));
    json!({
        "status": contest.status(),
        "over": contest.is_over(),
        "actions": plays(contest).map(command).collect::<Vec<_>>(),
        "pack": contest.setup.pack,
        "player": contest.name(turn),
        "level": turn.level,
        "steps": contest.setup.ladder.steps(),
        "question": question.text,
        "category": question.category,
        "options": options.collect::<Vec<_>>(),
        "winnings": contest.winnings_after(turn),
        "guaranteed": contest.guaranteed(),
        "lifelines": contest.lifelines().into_iter().map(Lifeline::name).collect::<Vec<_>>(),
        "correct": revealed.map(|question| question.answer),
        "explanation": revealed.and_then(|question| question.explanation.as_ref()),
        "scores": scores.collect::<Map<_, _>>(),
    })
}

/// Every play that is open now.
pub(super) fn plays(contest: &Contest) -> impl Iterator<Item = Play> {
    let replies = contest.open_options().into_iter().map(Reply::Answer).chain([Reply::Walk]);
    let all = replies.map(Play::Reply).chain(Lifeline::ALL.map(Play::Use)).chain([Play::Next]);
    all.filter(|&play| contest.allows(play).is_ok())
}

fn command(play: Play) -> String {
    match play {
        Play::Reply(Reply::Answer(choice)) => format!("quiz answer {choice}"),
        Play::Reply(Reply::Walk) => "quiz walk".into(),
        Play::Use(lifeline) => format!("quiz {}", lifeline.name()),
        Play::Next => "quiz next".into(),
    }
}
