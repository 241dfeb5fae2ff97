//! The server of `parlor host`. It knows no game: it draws views, and passes taps through `as`.
//!
//! One thread answers HTTP ([`listen`], [`routes`]) and never touches the console. It queues what
//! phones ask for, and serves the last frame that was drawn for each. The [`desk`] works through that
//! queue whenever the console is free: it plays, saves ([`store`]), draws ([`scene`], [`web`]), and only then replies.

mod address;
mod banner;
mod crowd;
mod desk;
mod error;
mod feed;
mod guard;
mod guesses;
mod listen;
mod lobby;
mod rate;
mod request;
mod routes;
mod scene;
mod store;
mod usher;
mod venue;
mod web;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use crate::app::live::Live;
use crate::app::terminal::Printer;
use crate::base::diagnostic::Result;
use crate::console::Console;
use desk::Desk;
use listen::Listener;
use lobby::Lobby;
pub(crate) use store::resume;
use store::{Resumed, Store};
use venue::Venue;

const USUAL_PORT: u16 = 7070;

/// Starts to serve, and says where. An address or port that is not given is the resumed room's, or the usual one.
pub(crate) fn open(
    console: Console,
    resumed: Option<Resumed>,
    (bind, port): (Option<IpAddr>, Option<u16>),
    printer: &mut Printer,
) -> Result<Live> {
    let usual = SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), USUAL_PORT);
    let before = resumed.as_ref().map_or(usual, |resumed| resumed.venue.socket);
    let wanted = SocketAddr::new(bind.unwrap_or(before.ip()), port.unwrap_or(before.port()));
    let (best, others) = address::reachable(wanted.ip())?;
    let listener = Listener::bind(wanted)?;
    let socket = listener.socket;
    let (venue, keys) = match resumed {
        Some(Resumed { venue, keys }) => (Venue { socket, ..venue }, keys),
        None => (Venue::new(socket)?, Vec::new()),
    };

    let (lobby, requests) = Lobby::new();
    let invitation = venue.invitation(best);
    let mut desk = Desk::new(Arc::clone(&lobby), requests, invitation, Store::new(venue.clone()));
    for (ticket, key) in keys {
        desk.connect(ticket, key);
    }
    let game = console.game_in_play().map(|slot| slot.name().to_owned());
    let live = Live::new(console, desk);
    // This saves the room and draws its first frames, before anyone can ask for one.
    live.run(printer, |_, _| ());
    listener.serve(routes::router(&venue, lobby, live.bell()))?;
    banner::show(&venue, best, &others, game.as_deref(), printer.style);
    Ok(live)
}
