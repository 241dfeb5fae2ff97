//! The rules of a lesson. It is its plan, its pupils and the rounds so far; the marks follow from them.

use std::sync::Arc;

use rpds::VectorSync;

use super::event::{Event, Score};
use super::plan::{Item, Plan};
use super::round::{Answer, Phase, Round};
use super::standings::Standings;
use crate::games::quiz::ballot::Ballot;
use crate::games::quiz::error::QuizError;
use crate::games::quiz::question::{Graded, Key};
use crate::kernel::{Moment, NameLimits, Player, Players, RoomChange};

pub(in crate::games::quiz) const PUPILS: NameLimits = NameLimits { most: 1000, longest: 60 };
/// The one player of a practice.
pub(in crate::games::quiz) const LEARNER: Player = Player(0);

/// Every command clones this, so all its parts are shared.
#[derive(Debug, Clone)]
pub(in crate::games::quiz) struct Lesson {
    pub plan: Arc<Plan>,
    items: Arc<[Item]>,
    pub names: Players,
    earlier: VectorSync<Round>,
    pub(super) current: Round,
    /// The item of each earlier round that was missed in practice. They are asked after the rest.
    retries: VectorSync<usize>,
    standings: Arc<Standings>,
}

impl Lesson {
    /// Puts the first question, of which the plan must have one.
    pub fn new(plan: Arc<Plan>, names: Players, now: Moment) -> Self {
        let mut lesson = Self {
            items: plan.items().into(),
            current: open_round(&plan, (1, 0), names.len(), now),
            plan,
            names,
            earlier: VectorSync::new_sync(),
            retries: VectorSync::new_sync(),
            standings: Arc::default(),
        };
        lesson.recount();
        lesson
    }

    /// Takes an answer to the open question, from a pupil who has yet to give one.
    pub fn answer(&mut self, pupil: Player, graded: Graded, now: Moment) -> Vec<Event> {
        let answer = Answer { graded, taken: now.since(self.current.opened), is_accepted: false };
        self.current.answers.put(pupil, answer);
        let (turn, player) = (self.current.number, self.names[pupil].into());
        let mut events = vec![Event::Received { turn, player }];
        if self.current.answers.is_complete() {
            events.extend(self.reveal(now));
        }
        events
    }

    /// Closes the open question.
    pub fn reveal(&mut self, now: Moment) -> Vec<Event> {
        let is_time_up =
            matches!(self.current.phase, Phase::Open { until: Some(end) } if end <= now);
        self.current.phase = Phase::Closed;
        let counted = Some(&self.current).filter(|round| !self.is_retry(round));
        self.standings = self.standings.after(self.names.len(), counted, self.plan.time()).into();
        let (round, part) = (&self.current, &self.item(&self.current).part);
        let mut events = vec![Event::Revealed {
            turn: round.number,
            correct: self.key().correct(),
            solution: part.key.solution(),
            explanation: part.explanation.clone(),
            answered: round.answers.filled(),
            right: round.right(),
            is_time_up,
        }];
        if self.is_over() {
            events.push(self.ended());
        } else if self.plan.auto {
            self.advance(now);
            events.push(self.asked());
        }
        events
    }

    pub fn next(&mut self, now: Moment) -> Result<Vec<Event>, QuizError> {
        self.expect_closed()?;
        self.advance(now);
        Ok(vec![self.asked()])
    }

    pub(super) fn advance(&mut self, now: Moment) {
        self.file_current();
        let index = self.current.number;
        let item = index.checked_sub(self.items.len()).map_or(index, |retry| self.retries[retry]);
        self.current = open_round(&self.plan, (index + 1, item), self.names.len(), now);
    }

    /// Counts the current round among the earlier ones, before another takes its place.
    fn file_current(&mut self) {
        if self.comes_back(&self.current) {
            self.retries.push_back_mut(self.current.item);
        }
        self.earlier.push_back_mut(self.current.clone());
    }

    /// Drops the current round, and returns to the one before if there is one.
    fn step_back(&mut self) -> Option<()> {
        self.current = self.earlier.last()?.clone();
        self.earlier.drop_last_mut();
        if self.comes_back(&self.current) {
            self.retries.drop_last_mut();
        }
        Some(())
    }

