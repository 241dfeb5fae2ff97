// Connect four. Each column is a stack of discs, 0 for the first player's and 1 for the second's.

const COLUMNS = 7;
const ROWS = 6;
const DISCS = [#{ text: "X", color: "red" }, #{ text: "O", color: "yellow" }];

// Whether the top disc of column `x` is one of four in a line. It is called as `columns.connects(x)`.
fn connects(x) {
    let y = this[x].len() - 1;
    let disc = this[x][y];
    for way in [[0, 1], [1, 0], [1, 1], [1, -1]] {
        let length = 1;
        for side in [1, -1] {
            let dx = side * way[0];
            let dy = side * way[1];
            let a = x + dx;
            let b = y + dy;
            while a >= 0 && a < COLUMNS && b >= 0 && this[a].get(b) == disc {
                length += 1;
                a += dx;
                b += dy;
            }
        }
        if length >= 4 { return true; }
    }
    false
}

// Every cell carries its column's command, so that a tap anywhere in the column drops a disc.
fn picture(columns) {
    let rows = [columns.map(|column, x| #{ text: x + 1, command: `drop ${x + 1}` })];
    for y in range(ROWS - 1, -1, -1) {
        rows.push(columns.map(|column, x| {
            let look = if y < column.len() { DISCS[column[y]] } else { #{ text: "·", color: "gray" } };
            look + #{ command: `drop ${x + 1}` }
        }));
    }
    grid(rows)
}

game("connect4", #{
    summary: "drop discs to connect four",
    help: "Take turns to drop a disc into one of seven columns. Four in a line wins: across, up or slanting.",
    players: ["red", "yellow"],
    start: |options| #{
        columns: [[], [], [], [], [], [], []], open: 1..=COLUMNS, names: options.players, turn: 0, won: false,
    },
    to_move: |s| s.names[s.turn],
    commands: #{
        drop: #{
            usage: "COLUMN", help: "Drop a disc into a column, from 1 to 7",
            choices: |s, player| s.open,
            run: |s, player, column| {
                let x = column - 1;
                s.columns[x].push(s.turn);
                if s.columns[x].len() == ROWS { s.open.remove(s.open.index_of(column)); }
                s.won = s.columns.connects(x);
                s.turn = 1 - s.turn;
                s
            },
        },
    },
    payoffs: |s| if s.won {
        let payoffs = #{};
        payoffs[s.names[1 - s.turn]] = 1;
        payoffs[s.names[s.turn]] = -1;
        payoffs
    } else if s.open.is_empty() {
        #{}
    },
    view: |s| [picture(s.columns)],
});
