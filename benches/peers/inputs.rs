//! Generates the files that the benchmarks read, so that none has to be kept or downloaded.

use std::fs::File;
use std::io::{BufWriter, Write};

use crate::Result;
use crate::measure::Job;

/// Writes `heading`, then a record for each number below `count`.
pub fn records(
    file: &str,
    heading: &str,
    count: usize,
    record: impl Fn(usize) -> String,
) -> Result<()> {
    let mut output = BufWriter::new(File::create(file)?);
    output.write_all(heading.as_bytes())?;
    (0..count).try_for_each(|number| output.write_all(record(number).as_bytes()))?;
    Ok(output.flush()?)
}

pub fn prints(file: &str, count: usize) -> Result<()> {
    records(file, "", count, |n| format!("print {n} + 1\n"))
}

pub fn yaml_question(n: usize) -> String {
    format!(
        "  - text: Which number comes just after {n}?\n    options: [Number {}, Number {}, Number {}, Number {}]\n    \
         answer: 1\n    explanation: Counting on from {n} gives it.\n    level: {}\n    category: Counting\n",
        n + 1,
        n + 2,
        n + 3,
        n + 4,
        n % 15 + 1
    )
}

/// A different word of letters for each number.
pub fn word(number: usize) -> String {
    let letters =
        (0..7).scan(number * 7919 + 11, |rest, _| Some(std::mem::replace(rest, *rest / 26) % 26));
    letters.map(|letter| char::from(b'a' + letter as u8)).collect()
}

/// A driver that prints the moves of 200 games of up to 80 plies, played at random.
const RANDOM_GAMES: &str = r#"for game in 0..200 {
    let chess = run("chess start").state.chess;
    while !chess.over && chess.moves.len < 80 { chess = run(`chess ${pick(chess.legal)}`).state.chess; }
    print(chess.moves.reduce(|line, san| `${line} ${san}`, ""));
}"#;

fn chess_games() -> Result<Vec<Vec<String>>> {
    std::fs::write("games.rhai", RANDOM_GAMES)?;
    Job::parlor(&["--quiet", "--seed", "1", "run", "games.rhai"]).seconds()?;
    let games = std::fs::read_to_string("stdout")?;
    Ok(games.lines().map(|game| game.split_whitespace().map(String::from).collect()).collect())
}

pub fn pgn(file: &str, count: usize) -> Result<()> {
    let games = chess_games()?;
    records(file, "", count, |number| {
        let moves = games[number % games.len()]
            .chunks(2)
            .zip(1..)
            .map(|(pair, turn)| format!("{turn}. {}", pair.join(" ")));
        let lines: Vec<String> =
            moves.collect::<Vec<_>>().chunks(5).map(|line| line.join(" ")).collect();
        let tags = format!(
            "[Event \"Benchmark\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"{number}\"]\n[White \"?\"]\n[Black \"?\"]"
        );
        let result = match games[number % games.len()].as_slice() {
            moves @ [.., last] if last.ends_with('#') => ["0-1", "1-0"][moves.len() % 2],
            _ => "*",
        };
        format!("{tags}\n[Result \"{result}\"]\n\n{} {result}\n\n", lines.join("\n"))
    })
}

pub fn chess_script(file: &str, count: usize) -> Result<()> {
    let games = chess_games()?;
    records(file, "", count, |number| {
        format!("chess start\nchess {}\n", games[number % games.len()].join("\nchess "))
    })
}
