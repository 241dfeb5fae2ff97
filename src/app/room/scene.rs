//! Decides what each screen shows. A phone's frame is made from its own player's view and from nothing else of the game.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use maud::{Markup, html};

use super::feed::Frame;
use super::venue::Invitation;
use super::web::{self, Layout};
use crate::console::Console;
use crate::kernel::view::{Block, Style, Text, View};
use crate::kernel::{Action, Slot, Viewer};

/// The commands that the host's link offers.
pub(super) fn controls(game: &Slot) -> Vec<String> {
    let actions = game.actions(Viewer::Everyone).into_iter();
    let own = actions.filter(|it| matches!(it, Action::Other(_))).map(Action::into_command);
    let mut controls: Vec<String> = own.collect();
    let on_enter = game.game().and_then(|game| game.on_empty_line());
    controls.extend(on_enter.filter(|it| !controls.iter().any(|own| own == it)).map(String::from));
    controls
}

/// Stands for one chance to act. A tap carries that of its frame, and is refused if the chance has gone,
/// so a double tap counts once and a late answer never lands on the next question.
pub(super) struct Turn(u64);

impl Turn {
    /// `moves` is how many the screen has made. Nothing else counts that the viewer cannot see.
    pub fn of(game: &Slot, view: &View, moves: u64) -> Self {
        let mut hasher = DefaultHasher::new();
        (game.name(), moves).hash(&mut hasher);
        for block in view.blocks() {
            if let Block::Paragraph(Style::Heading | Style::Lead, text) = block {
                text.spans().for_each(|(_, span)| span.hash(&mut hasher));
            }
        }
        Self(hasher.finish())
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:x}", self.0)
    }
}

/// The room at one instant.
pub(super) struct Scene<'a> {
    console: &'a Console,
    invitation: &'a Invitation,
    now: Instant,
    public: Option<Public<'a>>,
}

/// A game as everyone sees it.
struct Public<'a> {
    game: &'a Slot,
    view: View,
    /// What was said of the last move, beyond what the view has.
    news: Vec<Text>,
    layout: Layout,
}

impl<'a> Public<'a> {
    fn of(game: &'a Slot) -> Self {
        let view = game.view(Viewer::Everyone).without_commands();
        // Where a crowd plays at once, news of each answer would have every phone drawn again for each.
        let is_crowd = |block: &Block| {
            matches!(block, Block::Progress { .. } | Block::Leaders(_) | Block::Podium(_))
        };
        let reply = if view.blocks().iter().any(is_crowd) { None } else { game.news() };
        let words = |text: &Text| text.spans().map(|(_, span)| span).collect::<String>();
        let shown: Vec<String> = paragraphs(&view).map(words).collect();
        let is_new = |text: &&Text| !shown.iter().any(|line| line.ends_with(&words(text)));
        let news: Vec<Text> = reply.iter().flat_map(paragraphs).filter(is_new).cloned().collect();
        Self { game, layout: Layout::of(&view, &news), view, news }
    }
}

fn paragraphs(view: &View) -> impl Iterator<Item = &Text> {
    view.blocks().iter().filter_map(|block| match block {
        Block::Paragraph(Style::Body | Style::Item | Style::Detail, text) => Some(text),
        _ => None,
    })
}

impl<'a> Scene<'a> {
    pub fn new(console: &'a Console, invitation: &'a Invitation) -> Self {
        Self {
            console,
            invitation,
            now: Instant::now(),
            public: console.game_in_play().map(Public::of),
        }
    }

    /// Whether time is passing with no countdown, which a page would keep running by itself.
    pub fn has_clocks_in_text(&self) -> bool {
        self.public.as_ref().is_some_and(|public| {
            public.game.time_left().is_some() && public.layout.time_left.is_none()
        })
    }

    pub fn phone(&self, name: &str, moves: u64) -> Frame {
        let Some(Public { game, news, layout, .. }) = &self.public else {
            return Frame { html: web::lobby::waiting(name).into(), ends: None };
        };
        let Some(player) = self.console.room.player_of(name, game) else {
            return self.frame(layout, &web::badge(name, Some("watching")), &web::why_watching());
        };
        let (view, role) = (game.view(Viewer::Player(player)), &game.players()[player]);
        let badge = web::badge(name, (role != name).then_some(role));
        let foot = html! {
            (web::moves::for_player(game, player, &view))
            (web::turn(&Turn::of(game, &view, moves)))
        };
        self.frame(&Layout::of(&view, news), &badge, &foot)
    }

    pub fn projector(&self) -> Frame {
        let invitation = (!self.console.room.is_locked()).then_some(self.invitation);
        if let Some(Public { layout, .. }) = &self.public {
            return self.frame(layout, &html! {}, &web::lobby::corner(invitation));
        }
        let names: Vec<&str> = self.console.room.everyone().map(|(name, _)| name).collect();
        Frame { html: web::lobby::welcome(invitation, &names).into(), ends: None }
    }

    pub fn remote(&self, moves: u64) -> Frame {
        let Some(Public { game, view, layout, .. }) = &self.public else { return self.projector() };
        let foot = html! {
            (web::moves::for_host(game.name(), &controls(game)))
            (web::turn(&Turn::of(game, view, moves)))
        };
        self.frame(layout, &html! {}, &foot)
    }

    fn frame(&self, layout: &Layout, badge: &Markup, foot: &Markup) -> Frame {
        let ends = layout.time_left.and_then(|left| self.now.checked_add(left));
        Frame { html: layout.framed(badge, foot).into(), ends }
    }
}
