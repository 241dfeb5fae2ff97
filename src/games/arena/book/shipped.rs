//! The book that Parlor comes with. Each file holds one definition and is named after it, so a
//! command reads only the files that it uses. The expansion's files are read together.

use std::sync::{Arc, LazyLock, OnceLock};

use super::expansion::Expansion;
use super::{Book, Definitions, Shelf};
use crate::base::interrupt::Interrupt;
use crate::content::shipped::{self, Shipped};

use crate::games::arena::scripting::Runner;
use crate::kernel::{Content, Report};
use crate::sandbox::{Sandbox, with_room_for_calls};

/// What is read here serves every console, so no one console's Ctrl-C or memory limit may spoil it.
static SANDBOX: LazyLock<Sandbox> =
    LazyLock::new(|| Sandbox::new(super::DECLARES.to_vec(), Interrupt::default()));
/// For the files in `effects`, so that the first cast need not wait for the sandbox's library.
static BARE_SANDBOX: LazyLock<Sandbox> = LazyLock::new(|| Sandbox::bare(super::DECLARES.to_vec()));

static BOOK: LazyLock<Book> = LazyLock::new(|| Book {
    effects: Shelf::shipped("effects", |file| {
        let mut effect = read_in(&BARE_SANDBOX, file)?.effects.pop()?;
        Arc::get_mut(&mut effect)?.is_bare = true;
        Some(effect)
    }),
    spells: Shelf::shipped("spells", |file| {
        let recipe = read(file)?.spells.pop()?;
        BOOK.build(&recipe, &mut Runner::new(&SANDBOX)).ok().map(Arc::new)
    }),
    enemies: Shelf::shipped("enemies", |file| read(file)?.enemies.pop()),
    encounters: Shelf::shipped("encounters", |file| read(file)?.encounters.pop()),
    bots: Shelf::shipped("bots", |file| read(file)?.bots.pop()),
    ..Book::default()
});

const EXPANSION_FOLDERS: [&str; 2] = ["mechanics", "descent"];

fn read_expansion() -> Expansion {
    let files = EXPANSION_FOLDERS.into_iter().flat_map(shipped::folder);
    let mut files: Vec<Definitions> = files.filter_map(read).collect();
    let mut book = Book { is_expanded: true, ..BOOK.clone() };
    with_room_for_calls(|| book.add(&mut files, &mut Runner::new(&SANDBOX)));
    Expansion { book, files }
}

impl Book {
    pub fn shipped() -> &'static Self {
        &BOOK
    }

    pub(super) fn expansion() -> &'static Expansion {
        // Ctrl-C may unwind out of the reading, which would poison a `LazyLock`.
        static EXPANSION: OnceLock<Expansion> = OnceLock::new();
        EXPANSION.get_or_init(read_expansion)
    }
}

fn read(file: Shipped) -> Option<Definitions> {
    read_in(&SANDBOX, file)
}

fn read_in(sandbox: &Sandbox, file: Shipped) -> Option<Definitions> {
    let mut content = Content::shipped(file);
    if content.is_script() {
        content.run_script(sandbox, 0).ok()?;
    }
    Definitions::read(&content, &mut Report::default()).ok()
}

#[cfg(test)]
mod tests {
    use super::{Book, Content, Definitions, EXPANSION_FOLDERS, Report, Runner, SANDBOX};
    use crate::games::arena::book::Doubter;
    use crate::games::arena::book::Plan;
    use crate::games::arena::error::Noun;

    #[test]
    fn the_expansion_loads_as_a_users_files_would_and_replaces_nothing() {
        let (mut files, mut report) = (Vec::new(), Report::default());
        for file in EXPANSION_FOLDERS.into_iter().flat_map(crate::content::shipped::folder) {
            let mut content = Content::shipped(file);
            if content.is_script() {
                content.run_script(&SANDBOX, 0).unwrap();
            }
            files.push(Definitions::read(&content, &mut report).unwrap());
        }
        let mut seen = std::collections::BTreeSet::new();
        for (noun, name) in files.iter().flat_map(Definitions::names) {
            assert!(!Book::shipped().has(noun, name) && seen.insert((noun, name)), "{name}");
        }
        let listed = Book::EXPANSION_ENCOUNTERS.map(|(name, _)| name);
        let encounters = seen.iter().filter(|(noun, _)| *noun == Noun::Encounter);
        assert_eq!(encounters.map(|(_, name)| name.as_str()).collect::<Vec<_>>(), listed);

        let mut book = Book { is_expanded: true, ..Book::shipped().clone() };
        let linked = book.add(&mut files, &mut Runner::new(&SANDBOX));
        for file in &files {
            report.warnings.extend(Doubter::new(&book).doubts(file));
        }
        assert!(linked.faults.is_empty(), "{:?}", linked.faults);
        assert!(report.errors.is_empty() && report.warnings.is_empty(), "{report:?}");
        let Plan::Descent(dungeon) = &book.encounters.lookup("descent").unwrap().plan else {
            panic!("the descent has no acts");
        };
        assert!(dungeon.is_well_formed());
    }

    #[test]
    fn the_shipped_effects_call_nothing_that_their_bare_engine_lacks() {
        let effects: Vec<_> = Book::shipped().effects.entries().cloned().collect();
        assert_eq!(effects.len(), crate::content::shipped::folder("effects").count());
        for effect in effects {
            let file = Definitions { effects: vec![effect], ..Definitions::default() };
            let slips = crate::games::arena::scripting::slips(&file);
            assert!(slips.is_empty(), "{slips:?}");
        }
    }

    #[test]
    fn every_shipped_file_defines_the_one_thing_it_is_named_after_and_loads_as_a_users_would() {
        let mut files = Vec::new();
        for folder in ["effects", "spells", "enemies", "encounters", "bots"] {
            for file in crate::content::shipped::folder(folder) {
                let (mut content, mut report) = (Content::shipped(file), Report::default());
                if content.is_script() {
                    content.run_script(&SANDBOX, 0).unwrap();
                }
                let definitions = Definitions::read(&content, &mut report).unwrap();
                let names: Vec<_> = definitions.names().map(|(_, name)| name.as_str()).collect();
                assert_eq!(names, [file.stem()], "{report:?}");
                assert!(report.errors.is_empty() && report.warnings.is_empty(), "{report:?}");
                files.push(definitions);
            }
        }
        let linked = Book::default().add(&mut files, &mut Runner::new(&SANDBOX));
        assert!(linked.faults.is_empty(), "{:?}", linked.faults);
    }
}
