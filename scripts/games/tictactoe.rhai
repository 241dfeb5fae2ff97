// Tic-tac-toe. A square holds its own number until someone marks it.

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn has_line(board) {
    for line in LINES {
        if board[line[0]] == board[line[1]] && board[line[1]] == board[line[2]] { return true; }
    }
    false
}

fn cell(square) {
    let color = switch square { "X" => "red", "O" => "cyan", _ => "gray" };
    #{ text: square, color: color, command: `mark ${square}` }
}

game("tictactoe", #{
    summary: "get three in a row",
    players: ["x", "o"],
    start: |options| #{ board: 1..=9, free: 1..=9, turn: options.players[0], other: options.players[1], winner: () },
    to_move: |s| s.turn,
    commands: #{
        mark: #{
            usage: "SQUARE", help: "Mark a square, from 1 at the top left to 9",
            choices: |s, player| s.free,
            run: |s, player, square| {
                s.board[square - 1] = if s.free.len() % 2 == 1 { "X" } else { "O" };
                s.free.remove(s.free.index_of(square));
                if s.free.len() < 5 && has_line(s.board) { s.winner = player; }
                s.turn = s.other;
                s.other = player;
                s
            },
        },
    },
    payoffs: |s| if s.winner != () { let p = #{}; p[s.winner] = 1; p[s.turn] = -1; p } else if s.free.is_empty() { #{} },
    view: |s| [grid([0, 3, 6].map(|row| s.board.extract(row, 3).map(|square| cell(square))))],
});
