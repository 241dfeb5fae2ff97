//! Hangman's screens: the board, what the last command did, and what to type next.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::event::{Event, Summary};
use super::gallows;
use super::letters::Script;
use super::options::Chooser;
use super::round::{Phase, Round};
use super::series::Series;
use super::word::letters;
use crate::base::screen::{Line, Look, Role, Screen};
use crate::base::wording::{count, shorten, thousands};
use crate::lang::quoted;

const MARGIN: &str = "  ";
/// The column at which the word stands beside the gallows.
const BESIDE: usize = MARGIN.len() + gallows::WIDTH + 3;
/// The most characters of a wrong solution, name or category that the board repeats.
const REPEATED: usize = 40;
const LISTED_CATEGORIES: usize = 30;

pub(super) fn view(series: Option<&Series>, events: &[Event], look: Look) -> Screen {
    let mut screen = Screen::new();
    match (events, series) {
        ([Event::Lists { lists }], _) => catalogue(&mut screen, lists),
        ([event @ (Event::Clue { .. } | Event::Hint { .. })], _) => tell(&mut screen, event),
        (_, Some(series)) => {
            title(indented(&mut screen), series);
            screen.gap();
            board(&mut screen, series, look);
            screen.gap();
            let has_clue = |event: &&Event| matches!(event, Event::Clue { .. });
            events
                .iter()
                .filter(|event| !has_clue(event))
                .for_each(|event| tell(&mut screen, event));
            if series.round.is_over() {
                result(&mut screen, series);
            } else {
                screen.gap();
                offer(indented(&mut screen), series);
            }
        }
        (_, None) => {}
    }
    screen
}

fn indented(screen: &mut Screen) -> &mut Line {
    screen.line().text(MARGIN)
}

fn title(line: &mut Line, series: &Series) {
    let (options, round) = (&series.options, &series.round);
    let is_evil = options.chooser == Chooser::Evil;
    line.add(Role::Title, if is_evil { "Evil hangman" } else { "Hangman" });
    if let Some(player) = series.player(0) {
        line.dim(" · ").strong(format!("{} to guess", shorten(player, REPEATED)));
    }
    // The category of a word that may yet be changed would be a lie.
    let category = series.entry().category;
    if !category.is_empty() && (!is_evil || options.category.is_some()) {
        line.dim(" · ").text(shorten(category, REPEATED));
    }
    let script = match series.script() {
        Script::Greek => "Greek ",
        Script::Cyrillic => "Cyrillic ",
        Script::Latin | Script::Other => "",
    };
    line.dim(" · ").text(count(letters(&round.word).count(), &format!("{script}letter")));
}

fn board(screen: &mut Screen, series: &Series, look: Look) {
    let round = &series.round;
    let misses = round.misses();
    let tally = format!("Misses: {misses} of {}", round.max_misses);
    let pattern = round.pattern();
    let beside = spaced(&pattern, look.width.saturating_sub(BESIDE));
    let is_beside = beside.len() == 1 && BESIDE + tally.len() <= look.width;
    let ink = if round.phase == Phase::Hanged { Role::Bad } else { Role::Plain };
    for (number, row) in gallows::rows(misses, round.max_misses).enumerate() {
        let line = indented(screen).rigid().add(ink, row);
        match number {
            2 if is_beside => drop(line.pad_to(BESIDE).strong(&beside[0])),
            4 if is_beside => wrong_guesses(line.pad_to(BESIDE).text(&tally).hang(BESIDE), round),
            _ => {}
        }
    }
    screen.gap();
    if !is_beside {
        for row in spaced(&pattern, look.width.saturating_sub(MARGIN.len())) {
            indented(screen).rigid().strong(row);
        }
        screen.gap();
        wrong_guesses(indented(screen).text(&tally), round);
    }
    if round.shows_clue {
        tell(screen, &Event::Clue { text: series.entry().clue.into() });
    }
}

/// A pattern with room between its letters, in rows that break between words where they can.
fn spaced(pattern: &str, width: usize) -> Vec<String> {
    let mut rows = vec![String::new()];
    for word in pattern.split(' ') {
        let mut gap = "   ";
        let mut needed = word.width() + word.chars().count() - 1;
        for character in word.chars() {
            let Some(row) = rows.last_mut() else { break };
            // A combining mark has no width, and stays on its letter.
            if row.is_empty() || character.width() == Some(0) {
                row.push(character);
            } else if row.width() + gap.len() + needed > width {
                rows.push(character.into());
            } else {
                row.push_str(gap);
                row.push(character);
            }
            (gap, needed) = (" ", character.width().unwrap_or(1));
        }
    }
    rows
}

