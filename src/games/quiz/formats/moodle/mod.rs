//! Moodle XML, as its question bank exports it.

mod formula;
mod wildcards;

use super::bank::{Bank, Record};
use super::cloze::{self, PLACE};
use super::course::Course;
use super::credit::{self, Answer, FULL};
use super::error::{RecordError, Rejection, Unplayed};
use super::lines::LineCounter;
use super::verdicts::verdict;
use super::{markdown, xml};
use crate::base::diagnostic::Result;
use crate::base::wording::shorten;
use crate::content::html;
use crate::content::xml::{Element, Xml, XmlError};
use crate::games::quiz::question::{
    Choice, Flaw, Key, Kind, MOST_PARTS, Matching, OPTIONS, OneOf, Question,
};
use wildcards::Wildcards;

pub(super) fn appears_in(sample: &str) -> bool {
    let has_own_names =
        ["<questiontext", "<name>", "<category>"].iter().any(|it| sample.contains(it))
            && sample.contains("<text");
    sample.trim_start().starts_with('<')
        && (sample.contains("<quiz") || sample.contains("<question "))
        && (!xml::appears_in(sample) || (sample.contains(" type") && has_own_names))
}

pub(super) fn read(text: &str, bank: &mut Bank) -> Result<()> {
    let (mut xml, mut lines) = (Xml::new(text), LineCounter::new(text));
    read_questions(&mut xml, &mut lines, &mut Course::new(bank))
        .map_err(|cause| xml::fault(&cause, &xml, &mut lines))
}

fn read_questions(
    xml: &mut Xml,
    lines: &mut LineCounter,
    course: &mut Course,
) -> Result<(), XmlError> {
    while let Some(tag) = xml.next_tag()? {
        if tag.name() != "question" {
            continue;
        }
        let line = lines.line_at(xml.offset());
        let element = xml.whole(tag)?;
        match &*element.attribute("type").unwrap_or_default() {
            "category" => course.start_category(&source(element.child("category"))),
            "description" => course.describe(line, Source::of(&element).field("questiontext")),
            kind => {
                let credits = element.all("answer").map(fraction);
                course.add(line, Source::of(&element).question(kind), credits);
            }
        }
    }
    course.end_passage();
    Ok(())
}

/// What an element's `<text>` holds. Files written by hand have HTML there with no CDATA round it.
fn source(holder: Option<&Element>) -> String {
    holder.map_or_else(String::new, |it| {
        it.child("text").map_or_else(|| it.text(), |it| xml::source(it.children.iter()))
    })
}

fn fraction(answer: &Element) -> f64 {
    answer.attribute("fraction").and_then(|it| it.trim().parse().ok()).unwrap_or(0.0)
}

/// One `<question>`.
struct Source<'e, 't> {
    element: &'e Element<'t>,
    /// The format of its text, which its other texts have unless they name their own.
    format: String,
}

impl<'e, 't> Source<'e, 't> {
    fn of(element: &'e Element<'t>) -> Self {
        let format = element.child("questiontext").and_then(|text| text.attribute("format"));
        Self { element, format: format.unwrap_or_default().into() }
    }

    fn shown(&self, holder: Option<&Element>, source: &str) -> String {
        let source = source.trim();
        match holder.and_then(|it| it.attribute("format")).as_deref().unwrap_or(&self.format) {
            // An option that is only a tag, such as `<br>`, is what the question asks about.
            "html" if source.contains("</") || !source.starts_with('<') => html::to_text(source),
            "html" => {
                Some(html::to_text(source)).filter(|it| !it.is_empty()).unwrap_or(source.into())
            }
            "plain_text" => source.into(),
            "markdown" => markdown::to_text(source),
            _ => html::perhaps_to_text(source.into()),
        }
    }

    fn text(&self, holder: Option<&Element>) -> String {
        self.shown(holder, &source(holder))
    }

    fn field(&self, name: &str) -> String {
        self.text(self.element.child(name))
    }

    fn switch(&self, name: &str) -> Option<bool> {
        self.element.child(name).map(|it| !matches!(it.text().trim(), "0" | "false" | "False" | ""))
    }

    /// Each answer, with its text as a question of this `kind` has it.
    fn answers(&self, kind: &str, wildcards: &Wildcards) -> Result<Vec<Answer>, Unplayed> {
        let answer = |answer: &Element| {
            let (credit, written) = (fraction(answer), || source(Some(answer)));
            let text = match kind {
                "multichoice" | "multichoiceset" | "oumultiresponse" | "ordering" => {
                    self.text(Some(answer))
                }
                "calculatedmulti" => wildcards.fill(&self.text(Some(answer)), Some(answer))?,
                "calculated" | "calculatedsimple" if credit >= FULL => wildcards.range(answer)?,
                "numerical" => format!("{}:{}", written(), source(answer.child("tolerance"))),
                _ => written(),
            };
            Ok(Answer { credit, text, feedback: self.text(answer.child("feedback")) })
        };
        self.element.all("answer").map(answer).collect()
    }

