//! The `room` commands.

use std::sync::LazyLock;

use super::{LONGEST_NAME, NAME, Room, RoomError, Ticket, headcount, tidy};
use crate::base::diagnostic::Result;
use crate::base::wording::suggest;
use crate::console::Console;
use crate::console::error::ConsoleError;
use crate::kernel::view::{Block, Role, Text, View};
use crate::kernel::{Player, RoomChange, Slot};
use crate::lang::{Arg, Args, Param, Position, Signature, quoted};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::console) enum Verb {
    Join,
    Kick,
    Rename,
    Seat,
    Readmit,
    Lock,
    Unlock,
}

/// What a `room` command has to show.
pub(in crate::console) struct Outcome {
    pub view: View,
    /// The games in which it made something happen.
    pub affected: Vec<usize>,
}

impl Outcome {
    pub(super) fn saying(text: &str, affected: Vec<usize>) -> Self {
        let mut view = View::new();
        view.line().text(text);
        Self { view, affected }
    }
}

impl Verb {
    pub const ALL: [Self; 7] =
        [Self::Join, Self::Kick, Self::Rename, Self::Seat, Self::Readmit, Self::Lock, Self::Unlock];

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verb| verb.signature().answers_to(word))
    }

    /// The verb that a word names, or else a refusal of that word.
    pub fn find(word: &Arg) -> Result<Self> {
        Self::named(&word.text).ok_or_else(|| word.fault(unknown_verb(word)))
    }

    pub fn signature(self) -> &'static Signature {
        static SIGNATURES: LazyLock<[Signature; Verb::ALL.len()]> =
            LazyLock::new(|| Verb::ALL.map(Verb::declare));
        &SIGNATURES[self as usize]
    }

    fn declare(self) -> Signature {
        let (new, name) = (Signature::new, || Param::text("NAME"));
        match self {
            Self::Join => new("join", "Add a person, as their phone does", "room join Ann")
                .param(name().repeating()),
            Self::Kick => new("kick", "Remove a person", "room join Ann; room kick Ann")
                .param(name().repeating()),
            Self::Rename => {
                new("rename", "Change a person's name", "room join xX; room rename xX Ann")
                    .param(name())
                    .param(Param::text("NEW").repeating())
            }
            Self::Seat => new(
                "seat",
                "Let a person act as a player, or with no player only watch",
                "room join Ann; room seat Ann white",
            )
            .param(name())
            .param(Param::text("PLAYER").optional().repeating()),
            Self::Readmit => new(
                "readmit",
                "Let a person come back on another phone, by typing their name",
                "room join Ann; room readmit Ann",
            )
            .param(name().repeating()),
            Self::Lock => new("lock", "Stop people from joining", "room lock"),
            Self::Unlock => new("unlock", "Let people join again", "room unlock"),
        }
    }
}

impl Console {
    /// Carries out the words that follow `room`.
    pub(in crate::console) fn room_command(&mut self, words: &[Arg]) -> Result<Outcome> {
        let Some((first, rest)) = words.split_first() else {
            if self.room.hosting.is_some() {
                self.journal.leave_out_reply();
            }
            return Ok(Outcome { view: self.room.roll(self.game_in_play()), affected: Vec::new() });
        };
        let verb = Verb::find(first)?;
        let args = Args::bind(NAME, verb.signature(), rest)?;
        let name = args.joined().unwrap_or_else(|| first.clone());
        let find = |name: &Arg| self.room.find(&name.text).map_err(|error| name.fault(error));
        Ok(match verb {
            Verb::Join => self.join(&name.text).map_err(|error| name.fault(error))?.1,
            Verb::Kick => self.kick(find(&name)?),
            Verb::Rename => {
                let (old, new) = self.room.split_names(&args)?;
                let new = new.map_or_else(|| args.required(args.all().len()).cloned(), Ok)?;
                self.rename(find(&old)?, &new.text).map_err(|it| new.fault(it))?
            }
            Verb::Seat => {
                let (person, player) = self.room.split_names(&args)?;
                self.seat(find(&person)?, player.as_ref())?
            }
            Verb::Readmit => {
                let person = find(&name)?;
                self.room.tickets[person.0] = None;
                let name = &self.room.people.names()[person];
                let text = format!("The next phone to join as {name} takes their place.");
                Outcome::saying(&text, Vec::new())
            }
            Verb::Lock | Verb::Unlock => {
                self.room.is_locked = verb == Verb::Lock;
                let how = if self.room.is_locked { "locked" } else { "open" };
                Outcome::saying(&format!("The room is {how}."), Vec::new())
            }
        })
    }

