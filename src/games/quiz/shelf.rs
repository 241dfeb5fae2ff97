//! The packs that can be named: those that ship with Parlor, and those loaded since.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use super::error::QuizError;
use super::event::Listing;
use super::formats;
use super::pack::Pack;
use super::question::same_words;
use crate::base::diagnostic::Result;
use crate::base::wording::{nearest, quote, suggest};
use crate::content::files::FileError;
use crate::content::shipped::{self, Shipped};
use crate::games::{Content, Context, Purpose, Report};
use crate::sandbox::Source;

/// The pack that plays when none is named.
pub(super) const DEFAULT: &str = "general";

/// Each shipped pack is read on first need, once for all consoles.
static SHIPPED: LazyLock<Vec<(Shipped, OnceLock<Result<Entry>>)>> =
    LazyLock::new(|| shipped::folder("packs").map(|file| (file, OnceLock::new())).collect());

/// A pack under its name.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub(super) name: String,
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
    pub(super) fn read(content: &Content, purpose: Purpose, report: &mut Report) -> Result<Self> {
        let pack = formats::read(content, purpose, report)?;
        let name = name_of(&pack, content);
        let stock = match content.script.as_ref().map(|loaded| loaded.script.source()) {
            Some(Source { name, text, .. }) => {
                Stock::Generated { file: name.clone(), text: Arc::clone(text) }
            }
            None => Stock::Fixed(Arc::new(pack)),
        };
        Ok(Self { name, stock })
    }

    fn shipped((file, cache): &(Shipped, OnceLock<Result<Self>>)) -> Result<Self> {
        let read = || {
            let content = Content::shipped(*file);
            let stock = if content.is_script() {
                Stock::Generated { file: file.path.into(), text: file.text.into() }
            } else {
                Self::read(&content, Purpose::Play, &mut Report::default())?.stock
            };
            Ok(Self { name: file.stem().into(), stock })
        };
        cache.get_or_init(read).clone()
    }

    fn listing(self) -> Listing {
        let (questions, categories) = match &self.stock {
            Stock::Fixed(pack) => (Some(pack.questions.len()), pack.categories()),
            Stock::Generated { .. } => (None, Vec::new()),
        };
        let categories = categories.into_iter().map(String::from).collect();
        Listing { name: self.name, questions, categories }
    }
}

/// The loaded packs, by their names in lower case.
#[derive(Debug, Clone, Default)]
pub(super) struct Shelf(BTreeMap<String, Entry>);

impl Shelf {
    pub fn add(&mut self, entry: Entry) {
        self.0.insert(entry.name.to_lowercase(), entry);
    }

    /// The shipped packs' names, then the loaded ones'.
    pub fn names(&self) -> Vec<&str> {
        let shipped = SHIPPED.iter().map(|(file, _)| file.stem());
        let loaded = self.0.values().map(|entry| entry.name.as_str());
        shipped.filter(|name| !self.0.contains_key(*name)).chain(loaded).collect()
    }

    pub fn listings(&self) -> Result<Vec<Listing>> {
        let entries = self.names().into_iter().filter_map(|name| self.find(name));
        entries.map(|entry| entry.map(Entry::listing)).collect()
    }

    fn find(&self, name: &str) -> Option<Result<Entry>> {
        let shipped = || SHIPPED.iter().find(|(file, _)| same_words(file.stem(), name));
        self.0.get(&name.to_lowercase()).cloned().map(Ok).or_else(|| shipped().map(Entry::shipped))
    }

    /// The questions of the pack of this name, or else of the file, with the name to show.
    pub fn open(&self, name: &str, context: &mut Context) -> Result<(String, Arc<Pack>)> {
        let mut bank = match self.find(name).transpose()? {
            Some(Entry { name, stock: Stock::Fixed(pack) }) => return Ok((name, pack)),
            Some(Entry { stock: Stock::Generated { file, text }, .. }) => {
                Content::of_bytes(&file, text.as_bytes())
            }
            None => context.host.content(name),
        };
        if !name.contains(['.', '/']) && bank.name == name && !bank.path.exists() {
            return Err(self.unknown(&bank).into());
        }
        if bank.is_script() {
            bank.run_script(&context.host.sandbox, context.random.draw())?;
        }
        let pack = context.read(&bank, |report| formats::read(&bank, Purpose::Play, report))?;
        context.host.interrupt.check()?;
        Ok((name_of(&pack, &bank), Arc::new(pack)))
    }

    /// The error for a bare word, which may be a slip for a pack or a file without its extension.
    fn unknown(&self, content: &Content) -> QuizError {
        let Content { name, path, .. } = content;
        let help = match FileError::reading(name, path, std::io::ErrorKind::NotFound.into()) {
            FileError::Missing { similar: Some(file), .. }
                if nearest(name, self.names()).is_none() =>
            {
                format!("did you mean {}?", quote(&file))
            }
            _ => suggest(name, self.names()),
        };
        QuizError::UnknownPack { name: name.clone(), help }
    }
}

fn name_of(pack: &Pack, content: &Content) -> String {
    pack.name.clone().unwrap_or_else(|| content.stem())
}
