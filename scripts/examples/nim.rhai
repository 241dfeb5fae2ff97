game("nim", #{
    summary: "take one to three sticks; the last stick wins",
    players: ["left", "right"],
    options: #{ sticks: 13 },
    start: |options| #{ sticks: options.sticks, next: options.players[0], last: options.players[1] },
    to_move: |s| s.next,
    commands: #{
        take: #{
            usage: "N", help: "Take one, two or three sticks",
            choices: |s, player| 1..=min(3, s.sticks),
            run: |s, player, n| {
                say(`${player} takes ${n}`);
                #{ sticks: s.sticks - n, next: s.last, last: player }
            },
        },
    },
    payoffs: |s| if s.sticks <= 0 { let p = #{}; p[s.last] = 1; p[s.next] = -1; p },
    view: |s| [`Sticks: ${s.sticks}`],
});