    fn question(&self, kind: &str) -> Record {
        let wildcards = Wildcards::of(self.element);
        let filled = |text: String| {
            if kind.starts_with("calculated") { wildcards.fill(&text, None) } else { Ok(text) }
        };
        let answers = self.answers(kind, &wildcards)?;
        let text = Some(self.field("questiontext")).filter(|text| !text.is_empty());
        let text = filled(text.unwrap_or_else(|| source(self.element.child("name"))))?;
        let has_boxes = !matches!(kind, "multichoice" | "calculatedmulti")
            || self.switch("single") == Some(false);
        let question = match kind {
            "multichoice" | "multichoiceset" | "oumultiresponse" | "calculatedmulti" => {
                let is_single = self.switch("single") == Some(true);
                let key = if is_single {
                    credit::best(&answers)
                } else {
                    credit::options(&answers, has_boxes)
                };
                Question::of(text, key?)
            }
            "truefalse" => Question::true_or_false(text, is_true(&answers)?),
            "shortanswer" => {
                Question::of(text, credit::typed(&answers, self.switch("usecase") == Some(true))?)
            }
            "numerical" | "calculated" | "calculatedsimple" => {
                Question::of(self.with_unit(text), credit::number(&answers)?)
            }
            "matching" | "match" | "ddmatch" => Question::of(text, self.matching()),
            "ordering" => {
                let places =
                    (1..).zip(&answers).map(|(at, it)| (format!("Place {at}"), it.text.clone()));
                Question::of(
                    text,
                    Kind::Match(Matching { pairs: places.collect(), decoys: vec![] }),
                )
            }
            "cloze" | "multianswer" => {
                let holder = self.element.child("questiontext");
                let (source, keys) = cloze::extract(&source(holder))?;
                cloze::question(&self.shown(holder, &source), keys)
            }
            "gapselect" => self.missing_words(&text, "selectoption")?,
            "ddwtos" => self.missing_words(&text, "dragbox")?,
            "essay" => return Err(Unplayed::Essay.into()),
            "ddimageortext" | "ddmarker" => return Err(Unplayed::Dragging.into()),
            _ => return Err(Unplayed::Other(shorten(kind, 40)).into()),
        };
        let general = Some(self.field("generalfeedback")).filter(|text| !text.is_empty());
        // Cloze has no such switch, and its right option is often written first.
        let has_options = question.key.keys().iter().any(|key| !key.options().is_empty());
        let is_cloze = matches!(kind, "cloze" | "multianswer");
        let shuffle =
            (self.switch("shuffleanswers").unwrap_or(is_cloze) && has_options).then_some(true);
        Ok(Question {
            explanation: filled(general.unwrap_or_else(|| credit::praise(&answers))).ok(),
            shuffle,
            ..question
        })
    }

    /// Only a number can be given here, so the text says which unit it is in.
    fn with_unit(&self, text: String) -> String {
        let unit = self.element.all("units").flat_map(Element::elements).next();
        match source(unit.and_then(|unit| unit.child("unit_name"))).trim() {
            "" => text,
            unit => format!("{text} ({unit})"),
        }
    }

    fn matching(&self) -> Kind {
        let mut matching = Matching::default();
        for pair in self.element.all("subquestion") {
            matching
                .add(self.text(Some(pair)), html::perhaps_to_text(source(pair.child("answer"))));
        }
        Kind::Match(matching)
    }

    /// A text in which `[[2]]` is a gap for the second word, to be chosen among those of its group.
    fn missing_words(&self, text: &str, listed_as: &str) -> Record {
        let word =
            |it: &Element| (source(it.child("group")), html::perhaps_to_text(source(Some(it))));
        let words: Vec<(String, String)> = self.element.all(listed_as).map(word).collect();
        let mut pieces = text.split("[[");
        let (mut text, mut keys) = (pieces.next().unwrap_or_default().to_string(), Vec::new());
        for piece in pieces {
            let gap = piece
                .split_once("]]")
                .and_then(|(it, rest)| Some((Choice::of_position(it)?, rest)));
            let Some((answer, rest)) = gap else {
                text.extend(["[[", piece]);
                continue;
            };
            let past = Flaw::AnswerPastOptions { answer, options: words.len() };
            let (group, right) = words.get(answer.index()).ok_or(past)?;
            if keys.len() == MOST_PARTS {
                return Err(Flaw::PartCount.into());
            }
            let rivals = words.iter().filter(|(own, word)| own == group && word != right);
            let mut options: Vec<String> =
                rivals.take(OPTIONS.end() - 1).map(|it| it.1.clone()).collect();
            // In the file's order, the first gap's word would come first, and so on.
            options.sort();
            options.dedup();
            let place = options.partition_point(|option| option < right);
            options.insert(place, right.clone());
            keys.push(Key::Choice(OneOf { options, answer: Choice::at(place) }));
            text.extend([PLACE, rest]);
        }
        Ok(cloze::question(&text, keys))
    }
}

/// Old exports have the two words in the site's language, and then true comes first.
fn is_true(answers: &[Answer]) -> Result<bool, Rejection> {
    let mut right = answers.iter().enumerate().filter(|(_, answer)| answer.credit >= FULL);
    let (Some((index, answer)), None) = (right.next(), right.next()) else {
        return Err(RecordError::NoAnswer { how: "give one of the two `fraction=\"100\"`" }.into());
    };
    Ok(verdict(answer.text.trim()).map_or(index, |(_, it)| it.index()) == 0)
}
