//! The three kinds of player: the engine at full strength, one of its levels, and another program.

use std::fmt::{self, Write as _};
use std::io;
use std::time::{Duration, Instant};

use cozy_chess::util::{display_uci_move, parse_uci_move};
use cozy_chess::{Board, Move};

use crate::peer::{self, HASH_MEGABYTES, Peer};
use parlor::internals::Interrupt;
use parlor::internals::engine::{Engine, Level, Limits, Position, Score, Watcher};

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

/// The time that a player has really used, by the referee's clock. Peers keep to their time only
/// roughly: Glaurung looks at its clock every 30,000 nodes.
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

    /// The move to play in `position`, which `moves` have led to.
    pub fn choose(&mut self, position: &Position, moves: &[Move], seed: u64) -> io::Result<Choice> {
        let began = Instant::now();
        let choice = match &mut self.kind {
            Kind::Parlor(engine) => search(engine, position, self.allowance),
            Kind::Level(level) => {
                level.choose(position, seed, &mut Interrupt::default()).map(|mv| {
                    // The upper levels can be trusted to finish a won game, so theirs may be cut short.
                    let quick = || search(&mut Engine::new(1), position, Allowance::Nodes(2000))?.1;
                    (mv, (level.number() >= 5).then(quick).flatten())
                })
            }
            Kind::Peer(peer) => ask(peer, position.board(), moves, self.allowance)?,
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

fn ask(
    peer: &mut Peer,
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
    let mut said = peer.ask(&request, "bestmove")?;
    if said.contains("bestmove (none)") {
        // Glaurung has no move at all if it is stopped at the wrong moment. That is not a loss.
        said = peer.ask("go depth 6", "bestmove")?;
    }
    let mv = peer::after(&said, "bestmove").next().and_then(|text| parse_uci_move(now, text).ok());
    Ok(mv.map(|mv| (mv, peer::score(&said))))
}
