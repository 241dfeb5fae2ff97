//! Loads spells, effects, enemies, encounters and bots, even in mid-fight.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::book::{self, Book, Definitions, Doubter, Lost};
use super::game::{Arena, Armoury};
use super::rules::Referee;
use super::scripting::Runner;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::checkpoint;
use crate::base::random::Random;
use crate::kernel::{Content, Fit, Library, Purpose, Registry, Report, Services};
use crate::sandbox::with_room_for_calls;

impl Library for Armoury {
    type Staged = Definitions;

    const DECLARES: &[&str] = book::DECLARES;
    const COUNTS: &[&str] = &["spells", "effects"];

    fn recognise(content: &Content) -> Fit {
        book::recognise(content)
    }

    fn read(
        content: &Content,
        purpose: Purpose,
        _: &Services,
        report: &mut Report,
    ) -> Result<Definitions> {
        let definitions = Definitions::read(content, report)?;
        if purpose == Purpose::Check {
            report.errors.extend(super::scripting::slips(&definitions));
            report.warnings.extend(super::scripting::doubts(&definitions));
        }
        Ok(definitions)
    }

    fn link(
        files: &mut [(&mut Definitions, &mut Report)],
        purpose: Purpose,
        games: &Registry,
        services: &Services,
    ) -> Vec<(usize, Diagnostic)> {
        // A script that fails takes all its definitions with it, and an earlier definition may then
        // serve in their place. So nothing is held against the other files until the scripts are sound.
        let mut trial: Vec<Definitions> = files.iter().map(|(file, _)| (*file).clone()).collect();
        let mut runner = Runner::new(&services.sandbox);
        let mut book = games.library::<Arena>().map_or(Book::shipped(), Self::book).clone();
        let mut linked = with_room_for_calls(|| book.add(&mut trial, &mut runner));
        let of_scripts = linked.faults.iter().filter(|&(&index, _)| trial[index].is_script);
        let fatal: Vec<_> = of_scripts
            .filter_map(|(&index, faults)| Some((index, faults.first()?.clone())))
            .collect();
        if fatal.is_empty() {
            let lost = LazyCell::new(|| Lost::of(files.iter().map(|(file, _)| &**file), &book));
            linked.faults.values_mut().for_each(|errors| errors.change(|it| lost.explain(it)));
            for (index, errors) in linked.faults {
                files[index].1.absorb(Report { errors, ..Report::default() });
            }
            let doubter = Doubter::new(&book);
            for ((file, report), sound) in files.iter_mut().zip(trial) {
                sound.count(report);
                report.warnings.extend(doubter.doubts(&sound));
                // In play, `install` says so.
                if purpose == Purpose::Check {
                    report.warnings.extend(doubter.dropped(&sound, &linked.dropped));
                }
                **file = sound;
            }
        }
        fatal
    }

    fn install(
        files: Vec<Definitions>,
        games: &mut Registry,
        services: &Services,
    ) -> Vec<Diagnostic> {
        let Some((armoury, arena)) = games.parts::<Arena>() else { return Vec::new() };
        for recipe in files.iter().flat_map(|file| &file.spells) {
            checkpoint();
            armoury.crafted.remove_mut(&recipe.name.name);
        }
        with_room_for_calls(|| {
            let mut runner = Runner::new(&services.sandbox);
            let mut warnings =
                armoury.book_mut().add(&mut files.clone(), &mut runner).into_warnings();
            if let Some(arena) = arena {
                let Arena { run, book, is_restored, .. } = arena;
                if *is_restored {
                    // The new files were checked against the armoury, so they may need any part of it.
                    book.fill_from(armoury.book());
                    let more = book.add(&mut files.clone(), &mut runner).into_warnings();
                    let said: BTreeSet<String> = warnings.iter().map(Diagnostic::summary).collect();
                    warnings
                        .extend(more.into_iter().filter(|more| !said.contains(&more.summary())));
                } else {
                    let was_expanded = std::mem::replace(book, armoury.book().clone()).is_expanded;
                    if was_expanded {
                        warnings.extend(book.expand(&mut runner));
                    }
                }
                if book.encounters.get(&run.encounter).is_some_and(|it| book.is_borrowed(it))
                    && !*is_restored
                {
                    warnings.extend(book.overrides().map(Diagnostic::from));
                }
                let mut unused = Random::new(0);
                let mut referee = Referee::new(book, runner, &mut unused);
                run.follow(&mut referee);
                warnings.extend(referee.runner.into_warnings());
                arena.look_ahead(&services.sandbox);
            } else {
                warnings.extend(runner.into_warnings());
            }
            warnings
        })
    }
}
