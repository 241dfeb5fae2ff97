//! Holds the source to its architecture: imports point down, and no game imports another.

use std::path::{Path, PathBuf};

/// The folders of `src/`, from the top down. Those in one row do not use each other.
const LAYERS: [&[&str]; 7] = [
    &["app"],
    &["console"],
    &["games"],
    &["kernel"],
    &["lang", "sandbox"],
    &["content"],
    &["base"],
];

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

fn layer(folder: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&folder));
    found.unwrap_or_else(|| panic!("`{folder}` is not one of the layers"))
}

/// The names that follow `prefix` in a text, be there one or a list of them in braces.
fn named_after<'a>(prefix: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let is_not_name = |character: char| !character.is_alphanumeric() && character != '_';
    let names = text.split(prefix).skip(1).flat_map(move |rest| {
        let names = rest.strip_prefix('{').and_then(|list| list.split('}').next());
        names
            .or(rest.split(is_not_name).next())
            .into_iter()
            .flat_map(move |names| names.split(is_not_name))
    });
    names.filter(|name| !name.is_empty())
}

#[test]
fn imports_point_down_and_no_game_imports_another() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files_below(&source) {
        let parts = file.strip_prefix(&source).unwrap().with_extension("");
        let parts: Vec<&str> = parts.iter().map(|part| part.to_str().unwrap()).collect();
        // A test may drive what it tests through the console.
        if ["lib", "main"].contains(&parts[0]) || parts.contains(&"tests") {
            continue;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for used in named_after("crate::", code).filter(|&used| used != parts[0]) {
            assert!(layer(used) > layer(parts[0]), "{} uses {used}", file.display());
        }
        if layer(parts[0]) > layer("console") {
            let touches =
                ["std::fs", "fs::File", "path.exists()", ".is_file()", ".is_dir()", "read_dir"];
            assert!(
                !touches.iter().any(|call| code.contains(call)),
                "{} touches the disk",
                file.display()
            );
        }
        if let ["games", game, _, ..] = parts[..] {
            let mut others = named_after("games::", code).filter(|&used| used != game);
            assert!(
                !others.any(|used| source.join("games").join(used).is_dir()),
                "{} uses another game",
                file.display()
            );
        }
    }
}
