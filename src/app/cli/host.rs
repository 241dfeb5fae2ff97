//! `parlor host`: the prompt, or standard input, with a room beside it.

use std::io::{self, IsTerminal};
use std::net::IpAddr;

use super::options::Options;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::live::{Live, News};
use crate::app::terminal::Printer;
use crate::app::{repl, room};
use crate::console::{Ending, OnError, each_chunk};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Listen on this port; 0 picks a free one [default: 7070]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Listen on this address alone [default: all of this machine's]
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
}

impl Own for Arguments {}

pub(super) fn run(
    arguments: &Arguments,
    options: &Options,
    printer: &mut Printer,
) -> Result<Status, Abort> {
    let mut resumed = None;
    let console = options.console_resumed_by(printer, |console, _| {
        room::resume(console).map(|room| resumed = Some(room))
    })?;
    let live = room::open(console, resumed, (arguments.bind, arguments.port), printer)?;
    if io::stdin().is_terminal() {
        repl::prompt(&live, printer)?;
        return Ok(Status::Success);
    }
    live.during(News::new(printer, None), || read_commands(&live, options.on_error(), printer))
}

fn read_commands(live: &Live, on_error: OnError, printer: &mut Printer) -> Result<Status, Abort> {
    let (mut ending, decoding) = (Ending::default(), live.glance().files.decoding);
    each_chunk("-", io::stdin().lock(), decoding, printer, |chunk, output| {
        // News must not land in the middle of a reply.
        let _stdout = io::stdout().lock();
        let next = live.run(output, |console, output| console.run_entry(chunk, output));
        output.flush();
        ending.then(next, on_error)
    })?;
    Ok(Status::of(ending))
}