    /// Takes back a pupil's answer, or else the latest, and opens its question again.
    /// While no one has answered the open question, that is the one before.
    pub fn undo(&mut self, pupil: Option<Player>, now: Moment) -> Result<Vec<Event>, QuizError> {
        let open = (self.current.is_open() && self.current.answers.filled() == 0)
            .then(|| self.current.clone());
        if open.is_some() {
            self.step_back().ok_or(QuizError::NothingToUndo)?;
        }
        let answers = &self.current.answers;
        if let Some(pupil) = pupil.filter(|&pupil| answers.of(pupil).is_none()) {
            return Err(QuizError::NoAnswerFrom(self.names[pupil].into()));
        }
        let accepted = answers.given().filter(|(_, answer)| answer.is_accepted).map(|it| it.0);
        let accepted: Vec<Player> =
            accepted.filter(|&it| pupil.is_none_or(|pupil| pupil == it)).collect();
        match accepted[..] {
            [] => {}
            [whose] => return Ok(vec![self.unaccept(whose, open)]),
            _ => return Err(QuizError::WhoseAccept),
        }
        let pupil = pupil.or_else(|| answers.in_order_of_arrival().pop().map(|(last, _)| last));
        if let Some(pupil) = pupil {
            self.current.answers.take_back(pupil);
        }
        if !self.current.is_open() {
            self.current.phase = Phase::Open { until: self.plan.time().map(|it| now.after(it)) };
            self.current.answers.widen(self.names.len());
            self.recount();
        }
        let player = pupil.map(|pupil| self.names[pupil].into());
        Ok(vec![Event::Undone { turn: self.current.number, player }])
    }

    /// Takes back an `accept` for the current question, and goes on to one that was `open` after it.
    fn unaccept(&mut self, pupil: Player, open: Option<Round>) -> Event {
        if let Some(answer) = self.current.answers.of_mut(pupil) {
            answer.is_accepted = false;
        }
        let event =
            Event::Unaccepted { turn: self.current.number, player: self.names[pupil].into() };
        self.return_to(open);
        event
    }

    /// Counts the marks afresh after a change to a closed question, and goes on to any that was `open`.
    fn return_to(&mut self, open: Option<Round>) {
        if let Some(open) = open {
            self.file_current();
            self.current = open;
        }
        self.recount();
    }

    /// Marks as right what a pupil typed for the question that closed last.
    pub fn accept(&mut self, pupil: Player) -> Result<Vec<Event>, QuizError> {
        let (name, was_over) = (self.names[pupil].to_owned(), self.is_over());
        let open = self.current.is_open().then(|| self.current.clone());
        if let Some(open) = &open {
            // Whether an answer to the open question needs accepting would give it away.
            if open.answers.of(pupil).is_some() || self.step_back().is_none() {
                return Err(self.still_open());
            }
        }
        let is_typed = self.key().options().is_empty();
        match self.current.answers.of_mut(pupil) {
            _ if !is_typed => return Err(QuizError::NotTyped),
            None => return Err(QuizError::NoAnswerFrom(name)),
            Some(answer) if answer.is_right() => return Err(QuizError::RightAlready(name)),
            Some(answer) => answer.is_accepted = true,
        }
        let mut events = vec![Event::Accepted { turn: self.current.number, player: name }];
        // The open question may have been the second try that is now not needed.
        self.return_to(open.filter(|_| !self.is_over()));
        events.extend((self.is_over() && !was_over).then(|| self.ended()));
        Ok(events)
    }

    /// Follows the room, if the class is the room's. Whoever joins plays from the open question.
    pub fn hear(&mut self, change: RoomChange, now: Moment) -> Vec<Event> {
        match change {
            _ if !self.plan.takes_room() => {}
            RoomChange::Joined(name) => {
                if !self.is_over()
                    && self.names.len() < PUPILS.most
                    && self.names.push(name).is_ok()
                {
                    if self.current.is_open() {
                        self.current.answers.widen(self.names.len());
                    }
                    self.standings = self.standings.after(self.names.len(), None, None).into();
                }
            }
            RoomChange::Renamed { from, to } => {
                // A name that is taken is another pupil's, as whom this person now plays.
                let _ = self.names.find(from).map(|pupil| self.names.rename(pupil, to));
            }
            RoomChange::Kicked(name) => {
                if let Ok(pupil) = self.names.find(name) {
                    return self.remove(pupil, now);
                }
            }
        }
        Vec::new()
    }

