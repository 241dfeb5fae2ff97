//! One row of a game's command table, and what its handler runs with.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value as Json;

use super::content::Content;
use super::files::FileSystem;
use super::game::{Game, Situation};
use super::people::People;
use super::players::Player;
use super::report::Report;
use super::services::{Notes, Services};
use super::time::Moment;
use crate::base::diagnostic::{Fault, Result};
use crate::base::interrupt::Cancelled;
use crate::base::random::Random;
use crate::lang::{Args, Position, Signature};

/// Carries out a command on `T`: reads its arguments and files, then asks the rules.
type Run<G, T> =
    Box<dyn Fn(&mut T, &Args, &mut Context<G>) -> Result<Vec<<G as Game>::Event>> + Send + Sync>;
type Offers<G> = Box<dyn Fn(&Situation<G>) -> Vec<String> + Send + Sync>;
type IsShortForm<G> = Box<dyn Fn(&Situation<G>, &str) -> bool + Send + Sync>;

/// A command's signature, with the code that stands behind it.
pub(crate) struct Command<G: Game> {
    pub(super) signature: Signature,
    pub(super) code: Code<G>,
}

pub(super) struct Code<G: Game> {
    pub handler: Handler<G>,
    pub offers: Vec<(Position<'static>, Offers<G>)>,
    pub is_short_form: Option<IsShortForm<G>>,
}

pub(super) enum Handler<G: Game> {
    InPlay(Run<G, G>),
    Anytime(Run<G, Option<G>>),
}

impl<G: Game> Command<G> {
    /// A command that needs a game in play. If there is none, the kernel starts one first.
    pub fn in_play(
        signature: Signature,
        run: impl Fn(&mut G, &Args, &mut Context<G>) -> Result<Vec<G::Event>> + Send + Sync + 'static,
    ) -> Self {
        Self::new(signature, Handler::InPlay(Box::new(run)))
    }

    /// A command that does without a game in play, or that puts a new one in play.
    pub fn anytime(
        signature: Signature,
        run: impl Fn(&mut Option<G>, &Args, &mut Context<G>) -> Result<Vec<G::Event>>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self::new(signature, Handler::Anytime(Box::new(run)))
    }

    fn new(signature: Signature, handler: Handler<G>) -> Self {
        Self { signature, code: Code { handler, offers: Vec::new(), is_short_form: None } }
    }

    /// Says what could stand at one position right now, unquoted, for completion.
    pub fn offering(
        mut self,
        position: Position<'static>,
        offers: impl Fn(&Situation<G>) -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        self.code.offers.push((position, Box::new(offers)));
        self
    }

    /// Lets some first arguments stand for the whole command, as `Nf3` does for `move Nf3`.
    /// A mistyped command must never pass for one.
    pub fn short_form(
        mut self,
        is_one: impl Fn(&Situation<G>, &str) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.code.is_short_form = Some(Box::new(is_one));
        self
    }
}

/// What one command runs with. If it is refused, its changes to the stream, the library and the
/// game put aside are dropped, but not its warnings, nor any file that it wrote: so write last.
pub(crate) struct Context<'a, G: Game> {
    /// The player named by `as`, who is known to be to move. Without one, the command acts for whoever is.
    pub actor: Option<Player>,
    pub now: Moment,
    /// The game's own stream.
    pub random: Random,
    pub library: Cow<'a, G::Library>,
    pub(super) aside: Option<(Arc<G>, Moment)>,
    /// The events of the `start` that the kernel ran for this command, if the game was idle.
    pub started: Vec<G::Event>,
    /// The `value` of the reply.
    pub value: Option<Json>,
    /// Those who have joined the room.
    pub people: &'a People,
    pub services: &'a Services,
    pub files: &'a dyn FileSystem,
    pub notes: &'a mut Notes,
}

#[derive(Debug, thiserror::Error)]
#[error("no game has been put aside")]
struct NothingToRecall;

impl Fault for NothingToRecall {
    fn code(&self) -> &'static str {
        "nothing_to_recall"
    }

    fn help(&self) -> Option<String> {
        Some("at the prompt, `resume GAME` finds one from an earlier day".into())
    }
}

impl<G: Game> Context<'_, G> {
    /// Keeps a game that is being replaced, in place of any other, and says whether it was worth that.
    pub fn put_aside(&mut self, replaced: Option<G>) -> bool {
        let kept = replaced.and_then(G::put_aside);
        kept.map(|game| self.aside = Some((game.into(), self.now))).is_some()
    }

    /// Brings back the game that was put aside. The one in play takes its place, if it is worth keeping.
    pub fn recall(&mut self, game: &mut G) -> Result<()> {
        let (earlier, then) = self.aside.take().ok_or(NothingToRecall)?;
        self.put_aside(Some(std::mem::replace(game, Arc::unwrap_or_clone(earlier))));
        self.now = then;
        Ok(())
    }

    /// The events of a command that only shows the game: none if its start has just shown it.
    pub fn unless_started(&self, shown: G::Event) -> Vec<G::Event> {
        if self.started.is_empty() { vec![shown] } else { Vec::new() }
    }

    /// Reads a file for immediate play. A script is run first, on a seed from the game's stream.
    /// Bad records become warnings, and every fault is placed in the file.
    pub fn read<T>(
        &mut self,
        content: &mut Content,
        read: impl FnOnce(&Content, &mut Report) -> Result<T>,
    ) -> Result<T> {
        if content.is_script() {
            content.run_script(&self.services.sandbox, self.random.draw())?;
        }
        let mut report = Report::default();
        let watched =
            || Ok::<_, Cancelled>(content.budget().enforce(|| read(content, &mut report)));
        let result =
            self.services.interrupt.watch(watched)?.unwrap_or_else(|limit| Err(limit.into()));
        let result = result.map_err(|fault| content.place(fault));
        report.finish(content);
        self.notes.warnings.extend(report.into_warnings(&content.name));
        result
    }
}
