//! What is to be simulated.

use super::planner::Planner;
use crate::base::wording::suggest;
use crate::games::arena::book::{Book, Bot};
use crate::games::arena::error::Unknown;
use crate::games::arena::name::Name;
use crate::games::arena::rules::Run;
use crate::kernel::Services;

pub(crate) struct Simulation<'a> {
    pub book: &'a Book,
    /// Prepared, but not begun.
    pub opening: Run,
    pub pilot: Pilot<'a>,
    pub runs: u64,
    pub seed: u64,
    pub services: &'a Services,
}

/// Who plays the wizard.
pub(crate) enum Pilot<'a> {
    Script(&'a Bot),
    Planner(Name, Planner),
}

impl<'a> Pilot<'a> {
    /// A script outranks a planner of its name.
    pub fn find(typed: &str, book: &'a Book) -> Result<Self, Unknown> {
        book.bots.find(typed).map(|bot| Self::Script(bot)).or_else(|mut unknown| {
            let name = Name::of(typed);
            unknown.help = suggest(typed, Self::names(book));
            let planner = Planner::named(&name).ok_or(unknown)?;
            Ok(Self::Planner(Name::of(name.key()), planner))
        })
    }

    pub fn names(book: &Book) -> Vec<String> {
        let planners = Planner::NAMED.iter().map(|(name, _)| (*name).into());
        book.bots.names().map(Name::to_string).chain(planners).collect()
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Script(bot) => &bot.name,
            Self::Planner(name, _) => name,
        }
    }
}
