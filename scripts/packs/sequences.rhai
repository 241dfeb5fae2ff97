// What comes next? Each level has its own kind of rule, and the numbers are new in every game.
pack("sequences", #{ shuffle: true });

// Shows five terms and asks for the sixth. `next` makes a term from those before it.
fn ask(level, start, next, rule) {
    let terms = start;
    while terms.len() < 6 {
        terms.push(next.call(terms));
    }
    let right = terms.pop();
    let shown = "";
    for term in terms {
        shown += `${term}, `;
    }
    // The tempting slip is to repeat the last difference.
    let options = [right];
    for wrong in [2 * terms[-1] - terms[-2]] + shuffle([right - 2, right - 1, right + 1, right + 2, right + 4]) {
        if options.len() < 4 && !(wrong in options) {
            options.push(wrong);
        }
    }
    question(#{
        level: level,
        text: `What comes next: ${shown}...?`,
        options: options,
        answer: 1,
        explanation: rule,
    });
}

// Eight at each level give a whole ladder to each of eight teams.
for level in 1..=15 {
    for a in shuffle([2, 3, 4, 5, 6, 7, 8, 9]) {
        let b = random(2, 5);
        let c = random(6, 13);
        switch level {
            1 => ask(level, [a], |t| t[-1] + b, `Add ${b} each time.`),
            2 => ask(level, [10 * a + b], |t| t[-1] + c, `Add ${c} each time.`),
            3 => ask(level, [70 + 3 * a], |t| t[-1] - c, `Take away ${c} each time.`),
            4 => ask(level, [a], |t| 2 * t[-1], "Double each time."),
            5 => ask(level, [96 * a], |t| t[-1] / 2, "Halve each time."),
            6 => ask(level, [3 * a + b / 2], |t| t[-1] + t.len(), "Add 1, then 2, then 3, and so on."),
            7 => ask(level, [a], |t| 3 * t[-1], "Multiply by 3 each time."),
            8 => ask(level, [a * a], |t| (a + t.len()) ** 2, `These are the squares of ${a} to ${a + 5}.`),
            9 => ask(level, [a, a + b], |t| t[-1] + t[-2], "Each term is the sum of the two before it."),
            10 => ask(level, [a, a + c], |t| t[-2] + c - b, `Add ${c} and take away ${b}, by turns.`),
            11 => ask(level, [a], |t| 2 * t[-1] + b, `Double, then add ${b}.`),
            12 => ask(level, [a], |t| t[-1] + t.len() ** 2, "Add the squares: 1, 4, 9, 16 and 25."),
            13 => ask(level, [a], |t| 3 * t[-1] - t.len(), "Multiply by 3, then take away 1, 2, 3, 4 and 5 in turn."),
            14 => ask(level, [a ** 3 + b], |t| (a + t.len()) ** 3 + b, `These are the cubes of ${a} to ${a + 5}, each plus ${b}.`),
            _ => ask(level, [a, a + b], |t| 2 * t[-1] + t[-2], "Each term is twice the last, plus the one before that."),
        }
    }
}
