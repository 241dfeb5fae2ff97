//! The categories and descriptions of a Moodle file, which apply to the questions below them.

use super::bank::{Bank, Record};
use super::credit::FULL;
use super::error::{Lint, Unplayed};
use super::tex;
use crate::base::wording::shorten;
use crate::games::quiz::question::{Key, Question};

pub(super) struct Course<'b, 'r> {
    bank: &'b mut Bank<'r>,
    category: Option<String>,
    passage: Option<String>,
    /// The line of a passage that no question has followed yet.
    unused: Option<usize>,
    has_part_marks: bool,
}

impl<'b, 'r> Course<'b, 'r> {
    pub fn new(bank: &'b mut Bank<'r>) -> Self {
        Self { bank, category: None, passage: None, unused: None, has_part_marks: false }
    }

    /// Takes the last part of a path such as `$course$/top/Unit 1`, in which `//` is a plain slash.
    /// It is cut short, since every question below it holds a copy.
    pub fn start_category(&mut self, path: &str) {
        self.end_passage();
        let path = path.trim().replace("//", "\0");
        let name = path.rsplit('/').map(str::trim).find(|part| !part.is_empty());
        let is_root = |name: &str| name == "top" || (name.starts_with('$') && name.ends_with('$'));
        self.category =
            name.filter(|name| !is_root(name)).map(|it| shorten(&it.replace('\0', "/"), 255));
    }

    /// Descriptions that follow each other are one passage.
    pub fn describe(&mut self, line: usize, mut text: String) {
        tex::simplify(&mut text);
        if let (Some(passage), Some(_)) = (&mut self.passage, self.unused) {
            passage.extend(["\n", &text]);
        } else {
            (self.passage, self.unused) = (Some(text), Some(line));
        }
    }

    /// `credits` are the per cents of the marks that the question's answers earn.
    pub fn add(&mut self, line: usize, record: Record, credits: impl IntoIterator<Item = f64>) {
        self.unused = None;
        // The options of a multi share its marks as a matter of course.
        let takes_one = |it: &Question| {
            !it.key.keys().iter().any(|key| matches!(key, Key::Multi { any: false, .. }))
        };
        if !self.has_part_marks
            && record.as_ref().is_ok_and(takes_one)
            && credits.into_iter().any(|credit| 0.0 < credit && credit < FULL)
        {
            self.has_part_marks = true;
            self.bank.warn(line, Lint::PartMarks);
        }
        let Self { bank, category, passage, .. } = self;
        let placed = |mut question: Question| {
            question.explanation.iter_mut().chain([&mut question.text]).for_each(tex::simplify);
            question.key.for_each_text(tex::simplify);
            Question { category: category.clone(), ..question }
        };
        bank.add_under(passage.as_deref(), line, record.map(placed));
    }

    pub fn end_passage(&mut self) {
        self.passage = None;
        if let Some(line) = self.unused.take() {
            self.bank.add(line, Err(Unplayed::Description.into()));
        }
    }
}

/// What is written above the questions that it applies to.
pub(super) enum Heading<'a> {
    Category(&'a str),
    Description(&'a str),
}

/// Joins written questions, with a heading wherever the category or the passage changes.
pub(super) fn headed<'q>(
    mut text: String,
    records: impl Iterator<Item = (&'q Question, String)>,
    write: impl Fn(Heading) -> String,
) -> String {
    let (mut category, mut passage) = (None, None);
    for (question, record) in records {
        let (own_category, own_passage) =
            (question.category.as_deref(), question.passage.as_deref());
        // Only a category ends a passage.
        if own_category != category || (passage.is_some() && own_passage.is_none()) {
            let name =
                own_category.map(|name| format!("/{}", name.replace('/', "//").replace('\n', " ")));
            text += &write(Heading::Category(&format!("$course$/top{}", name.unwrap_or_default())));
            passage = None;
        }
        if let Some(own) = own_passage.filter(|_| own_passage != passage) {
            text += &write(Heading::Description(own));
        }
        (category, passage) = (own_category, own_passage);
        text += &record;
    }
    text
}
