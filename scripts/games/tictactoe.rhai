// Tic-tac-toe. The state spells out every line by its squares: the rows, the columns, the diagonals.
// A mark replaces its square's number in all of them, so "XXX" or "OOO" anywhere is a win.
const LINES = "123 456 789 147 258 369 159 357";

fn cell(square) {
    let color = switch square { 'X' => "red", 'O' => "cyan", _ => "gray" };
    #{ text: square, color: color, command: `mark ${square}` }
}

game("tictactoe", #{
    summary: "get three in a row",
    help: "Take turns to mark a square. Three in a line wins: across, down or from corner to corner.",
    players: ["x", "o"],
    start: |options| #{ lines: LINES, free: 1..=9, next: options.players[0], last: options.players[1] },
    to_move: |s| s.next,
    commands: #{
        mark: #{
            usage: "SQUARE", help: "Mark a square, from 1 at the top left to 9",
            choices: |s, player| s.free,
            run: |s, player, square| {
                s.lines.replace(square.to_string(), if s.free.len() % 2 == 1 { "X" } else { "O" });
                s.free.remove(s.free.index_of(square));
                s.next = s.last;
                s.last = player;
                s
            },
        },
    },
    payoffs: |s| {
        if "XXX" in s.lines || "OOO" in s.lines { let p = #{}; p[s.last] = 1; p[s.next] = -1; return p; }
        if s.free.is_empty() { #{} }
    },
    view: |s| [grid(s.lines.split(" ").extract(0, 3).map(|row| row.to_chars().map(|square| cell(square))))],
});
