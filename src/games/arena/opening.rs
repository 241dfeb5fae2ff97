//! From the arguments of `start` or `simulate` to a run that is ready to begin, and its book.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::book::{Book, Encounter, Plan};
use super::error::{Flaw, Noun};
use super::game::Arena;
use super::name::Name;
use super::rules::{Run, Settings};
use super::scripting::Runner;
use crate::base::diagnostic::Result;
use crate::base::wording::suggest;
use crate::kernel::Context;
use crate::lang::{Arg, Args};
use crate::sandbox::with_room_for_calls;

const USUAL_ENCOUNTER: &str = "duel";

pub(super) fn prepare(args: &Args, context: &mut Context<Arena>) -> Result<(Run, Book)> {
    let mut book = context.library.book().clone();
    let name = args.get(0).map_or_else(|| Name::of(USUAL_ENCOUNTER), |arg| Name::of(&arg.text));
    let nouns = [Noun::Encounter, Noun::Enemy];
    // Something of the user's own comes first, be it an encounter or an enemy.
    let is_own = nouns.iter().any(|&noun| book.has(noun, &name));
    if !is_own && nouns.iter().any(|&noun| book.lacks(noun, &name)) {
        let mut runner = Runner::new(&context.services.sandbox);
        context.notes.warnings.extend(with_room_for_calls(|| book.expand(&mut runner)));
    }
    let encounter = match args.get(0) {
        Some(arg) => find(&book, arg)?,
        None => Arc::clone(book.encounters.find(USUAL_ENCOUNTER)?),
    };
    if book.is_borrowed(&encounter) {
        context.notes.warnings.extend(book.overrides().map(Into::into));
        if let Plan::Descent(dungeon) = &encounter.plan
            && let Err(fault) = dungeon.check(&book)
        {
            context.notes.warnings.push(fault.during(format!("`{name}` is not whole")));
        }
    }
    let run = Run::prepare(&encounter, settings(&encounter, args)?, &book)?;
    Ok((run, book))
}

/// The encounter that an argument names, or a fight with the enemy that it names.
fn find(book: &Book, arg: &Arg) -> Result<Arc<Encounter>> {
    book.encounters.find(&arg.text).cloned().or_else(|mut unknown| {
        if let Some(enemy) = book.enemies.lookup(&arg.text) {
            return Ok(Encounter::against(enemy).into());
        }
        unknown.help = if arg.text.contains(['.', '/']) {
            "`load` the file, then start one of its encounters by name".into()
        } else {
            suggest(&arg.text, encounters(book))
        };
        Err(arg.fault(unknown))
    })
}

fn settings(encounter: &Encounter, args: &Args) -> Result<Settings> {
    let options = ["class", "difficulty", "seed"];
    let Plan::Descent(dungeon) = &encounter.plan else {
        let given = options.into_iter().find_map(|option| Some((option, args.value(option)?)));
        return given.map_or(Ok(Settings::default()), |(option, arg)| {
            Err(arg.fault(Flaw::NoDescent { option, encounter: encounter.name.clone() }))
        });
    };
    let class = |arg: &Arg| {
        let names = || dungeon.classes.iter().map(|class| &class.name);
        names().position(|name| *name == Name::of(&arg.text)).ok_or_else(|| {
            let help = suggest(&arg.text, names());
            arg.fault(Flaw::BadChoice { word: arg.text.to_string(), wanted: "a class", help })
        })
    };
    let hardest = dungeon.difficulties.len() + 1;
    let hardship = |arg: &Arg| match arg.number::<usize>()? {
        level if (1..=hardest).contains(&level) => Ok(level - 1),
        _ => Err(arg.invalid(format!("a difficulty from 1 to {hardest}"))),
    };
    let [wanted, difficulty, seed] = options.map(|option| args.value(option));
    Ok(Settings {
        class: wanted.map(class).transpose()?,
        hardship: difficulty.map_or(Ok(0), hardship)?,
        seed: seed.map(Arg::number).transpose()?,
    })
}

/// The names that can be started, in alphabetical order.
pub(super) fn encounters(book: &Book) -> Vec<String> {
    let more = Book::EXPANSION_ENCOUNTERS.map(|(name, _)| Name::of(name));
    let names: BTreeSet<&Name> = book.encounters.names().chain(&more).collect();
    names.into_iter().map(Name::to_string).collect()
}

/// The classes of every descent.
pub(super) fn classes(book: &Book) -> Vec<String> {
    let encounters = book.encounters.entries().chain(Book::expanded().encounters.entries());
    let classes = encounters.flat_map(|encounter| match &encounter.plan {
        Plan::Descent(dungeon) => &dungeon.classes[..],
        _ => &[],
    });
    let names: BTreeSet<&Name> = classes.map(|class| &class.name).collect();
    names.into_iter().map(Name::to_string).collect()
}
