//! Hangman's screens: the board, what the last command did, and what to type next.

use super::event::{Event, Summary};
use super::gallows;
use super::options::Chooser;
use super::round::{Phase, Round};
use super::series::Series;
use crate::base::wording::{count, either, shorten, thousands};
use crate::kernel::Viewer;
use crate::kernel::view::{Block, Choice, Figure, Role, Style, Text, View};
use crate::lang::quoted;

/// The most characters of a wrong solution, name or category that the board repeats.
const REPEATED: usize = 40;
const LISTED_CATEGORIES: usize = 30;

pub(super) fn view(series: Option<&Series>, viewer: Viewer, events: &[Event]) -> View {
    let mut view = View::new();
    match (events, series) {
        ([Event::Lists { lists }], _) => catalogue(&mut view, lists),
        ([event @ (Event::Clue { .. } | Event::Hint { .. })], _) => tell(&mut view, event),
        (_, Some(series)) => {
            title(view.line(), series);
            view.gap();
            board(&mut view, series);
            view.gap();
            let has_clue = |event: &&Event| matches!(event, Event::Clue { .. });
            events.iter().filter(|event| !has_clue(event)).for_each(|event| tell(&mut view, event));
            if series.round.is_over() {
                result(&mut view, series);
            } else {
                view.gap();
                offer(&mut view, series, viewer);
            }
        }
        (_, None) => {}
    }
    view
}

fn title(line: &mut Text, series: &Series) {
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
    let letters = options.alphabet.letters(&round.word).count();
    line.dim(" · ").text(count(letters, series.script().unit()));
}

fn board(view: &mut View, series: &Series) {
    let round = &series.round;
    let misses = round.misses();
    let mut caption = Text::from(format!("Misses: {misses} of {}", round.max_misses));
    wrong_guesses(&mut caption, round);
    view.add(Block::Figure(Figure {
        drawing: gallows::rows(misses, round.max_misses).collect(),
        ink: if round.phase == Phase::Hanged { Role::Bad } else { Role::Plain },
        word: round.pattern(),
        caption,
    }));
    if round.shows_clue {
        tell(view, &Event::Clue { text: series.entry().clue.into() });
    }
}

fn wrong_guesses(line: &mut Text, round: &Round) {
    let words = round.wrong_solutions.iter().map(|text| format!("\"{}\"", shorten(text, REPEATED)));
    let wrong: Vec<String> = round.wrong_letters().map(String::from).chain(words).collect();
    if !wrong.is_empty() {
        line.dim(" · ").add(Role::Bad, wrong.join(" "));
    }
}

/// Says what happened, for the events that the board and the result do not speak for.
fn tell(view: &mut View, event: &Event) {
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
            view.line().prose(&format!("Try `{letter}`: {reason}."));
            return;
        }
        _ => return,
    };
    view.line().add(role, mark).text(" ").text(text);
}

fn offer(view: &mut View, series: &Series, viewer: Viewer) {
    let key = |letter: char| Choice::new(letter, Text::new(), Some(format!("hang guess {letter}")));
    view.add(Block::Keys(series.untried_letters().into_iter().map(key).collect()));
    let mut ways = vec!["a letter", "`solve WORD`"];
    ways.extend(series.has_a_clue_to_show().then_some("`clue`"));
    if !matches!(viewer, Viewer::Player(_)) {
        ways.extend(["`hint`", "`resign`"]);
    }
    view.hint().prose(&format!("Type {}.", either(ways)));
}

fn result(view: &mut View, series: &Series) {
    let round = &series.round;
    let (role, verdict) = match (round.phase, round.misses()) {
        (Phase::Won, 0) => (Role::Good, "Won without a miss!"),
        (Phase::Won, _) => (Role::Good, "Won!"),
        (Phase::Resigned, _) => (Role::Warn, "Given up."),
        _ => (Role::Bad, "Hanged!"),
    };
    view.gap();
    let noun = if round.word.contains(' ') { "phrase" } else { "word" };
    view.line().add(role, verdict).text(format!(" The {noun} was ")).strong(&round.word);
    if !round.shows_clue && !series.entry().clue.is_empty() {
        view.line().dim(series.entry().clue);
    }
    view.gap();
    if series.player(0).is_some() {
        let line = view.line().text("Score:");
        for (place, (name, score)) in series.named_scores().enumerate() {
            line.dim(if place == 0 { " " } else { " · " });
            line.text(shorten(name, REPEATED)).strong(format!(" {score}"));
        }
    } else if series.played > 0 {
        let words = count(series.played + 1, "word");
        view.line().text(format!("Score: {} of {words}", series.scores[0]));
    }
    let line = view.hint().prose("Type `next`");
    match series.player(1) {
        Some(player) => line.text(format!(" for {}'s word.", shorten(player, REPEATED))),
        None => line.text(" for another word."),
    };
}

fn catalogue(view: &mut View, lists: &[Summary]) {
    for list in lists {
        view.line().strong(&list.name).dim(" · ").text(count(list.words, "word"));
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
            view.paragraph(Style::Detail).text(names.join(", "));
        }
    }
    view.gap();
    view.hint().prose("Type `hang start LIST`, with `--category NAME` for a part of it.");
}
