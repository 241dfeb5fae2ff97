//! The packs that can be named: those that ship with Parlor, and those loaded since.

use std::sync::{Arc, LazyLock};

use super::error::QuizError;
use super::event::Listing;
use super::formats;
use super::game::Quiz;
use super::pack::{Card, Pack};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::{nearest, quote};

use crate::content::shelf::{Named, Shelf};
use crate::content::shipped::{self, Shipped};
use crate::kernel::{
    Content, Context, Fit, Layout, Library, Missing, Purpose, Registry, Report, Services,
};
use crate::lang::quoted;
use crate::sandbox::Source;

/// The pack that plays when none is named.
pub(super) const DEFAULT: &str = "general";

/// A pack under its name.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    name: String,
    stock: Stock,
}

#[derive(Debug, Clone)]
enum Stock {
    Fixed(Arc<Pack>),
    /// A script, which runs afresh for each game.
    Generated {
        file: String,
        text: Arc<str>,
    },
}

impl Entry {
    /// Reads a file whose script, if it is one, has run.
    fn read(content: &Content, purpose: Purpose, report: &mut Report) -> Result<Self> {
        let pack = match purpose {
            Purpose::Play => {
                unquoted(content, report, |report| formats::read(content, purpose, report))
            }
            Purpose::Check => formats::read(content, purpose, report),
        }?;
        let name = name_of(&pack, content);
        let stock = match content.script.as_ref().map(|loaded| loaded.script.source()) {
            Some(Source { name, text, .. }) => {
                Stock::Generated { file: name.clone(), text: Arc::clone(text) }
            }
            None => Stock::Fixed(Arc::new(pack)),
        };
        Ok(Self { name, stock })
    }

    fn shipped(file: Shipped) -> Option<Arc<Self>> {
        let content = Content::shipped(file);
        let stock = if content.is_script() {
            Stock::Generated { file: file.path.into(), text: file.text.into() }
        } else {
            Self::read(&content, Purpose::Play, &mut Report::default()).ok()?.stock
        };
        Some(Arc::new(Self { name: file.stem().into(), stock }))
    }

    fn listing(&self) -> Listing {
        let (questions, categories) = match &self.stock {
            Stock::Fixed(pack) => (Some(pack.questions.len()), pack.categories()),
            Stock::Generated { .. } => (None, Vec::new()),
        };
        let categories = categories.into_iter().map(String::from).collect();
        Listing { name: self.name.clone(), questions, categories }
    }
}

impl Named for Entry {
    type Name = String;

    fn name(&self) -> &String {
        &self.name
    }

    fn key(typed: &str) -> String {
        typed.to_lowercase()
    }
}

#[derive(Clone)]
pub(super) struct Packs(Shelf<Entry>);

impl Library for Packs {
    /// Nothing for a script whose `pack` names another game's content.
    type Staged = Option<Entry>;

    const DECLARES: &[&str] = &["pack", "question"];
    const COUNTS: &[&str] = &["questions", "skipped"];

    fn recognise(content: &Content) -> Fit {
        formats::recognise(content)
    }

    fn read(
        content: &Content,
        purpose: Purpose,
        _: &Services,
        report: &mut Report,
    ) -> Result<Option<Entry>> {
        let made = || content.script.iter().flat_map(|script| &script.declarations);
        if made().any(|one| one.function != "pack") && made().all(|one| one.function != "question")
        {
            return Ok(None);
        }
        let entry = Entry::read(content, purpose, report)?;
        report.next = Some(format!("quiz start {}", quoted(&entry.name)));
        Ok(Some(entry))
    }

    fn install(files: Vec<Option<Entry>>, games: &mut Registry, _: &Services) -> Vec<Diagnostic> {
        if let Some((packs, _)) = games.parts::<Quiz>() {
            for entry in files.into_iter().flatten() {
                packs.0.put(entry.into());
            }
        }
        Vec::new()
    }
}

impl Packs {
    /// Each shipped pack is read on first need, once for all consoles.
    pub fn shipped() -> Self {
        static SHIPPED: LazyLock<Shelf<Entry>> =
            LazyLock::new(|| Shelf::shipped("packs", str::to_owned, Entry::shipped));
        Self(SHIPPED.clone())
    }

    pub fn names(&self) -> Vec<String> {
        self.0.names().cloned().collect()
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.0.shipped_first().map(|entry| entry.listing()).collect()
    }

    /// The questions of the pack of this name, or else of the file, with the name to show.
    pub fn open(
        name: &str,
        layout: Layout,
        context: &mut Context<Quiz>,
    ) -> Result<(String, Arc<Pack>)> {
        let mut bank = match context.library.0.lookup(name).map(|entry| (&entry.name, &entry.stock))
        {
            Some((name, Stock::Fixed(pack))) => return Ok((name.clone(), Arc::clone(pack))),
            Some((_, Stock::Generated { file, text })) => Content::of_bytes(file, text.as_bytes()),
            None => context.files.content(name),
        };
        if !name.contains(['.', '/'])
            && let Some(missing) = bank.origin.missing()
        {
            return Err(context.library.unknown(name, missing).into());
        }
        bank.layout = layout;
        let pack = context.read(&mut bank, |bank, report| {
            unquoted(bank, report, |report| formats::read(bank, Purpose::Play, report))
        })?;
        Ok((name_of(&pack, &bank), Arc::new(pack)))
    }

    /// The cards of a vocabulary list, with the name to show.
    pub fn cards(
        name: &str,
        layout: Layout,
        context: &mut Context<Quiz>,
    ) -> Result<(String, Vec<Card>)> {
        let shipped = shipped::folder("words").find(|list| list.stem().eq_ignore_ascii_case(name));
        let mut list = shipped.map_or_else(|| context.files.content(name), Content::shipped);
        list.layout = layout;
        let cards = context.read(&mut list, |list, report| {
            unquoted(list, report, |report| formats::cards(list, report))
        })?;
        Ok((list.stem(), cards))
    }

    /// The error for a bare word, which may be a slip for a pack or a file without its extension.
    fn unknown(&self, name: &str, missing: Missing) -> QuizError {
        let help = match missing.similar {
            Some(file) if nearest(name, self.names()).is_none() => {
                format!("did you mean {}?", quote(&file))
            }
            _ => self.0.suggest(name),
        };
        QuizError::UnknownPack { name: name.into(), help }
    }
}

/// Reads for play, which a class may be watching. A fault's line is not shown, since it has the answer.
fn unquoted<T>(content: &Content, report: &mut Report, read: impl FnOnce(&mut Report) -> T) -> T {
    let result = read(report);
    for faults in [&mut report.errors, &mut report.warnings] {
        faults.change(|fault| fault.in_file(&content.name));
    }
    result
}

fn name_of(pack: &Pack, content: &Content) -> String {
    pack.name.clone().unwrap_or_else(|| content.stem())
}
