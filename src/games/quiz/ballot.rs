//! Collects one answer from each of many people: a class, or the audience.

use rpds::VectorSync;

use crate::kernel::Player;

/// A place for each person. A clone shares them, so taking an answer costs little in any class.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Ballot<T> {
    /// Each answer, after a number that tells the order in which they came.
    places: VectorSync<Option<(usize, T)>>,
    filled: usize,
    arrivals: usize,
}

impl<T: Clone> Ballot<T> {
    pub fn new(people: usize) -> Self {
        let mut ballot = Self { places: VectorSync::new_sync(), filled: 0, arrivals: 0 };
        ballot.widen(people);
        ballot
    }

    /// Adds empty places until there is one for each of so many people.
    pub fn widen(&mut self, people: usize) {
        self.places.extend((self.places.len()..people).map(|_| None));
    }

    /// Takes away a person's place. Those after them move down by one, as players do.
    pub fn remove(&mut self, person: Player) {
        self.take_back(person);
        let others = self.places.iter().enumerate().filter(|&(index, _)| index != person.0);
        self.places = others.map(|(_, place)| place.clone()).collect();
    }

    /// Fills a person's place, and says whether they had an empty one.
    pub fn put(&mut self, person: Player, answer: T) -> bool {
        let is_awaited = self.awaits(person);
        if is_awaited {
            self.places.set_mut(person.0, Some((self.arrivals, answer)));
            self.filled += 1;
            self.arrivals += 1;
        }
        is_awaited
    }

    pub fn take_back(&mut self, person: Player) {
        if self.of(person).is_some() {
            self.places.set_mut(person.0, None);
            self.filled -= 1;
        }
    }

    pub fn of(&self, person: Player) -> Option<&T> {
        self.places.get(person.0)?.as_ref().map(|(_, answer)| answer)
    }

    pub fn of_mut(&mut self, person: Player) -> Option<&mut T> {
        self.places.get_mut(person.0)?.as_mut().map(|(_, answer)| answer)
    }

    pub fn people(&self) -> usize {
        self.places.len()
    }

    pub fn filled(&self) -> usize {
        self.filled
    }

    /// Whether everyone has answered. With no one there, it waits for someone to come.
    pub fn is_complete(&self) -> bool {
        self.filled > 0 && self.filled == self.people()
    }

    pub fn awaits(&self, person: Player) -> bool {
        matches!(self.places.get(person.0), Some(None))
    }

    pub fn awaited(&self) -> impl Iterator<Item = Player> {
        self.all().filter(|(_, answer)| answer.is_none()).map(|(person, _)| person)
    }

    /// Everyone, with their answer if they gave one.
    pub fn all(&self) -> impl Iterator<Item = (Player, Option<&T>)> {
        let answers = self.places.iter().map(|place| place.as_ref().map(|(_, answer)| answer));
        (0..).map(Player).zip(answers)
    }

    pub fn given(&self) -> impl Iterator<Item = (Player, &T)> {
        self.all().filter_map(|(person, answer)| Some((person, answer?)))
    }

    pub fn in_order_of_arrival(&self) -> Vec<(Player, &T)> {
        let mut given: Vec<_> = self.given().collect();
        given.sort_by_cached_key(|(person, _)| self.places[person.0].as_ref().map(|it| it.0));
        given
    }
}
