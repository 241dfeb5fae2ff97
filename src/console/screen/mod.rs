//! Renders a view as lines of text: for a terminal, a pipe, a transcript and the `text` of JSON.

mod choices;
mod figure;
mod graph;
mod grid;
mod line;
mod page;
mod panel;
mod score;
mod table;

use crate::kernel::view::{Block, Role, Style, View};
use line::Line;
pub(crate) use line::{Look, style_of};
use page::{MARGIN, Page};

/// The text to show, each line ending in a newline.
pub(crate) fn render(view: &View, look: Look) -> String {
    let mut page = Page::new(look);
    for block in view.blocks() {
        match block {
            Block::Paragraph(style, text) => {
                let (indent, hang) = match style {
                    Style::Body
                    | Style::Heading
                    | Style::Banner
                    | Style::Aside
                    | Style::Lead
                    | Style::Hint => (MARGIN, MARGIN),
                    Style::Item => (MARGIN, 2 * MARGIN),
                    Style::Detail => (2 * MARGIN, 2 * MARGIN),
                    Style::Notice => (0, MARGIN),
                    Style::Verbatim => (0, 0),
                };
                let mut line = Line::at(indent, look);
                line.push(text);
                if *style == Style::Verbatim { page.rigid(&line) } else { page.fold(&line, hang) }
            }
            Block::Gap => page.gap(),
            Block::Hints(label, hints) => choices::hints(&mut page, label, hints),
            Block::Choices(choices) => choices::choices(&mut page, choices),
            Block::Shares(shares) => choices::shares(&mut page, shares),
            Block::Several(several) => choices::choices(&mut page, &several.choices),
            Block::Keys(_) | Block::Entry(_) => {}
            Block::Code(code) => {
                for row in code.lines() {
                    page.rigid(page.line_at(2 * MARGIN).add(Role::Plain, row));
                }
            }
            Block::Countdown { left, .. } => score::countdown(&mut page, *left),
            Block::Progress { done, total, label } => {
                score::progress(&mut page, *done, *total, label)
            }
            Block::Leaders(ranks) | Block::Podium(ranks) => score::ranks(&mut page, ranks),
            Block::Terms(terms) => table::terms(&mut page, terms),
            Block::List(width, entries) => table::list(&mut page, *width, entries),
            Block::Table(rows) => table::table(&mut page, rows),
            Block::Grid(cells) if cells.row_labels.is_empty() => table::cells(&mut page, cells),
            Block::Grid(squares) => grid::grid(&mut page, squares),
            Block::Graph(leads) => graph::graph(&mut page, leads),
            Block::Panel(rows) => panel::panel(&mut page, rows),
            Block::Figure(drawn) => figure::figure(&mut page, drawn),
        }
    }
    page.finish()
}

/// Pictures to flash before a view is shown, each replacing the last.
pub(crate) fn frames(view: &View, look: Look) -> Vec<String> {
    let of_block = |block: &Block| match block {
        Block::Panel(rows) => panel::frames(rows, look),
        _ => Vec::new(),
    };
    view.blocks().iter().flat_map(of_block).collect()
}

#[cfg(test)]
mod tests {
    use super::{Look, render};
    use crate::kernel::view::{Style, View};

    #[test]
    fn wide_characters_fold_by_their_display_width_under_the_indent() {
        let mut view = View::new();
        view.line().text("東京 東京 ").strong("東京 end");
        let look = Look { width: 12, wrap: true, ..Look::PLAIN };
        assert_eq!(render(&view, look), "  東京 東京\n  東京 end\n");
    }

    #[test]
    fn only_our_own_escapes_reach_the_terminal() {
        let mut view = View::new();
        view.paragraph(Style::Verbatim).strong("a\u{1b}[2J\u{9b} █");
        let look = Look { color: true, ascii: true, ..Look::PLAIN };
        assert_eq!(render(&view, look), "\u{1b}[1ma?[2J? #\u{1b}[0m\n");
    }
}
