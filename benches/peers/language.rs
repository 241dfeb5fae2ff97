//! The command language beside CPython and Lua. Each program is the same, with global variables.

use std::fs;

use crate::Result;
use crate::measure::{Job, in_turn};
use crate::table::{self, Peer, Target};

struct Race {
    name: &'static str,
    /// The most that Parlor's CPU time may be, as a share of CPython's.
    target: f64,
    parlor: &'static str,
    python: &'static str,
    lua: &'static str,
}

const PYTHON: Peer = Peer { name: "CPython", install: "apt-get install python3" };
const LUA: Peer = Peer { name: "Lua", install: "apt-get install lua5.4" };

const PYTHON_CALLS: &str = "total: int = 0
def add(n: int) -> None:
    global total
    total = total + n
for i in range(1000000):
    add(i)
print(total)";

const LUA_CALLS: &str = "total = 0
function add(n) total = total + n end
for i = 0, 999999 do add(i) end
print(total)";

const RACES: &[Race] = &[
    Race {
        name: "language: a `while` loop of arithmetic, 3,000,000 passes",
        target: 0.7,
        parlor: "let i = 0; let total = 0
            while i < 3000000 { let total = (total + i * 3) % 1000003; let i = i + 1 }
            print total",
        python: "i: int = 0
total: int = 0
while i < 3000000:
    total = (total + i * 3) % 1000003
    i = i + 1
print(total)",
        lua: "i = 0; total = 0
            while i < 3000000 do total = (total + i * 3) % 1000003; i = i + 1 end
            print(total)",
    },
    Race {
        name: "language: 1,000,000 calls of a `def` as a command",
        target: 1.0,
        parlor: "let total = 0; def add(n) { let total = total + n }
            for i in 0..1000000 { add $i }
            print total",
        python: PYTHON_CALLS,
        lua: LUA_CALLS,
    },
    Race {
        name: "language: 1,000,000 calls of a `def` in an expression",
        target: 1.0,
        parlor: "let total = 0; def add(a, b) { return a + b }
            for i in 0..1000000 { let total = add(total, i) }
            print total",
        python: "total: int = 0
def add(a: int, b: int) -> int:
    return a + b
for i in range(1000000):
    total = add(total, i)
print(total)",
        lua: "total = 0
            function add(a, b) return a + b end
            for i = 0, 999999 do total = add(total, i) end
            print(total)",
    },
];

/// A name, the usual size, and a script that takes the size as its argument.
const GROWTH: &[(&str, usize, &str)] = &[
    (
        "language: moves of one game of chess, with an `assert` after each",
        300,
        // Quiet moves at random, and a pawn's whenever the fifty-move rule draws near.
        "chess start; let left = number(args[0])
        while left > 0 {
            local move = pick(chess.legal)
            local is_due = number(split(chess.fen)[4]) > 80
            if '+' in move or '#' in move or is_due != (move[0] in 'abcdefgh' or 'x' in move) {
                if not is_due or random(0, 200) > 0 or '#' in move { continue }
            }
            chess $move; assert not chess.over; let left = left - 1
        }",
    ),
    (
        "language: characters of text walked by index",
        200_000,
        "let s = pad('', number(args[0]), 'é'); let at = 0
        while at < len(s) { assert s[at] == s[-1 - at]; let at = at + 1 }",
    ),
    (
        "language: names added to a map",
        50_000,
        "let m = {}; for n in 0..number(args[0]) { let m[text(n)] = n }",
    ),
];

pub fn run(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    for race in RACES.iter().filter(|race| is_wanted(race.name)) {
        let Race { name, target, .. } = race;
        fs::write("race.parlor", race.parlor)?;
        let ours = Job::parlor(&["run", "race.parlor"]);
        ours.seconds()?;
        let answer = fs::read_to_string("stdout")?;
        let peers = [
            (PYTHON, Job::new("python3", &["-c", race.python]), Target::AtMost(*target)),
            (LUA, Job::new("lua5.4", &["-e", race.lua]), Target::None),
        ];
        for (peer, theirs, target) in peers {
            if theirs.seconds().is_ok() && fs::read_to_string("stdout")? != answer {
                return Err(format!("{} gives another answer for {name}", peer.name).into());
            }
            table::race(name, [&ours, &theirs], peer, 5, target)?;
        }
    }
    for &(name, usual, script) in GROWTH.iter().filter(|(name, ..)| is_wanted(name)) {
        fs::write("growth.parlor", script)?;
        let job = |size: usize| {
            Job::parlor(&["--quiet", "--seed", "1", "exec", "growth.parlor", &size.to_string()])
        };
        let costs = in_turn(&[&job(10 * usual), &job(usual)], 5)?;
        let ratio = costs[0].seconds / costs[1].seconds;
        let (work, tenth) = (format!("{name}, {}", 10 * usual), format!("a tenth: {}", costs[1]));
        table::row(&work, costs[0], tenth, ratio, Target::AtMost(12.0));
    }
    Ok(())
}
