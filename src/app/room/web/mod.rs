//! Renders views as HTML. All text goes through maud, which escapes it, and no element has a style or a script of its own.

mod choices;
mod grid;
pub(super) mod lobby;
pub(super) mod moves;
pub(super) mod page;
mod panel;
mod score;
mod text;

use std::fmt::Display;
use std::time::Duration;

use maud::{Markup, html};

use crate::base::harmless::harmless;
use crate::kernel::view::{Block, Style, Text, View};
pub(super) use text::capitalized;
use text::rich;

/// A view's blocks, sorted into the parts of a page.
pub(super) struct Layout {
    /// Where the game has got to, and the countdown.
    top: Markup,
    /// The podium and what leads up to it, which come before the last question.
    finale: Markup,
    stage: Markup,
    /// The leaders, which stand beside the stage on a wide screen.
    side: Markup,
    pub time_left: Option<Duration>,
}

impl Layout {
    /// `news` is what has just happened.
    pub fn of(view: &View, news: &[Text]) -> Self {
        let (top, finale, stage, side) = Default::default();
        let mut layout = Self { top, finale, stage, side, time_left: None };
        let podium = view.blocks().iter().position(|block| matches!(block, Block::Podium(_)));
        for (index, block) in view.blocks().iter().enumerate() {
            let part = match block {
                _ if Some(index) <= podium => &mut layout.finale,
                Block::Countdown { left, .. } => {
                    layout.time_left = Some(*left);
                    &mut layout.top
                }
                Block::Progress { .. } | Block::Paragraph(Style::Heading, _) => &mut layout.top,
                Block::Leaders(_) => &mut layout.side,
                _ => &mut layout.stage,
            };
            part.0 += &render(block).0;
        }
        if !news.is_empty() {
            let lines =
                html! { div.news data-say { @for line in news { p dir="auto" { (rich(line)) } } } };
            layout.stage.0 += &lines.0;
        }
        layout
    }

    /// The script updates what is in a `data-group` piece by piece, so that what has not changed keeps its focus and text.
    pub fn framed(&self, badge: &Markup, foot: &Markup) -> Markup {
        html! {
            header.top data-group { (badge) (self.top) }
            div.middle data-group {
                @if !self.finale.0.is_empty() { section.finale { (self.finale) } }
                section.stage data-group { (self.stage) }
                (self.side)
            }
            footer.foot data-group { (foot) }
        }
    }
}

fn render(block: &Block) -> Markup {
    match block {
        Block::Gap | Block::Hints(..) => html! {},
        Block::Paragraph(style, words) => text::paragraph(*style, words),
        Block::Code(code) => html! { pre.code dir="ltr" tabindex="0" { (harmless(code)) } },
        Block::Terms(terms) => text::terms(terms),
        Block::List(_, entries) => {
            html! { ul.list { @for entry in entries { li { (rich(entry)) } } } }
        }
        Block::Table(table) => text::table(table),
        Block::Choices(choices) => choices::one(choices),
        Block::Several(several) => choices::several(several),
        Block::Entry(entry) => choices::entry(entry),
        Block::Keys(keys) => choices::keys(keys),
        Block::Shares(shares) => choices::shares(shares),
        Block::Grid(squares) => grid::grid(squares),
        Block::Graph(graph) => grid::graph(graph),
        Block::Panel(rows) => panel::panel(rows),
        Block::Figure(figure) => panel::figure(figure),
        Block::Countdown { limit, .. } => score::countdown(*limit),
        Block::Progress { done, total, label } => score::progress(*done, *total, label),
        Block::Leaders(ranks) => score::leaders(ranks),
        Block::Podium(ranks) => score::podium(ranks),
    }
}

/// Whose phone it is, and their part in the game.
pub(super) fn badge(name: &str, part: Option<&str>) -> Markup {
    html! { p.who { bdi { (harmless(name)) } @if let Some(part) = part { " " small dir="auto" { (harmless(part)) } } } }
}

pub(super) fn why_watching() -> Markup {
    html! { p.news.watching { "No player has your name. To play, ask the host for a seat." } }
}

pub(super) fn turn(turn: &impl Display) -> Markup {
    html! { span hidden data-turn=(turn) {} }
}
