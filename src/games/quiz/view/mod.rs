//! The quiz's screens. Each ends by saying what to type next.

mod contest;
mod lesson;
mod marks;
mod question;
mod round;
mod tables;
mod turn;

use super::event::Event;
use super::game::{Quiz, Way};
use crate::base::wording::count;
use crate::kernel::view::{Block, Text, View};
use crate::kernel::{Situation, Standing, Viewer};
use crate::lang::quoted;
use question::spelled_out;

pub(super) fn view(situation: &Situation<Quiz>, events: &[Event]) -> View {
    let (mut view, quiz) = (View::new(), situation.game);
    let mut next = None;
    for event in if events.is_empty() { &[Event::Shown] } else { events } {
        view.gap();
        match (event, quiz) {
            (Event::Packs { packs }, _) => {
                tables::packs(&mut view, packs);
                next = Some(spelled_out("quiz start NAME", "plays a pack or a file"));
            }
            (Event::Exported { file, questions }, _) => {
                view.line().text(format!("Wrote {} to {file}.", count(*questions, "question")));
                let start = format!("quiz start {}", quoted(file));
                let how = if quiz.and_then(Quiz::lesson).is_some() { " --practice" } else { "" };
                next = (*questions > 0).then(|| spelled_out(&(start + how), "plays them again"));
            }
            (Event::Ladder { .. }, _) => tables::ladder(&mut view, quiz.and_then(Quiz::contest)),
            (_, Some(quiz)) => tell(&mut view, quiz, situation, event, events),
            (_, None) => {}
        }
    }
    view.gap();
    if situation.aside.is_some() && events.iter().any(Event::is_start) {
        view.hint().prose("The last class's marks are put aside; `quiz recall` brings them back.");
    }
    if let (Some(lesson), Viewer::Player(_), [_, _, ..]) =
        (quiz.and_then(Quiz::lesson), situation.viewer, events)
    {
        lesson::over_to_teacher(&mut view, lesson);
    }
    view.add(Block::Hints(Text::new(), next.map_or_else(|| hints(situation), |next| vec![next])));
    view
}

fn tell(view: &mut View, quiz: &Quiz, situation: &Situation<Quiz>, event: &Event, all: &[Event]) {
    let Situation { viewer, now, .. } = *situation;
    match (event, &quiz.way) {
        (Event::AllSeen, _) => {
            view.line().text("You have seen all these questions, so they come round again.");
        }
        (Event::Returned, _) => drop(view.line().text("The last class is back.")),
        (Event::Results(results), _) => marks::results(view, results),
        (Event::ResultsWritten { file, players, questions }, _) => {
            let (players, questions) = (count(*players, "player"), count(*questions, "question"));
            view.line().text(format!("Wrote the results to {file}: {players}, {questions}."));
        }
        (Event::Reviewed { wrong_only, answers }, _) => {
            marks::review(view, quiz, answers, *wrong_only);
        }
        (Event::Shown, Way::Lesson(lesson)) => lesson::whole(view, lesson, viewer, now),
        (Event::Lesson(event), Way::Lesson(lesson)) => lesson::tell(view, lesson, event, now),
        (&Event::Started { cut_from, others, .. }, Way::Ladder(contest)) => {
            let left = match (quiz.series.earlier_games, others) {
                (1.., _) if !all.contains(&Event::AllSeen) => "unseen question",
                (_, 1..) => "choice question",
                _ => "question",
            };
            contest::opening(view, contest, cut_from.map(|whole| (whole, left)), others);
        }
        (_, Way::Ladder(contest)) => contest::tell(view, contest, viewer, event, all),
        (_, Way::Lesson(_)) => {}
    }
    let is_last_screen = event.is_ending() || (*event == Event::Shown && quiz.status().is_over());
    let is_pupil = quiz.lesson().is_some() && matches!(viewer, Viewer::Player(_));
    // A pupil's own screen must not cost more in a larger class.
    if is_last_screen && !(is_pupil && *event == Event::Shown) {
        marks::totals(view, quiz);
    }
}

fn hints(situation: &Situation<Quiz>) -> Vec<Text> {
    match (situation.game.map(|quiz| &quiz.way), situation.viewer) {
        (None, _) => vec![spelled_out("quiz start", "to play")],
        (Some(Way::Ladder(contest)), _) => contest::hints(contest),
        (Some(Way::Lesson(lesson)), Viewer::Player(pupil)) => lesson::own_hints(lesson, pupil),
        (Some(Way::Lesson(lesson)), _) => lesson::hints(lesson),
    }
}
