//! Draws one question of a lesson: as it is asked, and as it turned out.

use super::question::{Labels, explanation, wording};
use crate::base::wording::{either, thousands};
use crate::games::quiz::lesson::{Answer, LEARNER, Lesson, Round};
use crate::games::quiz::question::{self, Choice, Key, same_words};
use crate::kernel::view::{self, Block, Entry, Role, Several, Share, Style, Verdict, View};
use crate::kernel::{Moment, Player};

const ANSWER: &str = "quiz answer";

/// One round of one lesson.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub lesson: &'a Lesson,
    pub round: &'a Round,
}

impl<'a> Shown<'a> {
    pub fn key(self) -> &'a Key {
        &self.lesson.item(self.round).part.key
    }

    pub fn labels(self) -> Labels {
        Labels { is_lettered: self.key().is_lettered() }
    }

    pub fn heading(self, view: &mut View) {
        let (item, plan) = (self.lesson.item(self.round), &self.lesson.plan);
        let line = view.paragraph(Style::Heading);
        if self.lesson.is_retry(self.round) {
            line.strong("Once more").dim(" · ").text(format!("question {}", item.question + 1));
        } else {
            line.strong(format!("Question {} of {}", item.question + 1, plan.questions.len()));
        }
        if let (part, parts @ 2..) = item.place {
            line.dim(" · ").text(format!("part {part} of {parts}"));
        }
        if let Key::Multi { any: false, .. } = self.key() {
            line.dim(" · ").text("pick all that are right");
        }
    }

    pub fn countdown(self, view: &mut View, until: Option<Moment>, now: Moment) {
        if let Some((until, limit)) = until.zip(self.lesson.plan.time()) {
            view.add(Block::Countdown { left: until.since(now), limit });
        }
    }

    pub fn progress(self, view: &mut View) {
        let answers = &self.round.answers;
        let (done, total) = (answers.filled(), answers.people());
        view.add(Block::Progress { done, total, label: "answered" });
    }

    pub fn wording(self, view: &mut View) {
        wording(view, &self.lesson.item(self.round).part);
    }

    pub fn explanation(self, view: &mut View) {
        explanation(view, &self.lesson.item(self.round).part);
    }

    /// The options or a box to type in, with what the viewer gave, and once it is closed what was right.
    pub fn ways_to_answer(self, view: &mut View, own: Option<&Answer>) {
        let (key, labels, is_open) = (self.key(), self.labels(), self.round.is_open());
        let command = (is_open && own.is_none()).then(|| ANSWER.to_owned());
        let option = |(index, text): (usize, &String)| {
            let choice = Choice::at(index);
            let is_chosen = own.is_some_and(|own| own.graded.chosen.contains(&choice));
            let verdict = match key.answers().contains(&choice) {
                _ if is_open => None,
                true => Some(Verdict::Right),
                false => is_chosen.then_some(Verdict::Wrong),
            };
            let alone = command.as_ref().filter(|_| key.takes_one());
            let command = alone.map(|command| format!("{command} {choice}"));
            view::Choice {
                is_chosen,
                verdict,
                ..view::Choice::new(labels.of(choice), text, command)
            }
        };
        let choices = key.options().iter().enumerate().map(option).collect();
        match (key, command, own) {
            _ if key.takes_one() => view.add(Block::Choices(choices)),
            (Key::Multi { .. }, command, _) => {
                view.add(Block::Several(Several { choices, command }))
            }
            (_, Some(command), _) => {
                let is_number = matches!(key, Key::Number { .. });
                let label = if is_number { "Your number" } else { "Your answer" }.into();
                view.add(Block::Entry(Entry { label, command, is_number }));
            }
            (_, None, Some(own)) => drop(view.line().text("You typed ").strong(&own.graded.text)),
            (_, None, None) => {}
        }
    }

    /// The right answer, by its labels if it has any.
    pub fn solution(self) -> String {
        let (key, labels) = (self.key(), self.labels());
        if let Key::Multi { any: true, answers, .. } = key {
            return format!(
                "{} ({})",
                either(answers.iter().map(|&it| labels.of(it))),
                key.solution()
            );
        }
        labels.named(key.answers(), &key.solution())
    }

    /// How a pupil did, in a word or two.
    pub fn banner(self, view: &mut View, pupil: Player) {
        let (banner, answers) = (view.paragraph(Style::Banner), &self.round.answers);
        match answers.of(pupil) {
            Some(answer) if answer.is_right() => {
                banner.add(Role::Good, "Right!");
                if !self.lesson.plan.is_practice() {
                    let points = thousands(answer.points(self.lesson.plan.time()));
                    banner.add(Role::Good, format!(" +{points}"));
                }
            }
            Some(answer) => match answer.graded.verdict {
                question::Verdict::Near(slip) => {
                    banner.add(Role::Warn, format!("Nearly: {slip}"));
                }
                _ => drop(banner.add(Role::Bad, "Not this time")),
            },
            None if answers.awaits(pupil) => drop(banner.add(Role::Warn, "No answer")),
            None if self.lesson.is_over() => drop(banner.text("You came after the last question")),
            None => drop(banner.text("You're in from the next question")),
        }
    }

    /// What was right, for a screen that has gone on to the next question by itself.
    pub fn recap(self, view: &mut View, pupil: Option<Player>) {
        let line = view.paragraph(Style::Item).dim("Last question: ");
        match pupil.and_then(|pupil| self.round.answers.of(pupil)) {
            Some(answer) if answer.is_right() => line.add(Role::Good, "✓ Right! "),
            Some(_) => line.add(Role::Bad, "✗ Not this time. "),
            None => line,
        }
        .text("The answer was ")
        .strong(self.key().solution());
        view.gap();
    }

    /// How the learner did, for a screen on which the question still stands above.
    pub fn verdict(self, view: &mut View) {
        let line = view.paragraph(Style::Item);
        let Some(answer) = self.round.answers.of(LEARNER) else {
            line.text("The answer is ").strong(self.solution());
            return;
        };
        if answer.is_right() {
            let is_another = matches!(self.key(), Key::Typed(_))
                && !same_words(&answer.graded.text, &self.solution());
            let lead = if is_another { " So is " } else { " It is " };
            line.add(Role::Good, "✓ Right!").text(lead).strong(self.solution());
            return;
        }
        if let question::Verdict::Near(slip) = answer.graded.verdict {
            line.add(Role::Warn, "✗ Nearly:").text(format!(" {slip}"));
        } else {
            let gave = self.labels().named(&answer.graded.chosen, &answer.graded.text);
            line.add(Role::Bad, "✗ Wrong:").text(format!(" not {gave}"));
        }
        view.paragraph(Style::Detail).text("The answer is ").strong(self.solution());
    }

    /// How the class split. What pupils typed is counted but not shown, since a projector shows this.
    pub fn split(self, view: &mut View) {
        let (key, answers) = (self.key(), &self.round.answers);
        let share = |key: String, label: &str, verdict, counts: &dyn Fn(&Answer) -> bool| {
            let count = answers.given().filter(|(_, answer)| counts(answer)).count();
            let percent = (count as f64 * 100.0 / answers.filled().max(1) as f64).round() as u8;
            Share { key, label: label.into(), percent, count: Some(count), verdict }
        };
        let option = |(index, text): (usize, &String)| {
            let choice = Choice::at(index);
            let verdict = key.answers().contains(&choice).then_some(Verdict::Right);
            share(self.labels().of(choice), text, verdict, &|it| it.graded.chosen.contains(&choice))
        };
        let mut shares: Vec<Share> = key.options().iter().enumerate().map(option).collect();
        if shares.is_empty() {
            let is_wrong = |answer: &Answer| !answer.is_right() && !answer.is_near();
            let near = share(String::new(), "Nearly right", None, &Answer::is_near);
            shares.push(share(
                String::new(),
                &key.solution(),
                Some(Verdict::Right),
                &Answer::is_right,
            ));
            shares.extend(Some(near).filter(|near| near.count > Some(0)));
            shares.push(share(String::new(), "Something else", None, &is_wrong));
        }
        view.add(Block::Shares(shares));
        view.gap();
        let (right, pupils) = (self.round.right(), answers.people());
        let how_many = match right {
            0 => "no one was right".into(),
            2.. if right == pupils => "everyone was right".into(),
            _ => format!("{right} of {pupils} right"),
        };
        view.line().text("The answer is ").strong(self.solution()).dim(" · ").text(how_many);
    }
}