    fn remove(&mut self, pupil: Player, now: Moment) -> Vec<Event> {
        self.names.remove(pupil);
        self.current.answers.remove(pupil);
        let without = |round: &Round| {
            let mut round = round.clone();
            round.answers.remove(pupil);
            round
        };
        self.earlier = self.earlier.iter().map(without).collect();
        self.recount();
        let was_last = self.current.is_open() && self.current.answers.is_complete();
        if was_last { self.reveal(now) } else { Vec::new() }
    }

    pub(super) fn recount(&mut self) {
        let (pupils, time) = (self.names.len(), self.plan.time());
        self.standings = Standings::default().after(pupils, self.marked_rounds(), time).into();
    }

    pub fn expect_open(&self) -> Result<(), QuizError> {
        match self.current.phase {
            Phase::Open { .. } => Ok(()),
            Phase::Closed if self.is_over() => Err(QuizError::Over),
            Phase::Closed => Err(QuizError::NotAsking),
        }
    }

    /// Whether there is a next question to go on to.
    pub fn expect_closed(&self) -> Result<(), QuizError> {
        match self.current.phase {
            Phase::Open { .. } => Err(self.still_open()),
            Phase::Closed if self.is_over() => Err(QuizError::Over),
            Phase::Closed => Ok(()),
        }
    }

    fn still_open(&self) -> QuizError {
        QuizError::Unrevealed { is_practice: self.plan.is_practice() }
    }

    /// The event of the current question being put.
    pub fn asked(&self) -> Event {
        let part = &self.item(&self.current).part;
        Event::Asked {
            turn: self.current.number,
            kind: self.kind(),
            passage: part.passage.clone(),
            question: part.text.clone(),
            options: part.key.options().into(),
        }
    }

    fn ended(&self) -> Event {
        let scores = self.standings.best_first().map(|(pupil, tally)| Score {
            player: self.names[pupil].into(),
            points: tally.points,
            right: tally.right,
        });
        Event::Ended { scores: scores.collect() }
    }

    pub fn current(&self) -> &Round {
        &self.current
    }

    /// The round with this number, or else the current one.
    pub fn round(&self, number: usize) -> &Round {
        self.earlier.get(number.wrapping_sub(1)).unwrap_or(&self.current)
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.current])
    }

    /// The rounds that count: those that are closed, and no second try.
    pub fn marked_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds().take(self.items.len()).filter(|round| !round.is_open())
    }

    pub fn item(&self, round: &Round) -> &Item {
        &self.items[round.item]
    }

    /// The current question's key.
    pub fn key(&self) -> &Key {
        &self.item(&self.current).part.key
    }

    /// The current question's kind, which for a pair or a gap is that of its whole question.
    pub fn kind(&self) -> &'static str {
        self.plan.questions[self.item(&self.current).question].key.name()
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    pub fn is_retry(&self, round: &Round) -> bool {
        round.number > self.items.len()
    }

    /// Whether a round is a miss that will be asked again.
    pub fn comes_back(&self, round: &Round) -> bool {
        self.plan.is_practice() && !round.is_open() && !round.is_right(LEARNER)
    }

    /// How many rounds are known to follow the current one.
    pub fn rounds_left(&self) -> usize {
        let known = self.items.len() + self.retries.len();
        known + usize::from(self.comes_back(&self.current)) - self.current.number
    }

    pub fn is_over(&self) -> bool {
        !self.current.is_open() && self.rounds_left() == 0
    }
}

fn open_round(plan: &Plan, (number, item): (usize, usize), pupils: usize, now: Moment) -> Round {
    let phase = Phase::Open { until: plan.time().map(|time| now.after(time)) };
    Round { number, item, opened: now, phase, answers: Ballot::new(pupils) }
}