fn wrong_guesses(line: &mut Line, round: &Round) {
    let words = round.wrong_solutions.iter().map(|text| format!("\"{}\"", shorten(text, REPEATED)));
    let wrong: Vec<String> = round.wrong_letters().map(String::from).chain(words).collect();
    if !wrong.is_empty() {
        line.dim(" · ").add(Role::Bad, wrong.join(" "));
    }
}

/// Says what happened, for the events that the board and the result do not speak for.
fn tell(screen: &mut Screen, event: &Event) {
    let (role, mark, text) = match event {
        Event::Hit { letter, count: 1 } => (Role::Good, "✓", format!("{letter} is there")),
        Event::Hit { letter, count: 2 } => (Role::Good, "✓", format!("{letter} is there twice")),
        Event::Hit { letter, count } => {
            (Role::Good, "✓", format!("{letter} is there {count} times"))
        }
        Event::Missed { letter } => (Role::Bad, "✗", format!("no {letter}")),
        Event::Repeated { letter } => (Role::Dim, "·", format!("{letter} was guessed already")),
        Event::WrongSolution { text } => {
            (Role::Bad, "✗", format!("it is not \"{}\"", shorten(text, REPEATED)))
        }
        Event::Clue { text } => (Role::Strong, "Clue:", text.clone()),
        Event::ListUsedUp => {
            (Role::Dim, "·", "Every word has been played, so the list starts again.".into())
        }
        &Event::Hint { letter, having, fitting } => {
            let reason = match (having, fitting) {
                (_, 0) => "no word in the list fits, so this is only a guess".into(),
                (_, 1) => "it is in the only word of the list that fits".into(),
                _ => format!(
                    "it is in {} of the {} that fit",
                    thousands(having as u64),
                    count(fitting, "word")
                ),
            };
            indented(screen).prose(&format!("Try `{letter}`: {reason}."));
            return;
        }
        _ => return,
    };
    indented(screen).add(role, mark).text(" ").text(text);
}

fn offer(line: &mut Line, series: &Series) {
    line.prose("Type a letter, `solve WORD`");
    let clue = (!series.round.shows_clue && series.clue().is_ok()).then_some(", `clue`");
    line.prose(clue.unwrap_or_default()).prose(", `hint` or `resign`.");
}

fn result(screen: &mut Screen, series: &Series) {
    let (round, players) = (&series.round, &series.options.players);
    let (role, verdict) = match (round.phase, round.misses()) {
        (Phase::Won, 0) => (Role::Good, "Won without a miss!"),
        (Phase::Won, _) => (Role::Good, "Won!"),
        (Phase::Resigned, _) => (Role::Warn, "Given up."),
        _ => (Role::Bad, "Hanged!"),
    };
    screen.gap();
    let noun = if round.word.contains(' ') { "phrase" } else { "word" };
    indented(screen).add(role, verdict).text(format!(" The {noun} was ")).strong(&round.word);
    if !round.shows_clue && !series.entry().clue.is_empty() {
        indented(screen).dim(series.entry().clue);
    }
    screen.gap();
    if !players.is_empty() {
        let line = indented(screen).text("Score:");
        for (place, (name, score)) in players.iter().zip(&series.scores).enumerate() {
            line.dim(if place == 0 { " " } else { " · " });
            line.text(shorten(name, REPEATED)).strong(format!(" {score}"));
        }
    } else if series.played > 0 {
        let words = count(series.played + 1, "word");
        indented(screen).text(format!("Score: {} of {words}", series.scores[0]));
    }
    let line = indented(screen).prose("Type `next`");
    match series.player(1) {
        Some(player) => line.text(format!(" for {}'s word.", shorten(player, REPEATED))),
        None => line.text(" for another word."),
    };
}

fn catalogue(screen: &mut Screen, lists: &[Summary]) {
    for list in lists {
        indented(screen).strong(&list.name).dim(" · ").text(count(list.words, "word"));
        let mut names: Vec<String> = list
            .categories
            .iter()
            .take(LISTED_CATEGORIES)
            .map(|name| quoted(name).into())
            .collect();
        if let more @ 1.. = list.categories.len() - names.len() {
            names.push(format!("and {more} more"));
        }
        if !names.is_empty() {
            indented(screen).text(MARGIN).text(names.join(", "));
        }
    }
    screen.gap();
    indented(screen).prose("Type `hang start LIST`, with `--category NAME` for a part of it.");
}

#[cfg(test)]
mod tests {
    use super::spaced;

    #[test]
    fn a_long_phrase_breaks_between_words_and_a_long_word_where_it_must() {
        assert_eq!(spaced("a_ b__ c", 11), ["a _   b _ _", "c"]);
        assert_eq!(spaced("a_____b", 9), ["a _ _ _ _", "_ b"]);
    }
}
