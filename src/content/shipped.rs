//! The content under `scripts/`, embedded so that an installed binary plays from any folder.

use include_dir::{Dir, include_dir};

static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// One embedded file. Nothing is parsed until a game asks for it.
#[derive(Clone, Copy)]
pub(crate) struct Shipped {
    /// The path below `scripts/`, such as `packs/general.yaml`.
    pub path: &'static str,
    pub text: &'static str,
}

impl Shipped {
    /// The file's name without its folder or extension.
    pub fn stem(&self) -> &'static str {
        let name = self.path.rsplit('/').next().unwrap_or(self.path);
        name.split('.').next().unwrap_or(name)
    }
}

/// The files directly inside one folder of `scripts/`, sorted by name.
pub(crate) fn folder(name: &str) -> impl Iterator<Item = Shipped> + use<> {
    let files = SCRIPTS.get_dir(name).into_iter().flat_map(Dir::files);
    files.filter_map(|file| {
        Some(Shipped { path: file.path().to_str()?, text: file.contents_utf8()? })
    })
}
