// Liar's dice. It shows how to keep a secret with `sees`, and how the computer guesses with `imagine`.

// Every bid from the lowest up: "1 1" is one 1, and "3 5" is three 5s. A state keeps a bid's index.
const BIDS = { let bids = []; for count in 1..=36 { for face in 1..=6 { bids.push(`${count} ${face}`); } } bids };

fn roll(count) { let dice = []; for die in 0..count { dice.push(random(1, 6)); } dice.sort(); dice }
fn spoken(bid) { `${bid / 6 + 1} × ${bid % 6 + 1}` }
fn listed(items) { items.reduce(|text, item| `${text} ${item}`, "") }

// The seat after this one that still has dice.
fn after(counts, seat) { loop { seat = (seat + 1) % counts.len(); if counts[seat] > 0 { return seat; } } }

fn deal(names, counts, turn) {
    let total = counts.reduce(|sum, count| sum + count, 0);
    #{ names: names, counts: counts, total: total, turn: turn, bid: -1, bidder: (), hands: counts.map(|count| roll(count)) }
}

game("dice", #{
    summary: "liar's dice: bid, bluff and call",
    help: "Everyone rolls unseen. In turn, bid how many dice on the whole table show a face: `bid 3 5` says at least three 5s. Each bid must have more dice, or as many of a higher face. Or say `liar`: the dice are shown, and whoever was wrong loses one. The last with any dice wins.",
    players: ["north", "south"],
    max_players: 6,
    options: #{ dice: 3 },
    start: |options| {
        if options.dice !in 1..=6 { refuse("each player needs 1 to 6 dice"); }
        let counts = [];
        counts.pad(options.players.len(), options.dice);
        deal(options.players, counts, 0)
    },
    to_move: |s| s.names[s.turn],
    commands: #{
        bid: #{
            usage: "COUNT FACE", help: "Claim that at least so many dice show this face",
            choices: |s, player| BIDS.extract(s.bid + 1, 6 * s.total - s.bid - 1),
            run: |s, player, bid| {
                s.bid = BIDS.index_of(bid);
                say(`${player} bids ${spoken(s.bid)}`);
                s.bidder = s.turn;
                s.turn = after(s.counts, s.turn);
                s
            },
        },
        liar: #{
            help: "Doubt the last bid, and see the dice",
            when: |s, player| s.bid >= 0,
            run: |s, player| {
                say(`${player} doubts ${spoken(s.bid)}`);
                let found = 0;
                for (hand, seat) in s.hands {
                    if !hand.is_empty() { say(`  ${s.names[seat]} had${listed(hand)}`); }
                    for die in hand { if die == s.bid % 6 + 1 { found += 1; } }
                }
                let loser = if found > s.bid / 6 { s.turn } else { s.bidder };
                say(`That makes ${found}, so ${s.names[loser]} loses a die`);
                s.counts[loser] -= 1;
                deal(s.names, s.counts, if s.counts[loser] > 0 { loser } else { after(s.counts, loser) })
            },
        },
    },
    payoffs: |s| if s.counts[s.turn] == s.total {
        let payoffs = #{};
        for (name, seat) in s.names { payoffs[name] = if seat == s.turn { 1 } else { -1 }; }
        payoffs
    },
    sees: |s, player| {
        let hands = s.remove("hands");
        if player != () { s.hand = hands[s.names.index_of(player)]; }
        s
    },
    imagine: |seen, player| {
        seen.hands = seen.counts.map(|count| roll(count));
        seen.hands[seen.names.index_of(player)] = seen.remove("hand");
        seen
    },
    view: |s| [
        s.names.zip(s.counts, |name, count| `${name} ${count}`).reduce(|text, it| `${text} · ${it}`, "Dice left"),
        if s.hand != () && !s.hand.is_empty() { "Your dice" },
        if s.hand != () { grid([s.hand.map(|die| #{ text: die, color: "green" })]) },
        if s.bid >= 0 { `The bid is ${spoken(s.bid)}, by ${s.names[s.bidder]}` },
    ],
});
