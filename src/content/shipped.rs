//! The content under `scripts/`, embedded so that an installed binary plays from any folder.

use include_dir::{Dir, File, include_dir};

static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// One embedded file. Nothing is parsed until a game asks for it.
#[derive(Clone, Copy)]
pub(crate) struct Shipped {
    /// The path below `scripts/`, such as `packs/general.yaml`.
    pub path: &'static str,
    pub text: &'static str,
}

impl Shipped {
    pub fn stem(&self) -> &'static str {
        stem(self.path)
    }
}

/// An embedded file whose text has not been touched, so that its pages need not even be loaded.
#[derive(Clone, Copy)]
pub(super) struct Unopened(&'static File<'static>);

impl Unopened {
    pub fn stem(self) -> &'static str {
        stem(self.0.path().to_str().unwrap_or_default())
    }

    pub fn open(self) -> Option<Shipped> {
        Some(Shipped { path: self.0.path().to_str()?, text: self.0.contents_utf8()? })
    }
}

/// A file's name without its folder or extension.
fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.split('.').next().unwrap_or(name)
}

/// The files directly inside one folder of `scripts/`, sorted by name.
pub(super) fn unopened(folder: &str) -> impl Iterator<Item = Unopened> + use<> {
    let mut folders = SCRIPTS.dirs();
    let found = folders.find(|it| it.path().as_os_str() == folder);
    found.into_iter().flat_map(Dir::files).map(Unopened)
}

/// The same files, with their text.
pub(crate) fn folder(name: &str) -> impl Iterator<Item = Shipped> + use<> {
    unopened(name).filter_map(Unopened::open)
}
