//! The commands that read and write PGN.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Command, Context, Events, letters, with_letters};
use crate::games::chess::event::Event;
use crate::games::chess::pgn::{self, Entry};
use crate::games::chess::table::Table;
use crate::kernel::Replace;
use crate::lang::{Arg, Args, Param, Signature};

/// The most games that a list shows.
const MOST_LISTED: usize = 10_000;

pub(super) fn commands() -> Vec<Command> {
    let new = Signature::new;
    vec![
        Command::anytime(
            with_letters(
                new(
                    "games",
                    "List the games of a PGN file",
                    "chess c4 e5; chess export club.pgn; chess games club.pgn",
                )
                .param(Param::path("FILE"))
                .option(
                    "player",
                    Param::text("NAME").repeating(),
                    "Only those of a player whose name has these words",
                ),
            ),
            games,
        ),
        Command::anytime(
            with_letters(
                new(
                    "import",
                    "Put a game from a PGN file on the board",
                    "chess c4 e5; chess export english.pgn; chess import english.pgn",
                )
                .param(Param::path("FILE"))
                .option(
                    "game",
                    Param::number(1..=u32::MAX.into()),
                    "Which game of the file, from 1",
                ),
            ),
            import,
        ),
        Command::in_play(
            new(
                "export",
                "Show the game as PGN, or write it to a file",
                "chess e4 c5; chess export",
            )
            .param(Param::path("FILE").optional())
            .switch("append", "Add the game to the end of the file")
            .forceable(),
            export,
        ),
    ]
}

fn games(_: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    let file = args.required(0)?;
    let plain = |name: &str| {
        name.to_lowercase().nfd().filter(|&it| !is_combining_mark(it)).collect::<String>()
    };
    let wanted = args.value("player").map(|name| plain(&name.text));
    let is_wanted = |entry: &Entry| {
        let Some(wanted) = &wanted else { return true };
        let mut names = entry.white.iter().chain(&entry.black).map(|name| plain(name));
        names.any(|name| wanted.split([' ', ',']).all(|word| name.contains(word)))
    };
    let source = context.files.content(&file.text);
    let (mut games, mut unlisted) = (Vec::new(), 0);
    let listed =
        pgn::list(&source, letters(args), context.services, |entry| match is_wanted(&entry) {
            true if games.len() < MOST_LISTED => games.push(entry),
            is_wanted => unlisted += usize::from(is_wanted),
        });
    listed.map_err(|fault| file.fault(fault))?;
    context.value = serde_json::to_value(&games).ok();
    Ok(vec![Event::Games { file: source.name, games, unlisted }])
}

fn import(slot: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    let file = args.required(0)?;
    let number = args.value("game").map_or(Ok(1), Arg::number)?;
    let source = context.files.content(&file.text);
    let found =
        pgn::import(&source, number, letters(args), context.services, &mut context.notes.warnings)
            .map_err(|fault| file.fault(fault))?;
    let game = Table { tags: found.tags, ..Table::of(found.tree) }.replace(slot, context).game();
    let imported = Event::Imported { file: source.name, game: number, has_next: found.has_next };
    Ok([Event::started(game), imported]
        .into_iter()
        .chain(game.outcome().map(Event::ended))
        .collect())
}

fn export(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    let pgn = pgn::write(&table.tree, &table.tags_to_export());
    let is_forced = args.has("force");
    if args.has("append") {
        let file = args.required(0)?;
        // The file may not end its last line, and PGN leaves an empty one between games.
        let gap = if context.files.content(&file.text).head().is_empty() { "" } else { "\n\n" };
        let rule = Replace::own_unless(is_forced, pgn::is_collection);
        let added =
            context.files.append(&file.text, [gap, pgn.trim_end(), "\n"].concat().as_bytes(), rule);
        added.map_err(|fault| file.fault(fault))?;
        return Ok(vec![Event::Appended { file: file.text.to_string() }]);
    }
    let Some(file) = args.get(0) else {
        return Ok(vec![Event::Exported { file: None, pgn, replaced: false }]);
    };
    let replaced = context.files.check_write(&file.text, Replace::Never).is_err();
    let rule = Replace::own_unless(is_forced, pgn::is_our_export);
    context.files.write(&file.text, pgn.as_bytes(), rule).map_err(|fault| file.fault(fault))?;
    Ok(vec![Event::Exported { file: Some(file.text.to_string()), pgn, replaced }])
}
