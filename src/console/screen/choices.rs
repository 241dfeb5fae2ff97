//! Lays out what can be picked or typed, and how a vote was split.

use unicode_width::UnicodeWidthStr;

use super::line::width_of;
use super::page::{MARGIN, Page};
use super::table::table;
use crate::base::wording::shorten;
use crate::kernel::view::{Choice, Column, Role, Share, Table, Text, Verdict};

const INDENT: usize = 2 * MARGIN;
/// The least room for a choice's label, so that short ones still stand well apart.
const NARROWEST_LABEL: usize = 14;
/// The room for the label of a choice that has a detail beside it.
const LABEL_BESIDE_DETAIL: usize = 16;
const WIDEST_BAR: usize = 30;
/// Characters of a label that are repeated beside its bar.
const LABEL_BESIDE_BAR: usize = 24;

/// As many to a line as fit, going on under the first.
pub(super) fn hints(page: &mut Page, label: &Text, hints: &[Text]) {
    let mut line = page.line_at(MARGIN);
    let hang = line.push(label).width();
    for (index, hint) in hints.iter().enumerate() {
        if index > 0 && line.width() + 3 + width_of(hint) > page.look.width {
            page.fold(&line, hang);
            line = page.line_at(hang);
        } else if index > 0 {
            line.add(Role::Dim, " · ");
        }
        line.push(hint);
    }
    page.fold(&line, hang);
}

/// Two to a row where they fit.
pub(super) fn choices(page: &mut Page, choices: &[Choice]) {
    if choices.iter().any(|choice| choice.detail.is_some()) {
        return with_details(page, choices);
    }
    let keys = choices.iter().map(|choice| choice.key.width()).max().unwrap_or(0);
    let widest = choices.iter().map(|choice| width_of(&marked(choice))).max().unwrap_or(0);
    let column = keys + 2 + NARROWEST_LABEL.max(widest + 4);
    let mut spans = choices.iter().flat_map(|choice| choice.label.spans());
    let is_flat = !spans.any(|(_, text)| text.contains(['\n', '\t']));
    let fits = is_flat && INDENT + column + keys + 2 + widest <= page.look.width;
    for row in choices.chunks(if fits { 2 } else { 1 }) {
        let mut line = page.line_at(0);
        for (place, choice) in row.iter().enumerate().filter(|(_, choice)| !choice.is_removed) {
            line.pad_to(INDENT + place * column);
            line.add(Role::Command, &format!("{:>keys$}", choice.key))
                .space(2)
                .push(&marked(choice));
        }
        if line.width() > 0 {
            page.fold(&line, INDENT + keys + 2);
        }
    }
}

/// The label, and after it what became of the choice.
fn marked(choice: &Choice) -> Text {
    let mut label = choice.label.clone();
    if choice.is_chosen {
        label.strong(" •");
    }
    if let Some((role, mark)) = choice.verdict.map(mark) {
        label.add(role, mark);
    }
    label
}

fn mark(verdict: Verdict) -> (Role, &'static str) {
    match verdict {
        Verdict::Right => (Role::Good, " ✓"),
        Verdict::Wrong => (Role::Bad, " ✗"),
    }
}

fn with_details(page: &mut Page, choices: &[Choice]) {
    let label = Column::LEFT.least(LABEL_BESIDE_DETAIL).most(LABEL_BESIDE_DETAIL);
    let rows = choices.iter().filter(|choice| !choice.is_removed).map(|choice| {
        let detail = choice.detail.clone().unwrap_or_default();
        [Text::of(Role::Command, &choice.key), marked(choice), detail]
    });
    let rows = Table::new([Column::RIGHT, label, Column::PROSE], rows);
    table(page, &Table { is_detail: true, ..rows });
}

pub(super) fn shares(page: &mut Page, shares: &[Share]) {
    let keys = shares.iter().map(|share| share.key.width()).max().unwrap_or(0);
    let before = INDENT + keys + 2;
    let counts = shares.iter().filter_map(|share| share.count).max().map(|it| it.to_string().len());
    let marks = if shares.iter().any(|share| share.verdict.is_some()) { 2 } else { 0 };
    let after = 6 + counts.map_or(0, |digits| digits + 2) + marks;
    let room = page.look.width.saturating_sub(before + after);
    let label = |share: &Share| {
        let text = share.label.replace(['\n', '\t'], " ");
        let mut shorter = (0..=LABEL_BESIDE_BAR).rev().map(|most| shorten(&text, most));
        shorter.find(|label| label.width() <= room / 2).unwrap_or_default()
    };
    let labels: Vec<String> = shares.iter().map(label).collect();
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let bar = room.saturating_sub(widest + 2).min(WIDEST_BAR);
    for (Share { key, percent, count, verdict, .. }, label) in shares.iter().zip(labels) {
        let filled = (usize::from(*percent) * bar).div_ceil(100).min(bar);
        let mut line = page.line_at(INDENT);
        line.add(Role::Command, &format!("{key:>keys$}")).space(2).add(Role::Plain, &label);
        line.pad_to(before + widest + 2).add(Role::Title, &"█".repeat(filled));
        line.add(Role::Dim, &"░".repeat(bar - filled));
        line.add(Role::Plain, &format!(" {percent:>3}%"));
        if let Some((count, digits)) = count.zip(counts) {
            line.add(Role::Dim, &format!("  {count:>digits$}"));
        }
        if let Some((role, mark)) = verdict.map(mark) {
            line.add(role, mark);
        }
        page.rigid(&line);
    }
}