    /// What could stand at a position of a `room` command, unquoted.
    pub(in crate::console) fn room_offers(&self, verb: Verb, position: Position) -> Vec<String> {
        match (verb, position) {
            (Verb::Join, _) => Vec::new(),
            (_, Position::Param(0)) => self.room.people.names().names().to_vec(),
            (Verb::Seat, _) => {
                self.game_in_hand().map_or(Vec::new(), |slot| slot.players().names().to_vec())
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn join(&mut self, name: &str) -> Result<(Ticket, Outcome), RoomError> {
        if self.room.is_locked {
            return Err(RoomError::Locked);
        }
        let person = self.room.add(name)?;
        let ticket = self.room.issue_ticket();
        self.room.tickets[person.0] = Some(ticket);
        let name = self.room.people.names()[person].to_owned();
        let affected = self.tell(RoomChange::Joined(&name));
        Ok((ticket, Outcome::saying(&format!("{name} joined."), affected)))
    }

    fn kick(&mut self, person: Player) -> Outcome {
        let name = self.room.people.names()[person].to_owned();
        self.room.people.remove(person);
        self.room.tickets.remove(person.0);
        Outcome::saying(&format!("{name} was removed."), self.tell(RoomChange::Kicked(&name)))
    }

    fn rename(&mut self, person: Player, new: &str) -> Result<Outcome, RoomError> {
        let (from, to) = (self.room.people.names()[person].to_owned(), tidy(new)?);
        self.room.people.rename(person, &to).map_err(|error| RoomError::naming(&error, &to))?;
        let affected = self.tell(RoomChange::Renamed { from: &from, to: &to });
        Ok(Outcome::saying(&format!("{from} is now {to}."), affected))
    }

    fn seat(&mut self, person: Player, player: Option<&Arg>) -> Result<Outcome> {
        let name = self.room.people.names()[person].to_owned();
        let Some(wanted) = player else {
            self.room.people.set_seat(person, None);
            return Ok(Outcome::saying(&format!("{name} has no seat."), Vec::new()));
        };
        // A seat may be given before its game starts, so the other games' players count too.
        let usual = self.game_in_hand().unwrap_or(&self.games[0]);
        let has_player = |slot: &&Slot| slot.players().get(&wanted.text).is_some();
        let game = [usual].into_iter().chain(self.games.all()).find(has_player);
        let players = game.unwrap_or(usual).players();
        let player = players.find(&wanted.text).map_err(|error| wanted.fault(error))?;
        if players.get(&name).is_some_and(|own| own != player) {
            return Err(RoomError::PlaysAlready(name).into());
        }
        let player = players[player].to_owned();
        let outcome = Outcome::saying(&format!("{name} plays as {player}."), Vec::new());
        self.room.people.set_seat(person, Some(player));
        Ok(outcome)
    }

    /// Tells every game in play, and returns those in which something happened.
    fn tell(&mut self, change: RoomChange) -> Vec<usize> {
        self.games.affected_by(|slot| slot.hear(change))
    }
}

impl Room {
    /// A person's name and what follows it, so that neither needs quotes unless there is doubt.
    /// Two words are two names if they can be.
    fn split_names<'a>(&self, args: &Args<'a>) -> Result<(Arg<'a>, Option<Arg<'a>>)> {
        let (first, words) = (args.required(0)?, args.all());
        let starts = (1..=words.len().min(LONGEST_NAME)).filter_map(|count| {
            let name = Arg::join(&words[..count])?;
            self.people.names().get(&name.text).map(|_| (name, Arg::join(&words[count..])))
        });
        match &starts.collect::<Vec<_>>()[..] {
            [] => Ok((first.clone(), Arg::join(&words[1..]))),
            [(one, _), (other, _), ..] if words.len() > 2 => {
                Err(other.fault(RoomError::Unclear([one, other].map(|it| it.text.to_string()))))
            }
            [first, ..] => Ok(first.clone()),
        }
    }

    /// Who is here.
    fn roll(&self, game: Option<&Slot>) -> View {
        let mut view = View::new();
        let line = view.line().strong(headcount(self.tickets.len()));
        line.text(if self.is_locked { ", and the room is locked." } else { "." });
        let entries = self.people.names().iter().map(|(person, name)| {
            let mut entry = Text::from(quoted(name));
            if game.is_some_and(|game| self.player_of(name, game).is_none()) {
                entry.dim(" (watching)");
            } else if let Some(player) = self.people.seat(person) {
                entry.dim(format!(" as {player}"));
            }
            let ticket = self.tickets[person.0];
            if let Some(hosting) = &self.hosting
                && !ticket.is_some_and(|ticket| hosting.connected.contains(&ticket))
            {
                entry.add(Role::Warn, " (not connected)");
            }
            entry
        });
        let entries: Vec<Text> = entries.collect();
        let length = |entry: &Text| entry.spans().map(|(_, text)| text.chars().count()).sum();
        view.add(Block::List(entries.iter().map(length).max().unwrap_or(0), entries));
        match &self.hosting {
            Some(hosting) => view.line().text("Join at ").command(&hosting.address),
            None => view.hint().prose("From a shell, `parlor host` lets phones join."),
        };
        view
    }
}

fn unknown_verb(word: &Arg) -> ConsoleError {
    let help = suggest(&word.text, Verb::ALL.map(|verb| &*verb.signature().name));
    ConsoleError::UnknownVerb { game: NAME.into(), word: word.text.to_string(), help }
}
