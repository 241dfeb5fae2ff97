//! A real audience's vote. While it is open the voters are players, so that `as` lets them answer.

use std::cmp::Reverse;

use super::lifeline::Vote;
use crate::games::quiz::ballot::Ballot;
use crate::games::quiz::question::Choice;
use crate::kernel::{Player, Players, RoomChange};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::games::quiz) struct Poll {
    /// The contestants, and after them the audience.
    pub players: Players,
    contestants: usize,
    /// A place for each of the audience.
    pub votes: Ballot<Choice>,
}

impl Poll {
    pub fn new<'a>(contestants: &Players, audience: impl Iterator<Item = &'a str>) -> Self {
        let (players, contestants) = (contestants.clone(), contestants.len());
        let mut poll = Self { players, contestants, votes: Ballot::new(0) };
        audience.for_each(|name| poll.hear(RoomChange::Joined(name)));
        poll
    }

    pub fn hear(&mut self, change: RoomChange) {
        let voter = |name| self.players.get(name).filter(|player| player.0 >= self.contestants);
        match change {
            RoomChange::Joined(name) => {
                if self.players.push(name).is_ok() {
                    self.votes.widen(self.players.len() - self.contestants);
                }
            }
            RoomChange::Renamed { from, to } => {
                // A name that is taken is a contestant's, as whom this person now plays.
                let _ = voter(from).map(|voter| self.players.rename(voter, to));
            }
            RoomChange::Kicked(name) => {
                if let Some(voter) = voter(name) {
                    self.players.remove(voter);
                    self.votes.remove(Player(voter.0 - self.contestants));
                }
            }
        }
    }

    /// A player's place among the votes, unless they are a contestant.
    fn place(&self, player: Player) -> Option<Player> {
        player.0.checked_sub(self.contestants).map(Player)
    }

    pub fn cast(&mut self, voter: Player, choice: Choice) {
        if let Some(place) = self.place(voter) {
            self.votes.put(place, choice);
        }
    }

    pub fn vote_of(&self, voter: Player) -> Option<Choice> {
        self.votes.of(self.place(voter)?).copied()
    }

    pub fn awaits(&self, voter: Player) -> bool {
        self.place(voter).is_some_and(|place| self.votes.awaits(place))
    }

    /// Each of the audience, with their name.
    pub fn audience(&self) -> impl Iterator<Item = (Player, &str)> {
        self.players.iter().skip(self.contestants)
    }

    /// Whole percentages that add up to 100, unless no one has voted.
    pub fn result(&self, open: &[Choice]) -> Option<Vec<Vote>> {
        let total = Some(self.votes.filled()).filter(|&total| total > 0)?;
        let hundredths = |option| 100 * self.votes.given().filter(|(_, it)| **it == option).count();
        let rounded_down = |&option| Vote { option, percent: (hundredths(option) / total) as u8 };
        let mut votes: Vec<Vote> = open.iter().map(rounded_down).collect();
        let left_over = 100 - votes.iter().map(|vote| usize::from(vote.percent)).sum::<usize>();
        let mut by_remainder: Vec<&mut Vote> = votes.iter_mut().collect();
        by_remainder.sort_by_cached_key(|vote| Reverse(hundredths(vote.option) % total));
        by_remainder.into_iter().take(left_over).for_each(|vote| vote.percent += 1);
        Some(votes)
    }
}
