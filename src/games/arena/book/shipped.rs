//! The book that Parlor comes with. Each file holds one definition and is named after it, so a
//! command reads only the files that it uses.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{Book, Definitions, Shelf};
use crate::base::interrupt::Interrupt;
use crate::content::shipped::Shipped;

use crate::games::arena::scripting::Runner;
use crate::kernel::{Content, Report};
use crate::sandbox::Sandbox;

/// What is read here serves every console, so no one console's Ctrl-C or memory limit may spoil it.
static SANDBOX: LazyLock<Sandbox> =
    LazyLock::new(|| Sandbox::new(super::DECLARES.to_vec(), Interrupt::default()));

static BOOK: LazyLock<Book> = LazyLock::new(|| Book {
    effects: Shelf::shipped("effects", |file| read(file)?.effects.pop()),
    spells: Shelf::shipped("spells", |file| {
        let recipe = read(file)?.spells.pop()?;
        BOOK.build(&recipe, &mut Runner::new(&SANDBOX)).ok().map(Arc::new)
    }),
    enemies: Shelf::shipped("enemies", |file| read(file)?.enemies.pop()),
    encounters: Shelf::shipped("encounters", |file| read(file)?.encounters.pop()),
    bots: Shelf::shipped("bots", |file| read(file)?.bots.pop()),
    set_aside: BTreeMap::new(),
});

impl Book {
    pub fn shipped() -> &'static Self {
        &BOOK
    }
}

fn read(file: Shipped) -> Option<Definitions> {
    let mut content = Content::shipped(file);
    if content.is_script() {
        content.run_script(&SANDBOX, 0).ok()?;
    }
    Definitions::read(&content, &mut Report::default()).ok()
}

#[cfg(test)]
mod tests {
    use super::{Book, Content, Definitions, Report, Runner, SANDBOX};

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
