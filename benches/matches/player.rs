//! The three kinds of player: the engine at full strength, one of its levels, and another program.

use std::fmt::{self, Write as _};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use cozy_chess::util::{display_uci_move, parse_uci_move};
use cozy_chess::{Board, Move};

use parlor::internals::Interrupt;
use parlor::internals::engine::{Engine, Level, Limits, Position, Score, Watcher};

const HASH_MEGABYTES: usize = 16;

/// What one move may take.
#[derive(Clone, Copy)]
pub enum Allowance {
    Time(Duration),
    Nodes(u64),
}

pub struct Player {
    kind: Kind,
    allowance: Allowance,
    pub spent: Spent,
}

enum Kind {
    Parlor(Engine),
    Level(Level),
    Peer(Peer),
}

/// The time that a player has really used, by the referee's clock.
#[derive(Default)]
pub struct Spent {
    moves: u32,
    total: Duration,
    longest: Duration,
}

/// A move, and the player's own view of the game if it gave one.
type Choice = (Move, Option<Score>);

impl Player {
    pub fn new(name: &str, allowance: Allowance) -> io::Result<Self> {
        let level = name.strip_prefix("level-").and_then(|number| Level::new(number.parse().ok()?));
        let kind = match level {
            Some(level) => Kind::Level(level),
            None if name == "parlor" => Kind::Parlor(Engine::new(HASH_MEGABYTES)),
            None => Kind::Peer(Peer::start(name)?),
        };
        Ok(Self { kind, allowance, spent: Spent::default() })
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        match &mut self.kind {
            Kind::Parlor(engine) => *engine = Engine::new(HASH_MEGABYTES),
            Kind::Level(_) => {}
            Kind::Peer(peer) => drop(peer.ask("ucinewgame\nisready", "readyok")?),
        }
        Ok(())
    }

    /// Peers keep to their time only roughly: Glaurung looks at its clock every 30,000 nodes.
    /// So against a peer the engine takes whatever keeps the two totals equal.
    fn allowance_against(&self, rival: &Self) -> Allowance {
        match (self.allowance, &rival.kind) {
            (Allowance::Time(time), Kind::Peer(_)) => {
                let owed = rival.spent.total.saturating_sub(self.spent.total);
                Allowance::Time(owed.clamp(time / 2, time * 10))
            }
            (allowance, _) => allowance,
        }
    }

    /// The move to play in `position`, which `moves` have led to.
    pub fn choose(
        &mut self,
        position: &Position,
        moves: &[Move],
        rival: &Self,
        seed: u64,
    ) -> io::Result<Choice> {
        let (began, fair) = (Instant::now(), self.allowance_against(rival));
        let choice = match &mut self.kind {
            Kind::Parlor(engine) => search(engine, position, fair),
            Kind::Level(level) => {
                level.choose(position, seed, &mut Interrupt::default()).map(|mv| {
                    // The upper levels can be trusted to finish a won game, so theirs may be cut short.
                    let quick = || search(&mut Engine::new(1), position, Allowance::Nodes(2000))?.1;
                    (mv, (level.number() >= 5).then(quick).flatten())
                })
            }
            Kind::Peer(peer) => peer.choose(position.board(), moves, self.allowance)?,
        };
        let took = began.elapsed();
        self.spent.moves += 1;
        self.spent.total += took;
        self.spent.longest = self.spent.longest.max(took);
        let legal = choice.filter(|&(mv, _)| position.board().is_legal(mv));
        legal.ok_or_else(|| io::Error::other(format!("no legal move came in {}", position.board())))
    }
}

impl fmt::Display for Spent {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (mean, longest) = (self.total / self.moves.max(1), self.longest);
        write!(formatter, "{mean:.1?} a move, and {longest:.0?} at most")
    }
}

struct Deadline(Instant);

impl Watcher for Deadline {
    fn wants_stop(&mut self) -> bool {
        Instant::now() >= self.0
    }
}

fn search(engine: &mut Engine, position: &Position, allowance: Allowance) -> Option<Choice> {
    let found = match allowance {
        Allowance::Time(time) => {
            engine.search(position, &Limits::NONE, &mut Deadline(Instant::now() + time))
        }
        Allowance::Nodes(nodes) => {
            engine.search(position, &Limits::nodes(nodes), &mut Interrupt::default())
        }
    };
    found.map(|found| (found.best, Some(found.score)))
}

struct Peer {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    fn start(command: &str) -> io::Result<Self> {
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
        Ok(peer)
    }

    /// Everything that it says, up to and including the line that begins with `end`.
    fn ask(&mut self, request: &str, end: &str) -> io::Result<String> {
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

    fn choose(
        &mut self,
        now: &Board,
        moves: &[Move],
        allowance: Allowance,
    ) -> io::Result<Option<Choice>> {
        let (mut request, mut board) = (String::from("position startpos moves"), Board::default());
        for &mv in moves {
            let _ = write!(request, " {}", display_uci_move(&board, mv));
            board.play_unchecked(mv);
        }
        let _ = match allowance {
            Allowance::Time(time) => write!(request, "\ngo movetime {}", time.as_millis()),
            Allowance::Nodes(nodes) => write!(request, "\ngo nodes {nodes}"),
        };
        let mut said = self.ask(&request, "bestmove")?;
        if said.contains("bestmove (none)") {
            // Glaurung has no move at all if it is stopped at the wrong moment. That is not a loss.
            said = self.ask("go depth 6", "bestmove")?;
        }
        let last = |key: &str| said.rsplit_once(key).map(|(_, rest)| rest.split_whitespace());
        let score = last(" score ").and_then(|mut words| {
            match (words.next()?, words.next()?.parse().ok()?) {
                ("mate", moves) => Some(Score::Mate(moves)),
                (_, lead) => Some(Score::Centipawns(lead)),
            }
        });
        let mv = last("bestmove").and_then(|mut words| parse_uci_move(now, words.next()?).ok());
        Ok(mv.map(|mv| (mv, score)))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
