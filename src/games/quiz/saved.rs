//! A game as it is saved: its setup, and what was done with each question so far.
//!
//! Levels, winnings and whose turn it is are not stored, so a save cannot contradict the rules on them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lifeline::Advice;
use super::rules::{Contest, Play, Reply};
use super::setup::{Mode, NAMES, Setup};
use crate::kernel::Inconsistent;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Saved {
    setup: Arc<Setup>,
    turns: Vec<SavedTurn>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTurn {
    advice: Vec<Advice>,
    reply: Option<Reply>,
}

impl From<&Contest> for Saved {
    fn from(contest: &Contest) -> Self {
        let turns = contest
            .turns()
            .map(|turn| SavedTurn { advice: turn.advice.clone(), reply: turn.reply });
        Self { setup: Arc::clone(&contest.setup), turns: turns.collect() }
    }
}

impl TryFrom<Saved> for Contest {
    type Error = Inconsistent;

    fn try_from(Saved { setup, turns }: Saved) -> Result<Self, Inconsistent> {
        check_setup(&setup).map_err(Inconsistent)?;
        if turns.is_empty() {
            return Err(Inconsistent("no question has been asked".into()));
        }
        let mut contest = Self::new(setup);
        for (index, turn) in turns.into_iter().enumerate() {
            retake(&mut contest, turn, index > 0).map_err(|cause| {
                Inconsistent(format!("turn {} could not have been played: {cause}", index + 1))
            })?;
        }
        Ok(contest)
    }
}

fn check_setup(setup: &Setup) -> Result<(), String> {
    NAMES.check(setup.names.names()).map_err(|error| error.to_string())?;
    if setup.mode == Mode::Solo && setup.names.len() > 1 {
        return Err("a solo game has several players".into());
    }
    if setup.questions.len() != setup.ladder.steps() * setup.names.len() {
        return Err("the questions do not match the steps of the ladder".into());
    }
    setup.questions.iter().enumerate().try_for_each(|(index, question)| {
        question.check().map_err(|flaw| format!("question {}: {flaw}", index + 1))
    })
}

/// Puts one saved turn through the rules.
fn retake(contest: &mut Contest, turn: SavedTurn, follows_another: bool) -> Result<(), String> {
    let allow = |contest: &Contest, play| contest.allows(play).map_err(|error| error.to_string());
    if follows_another {
        allow(contest, Play::Next)?;
        contest.advance();
    }
    for advice in turn.advice {
        allow(contest, Play::Use(advice.lifeline()))?;
        if !advice
            .is_possible(&contest.open_options(), contest.question(contest.current()).key.answer)
        {
            return Err(format!("`{}` gives no such advice", advice.lifeline().name()));
        }
        contest.advise(advice);
    }
    if let Some(reply) = turn.reply {
        allow(contest, Play::Reply(reply))?;
        contest.close(reply);
    }
    Ok(())
}
