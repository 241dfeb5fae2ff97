//! Another chess program, spoken to over UCI.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use parlor::internals::engine::Score;

pub const HASH_MEGABYTES: usize = 16;

pub struct Peer {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    /// Starts a command. `stockfish@1500` also limits its strength to that `UCI_Elo`.
    pub fn start(name: &str) -> io::Result<Self> {
        let (command, rating) =
            name.split_once('@').map_or((name, None), |(it, elo)| (it, Some(elo)));
        let mut words = command.split_whitespace();
        let program = words.next().unwrap_or_default();
        // Debian keeps its chess engines off most people's PATH.
        let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
        let mut launch = Command::new(program);
        launch.args(words).env("PATH", path).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = launch.spawn().map_err(|error| {
            io::Error::other(format!(
                "cannot start `{program}`: {error}; on Debian, try `sudo apt install {program}`"
            ))
        })?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let mut peer = Self { child, input, output: BufReader::new(output) };
        let offer = peer.ask("uci", "uciok")?;
        let hash = HASH_MEGABYTES.to_string();
        for (name, value) in
            [("Threads", "1"), ("Hash", &hash), ("OwnBook", "false"), ("Ponder", "false")]
        {
            if offer.contains(&format!("option name {name} type")) {
                writeln!(peer.input, "setoption name {name} value {value}")?;
            }
        }
        if let Some(rating) = rating {
            writeln!(peer.input, "setoption name UCI_LimitStrength value true")?;
            writeln!(peer.input, "setoption name UCI_Elo value {rating}")?;
        }
        Ok(peer)
    }

    /// Everything that it says, up to and including the line that begins with `end`.
    pub fn ask(&mut self, request: &str, end: &str) -> io::Result<String> {
        self.input.write_all(format!("{request}\n").as_bytes())?;
        let mut said = String::new();
        loop {
            let line = said.len();
            if self.output.read_line(&mut said)? == 0 {
                return Err(io::Error::other(format!("the peer ended before saying `{end}`")));
            } else if said[line..].starts_with(end) {
                return Ok(said);
            }
        }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The words after the last mention of `key`.
pub fn after<'a>(said: &'a str, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    said.rsplit_once(key).map_or("", |(_, rest)| rest).split_whitespace()
}

/// The last score that was given.
pub fn score(said: &str) -> Option<Score> {
    let mut words = after(said, " score ");
    match (words.next()?, words.next()?.parse().ok()?) {
        ("mate", moves) => Some(Score::Mate(moves)),
        (_, lead) => Some(Score::Centipawns(lead)),
    }
}
