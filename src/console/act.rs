//! The way in for phones and agents, whose text can make one move and do nothing else.

use super::Console;
use super::response::{Body, Response};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::kernel::{Notes, Played, PlayerError, Registry, World};
use crate::lang::{self, Arg, quoted};

/// Every game as it stood, chance included.
pub(crate) struct Snapshot {
    games: Registry,
    in_hand: Option<usize>,
}

impl Console {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { games: self.games.clone(), in_hand: self.in_hand }
    }

    pub(crate) fn rewind(&mut self, to: &Snapshot) {
        (self.games, self.in_hand) = (to.games.clone(), to.in_hand);
    }

    /// For a console that will never be asked to `record`, and so need not draw its replies for that.
    pub(crate) fn stop_recording(&mut self) {
        self.journal.discard();
    }

    /// Carries out `as PLAYER TEXT` in the game in hand, which must be in play, and keeps it for `record`.
    ///
    /// The text is one command of plain words. It can name no variable, `def` or other game.
    pub(crate) fn act(&mut self, player: &str, text: &str, notes: &mut Notes) -> Result<Played> {
        let refusal = || Diagnostic::from(PlayerError::not_a_move());
        let game = self.in_hand.filter(|&game| self.games[game].game().is_some());
        let game = game.ok_or(PlayerError::NotAnAction("no game is in play"))?;
        let text = crate::content::text::nfc(text);
        let words = lang::plain_words(&text).ok_or_else(refusal)?;

        let slot = &mut self.games[game];
        let meant = |words: &[Arg]| match slot.spec().find(&words.first()?.text) {
            Some(command) => Some((command, 1)),
            None => Some((slot.short_form(&words[0].text)?, 0)),
        };
        let names_game = words.first().is_some_and(|first| slot.spec().answers_to(&first.text));
        let after_name = if names_game { meant(&words[1..]) } else { None };
        let found = after_name.map(|(command, skip)| (command, skip + 1)).or_else(|| meant(&words));
        let (command, skip) = found.ok_or_else(refusal)?;

        let actor = Arg { text: player.into(), span: 0..0, is_flag: false };
        let world = World {
            people: &self.room.people,
            services: &self.services,
            files: &self.files,
            notes,
        };
        let played = slot.run(command, &words[skip..], Some(&actor), world)?;
        // A look at the game changes nothing, and phones must not fill the record with them.
        if self.journal.is_kept() && slot.spec().commands[command].is_move {
            let verb = &slot.spec().commands[command].name;
            let mut line = format!("as {} {} {verb}", quoted(player), slot.name());
            for word in &words[skip..] {
                line.extend([
                    " ",
                    &if word.is_flag { word.text.clone() } else { quoted(&word.text) },
                ]);
            }
            self.journal.begin(&line, &self.files.base);
            let body = Body::Played(slot, &played);
            self.journal.note_response(&Response { command: &line, body }, false);
        }
        Ok(played)
    }
}

#[cfg(test)]
mod tests {
    use crate::console::Console;
    use crate::kernel::Notes;

    #[test]
    fn text_from_outside_can_only_play_the_game_in_hand() {
        let mut console = Console::new(0);
        console.run("let best = \"e4\"; def e5 { quit }; quiz start; chess start");
        let mut act = |player, text| {
            console.act(player, text, &mut Notes::default()).err().map(|error| error.code())
        };
        for text in ["", "$best", "\"${best}\"", "e4; e5", "print 1", "quiz walk", "undo", "chess"]
        {
            assert_eq!(act("white", text), Some("not_an_action"), "{text}");
        }
        assert_eq!([act("white", "chess 'e4'"), act("black", "e5")], [None, None]);
    }
}
