// Mental arithmetic, from small sums to powers. The numbers are new in every game.
pack("arithmetic", #{ shuffle: true });

// The wrong options are the likely slips, then near misses if some of those coincide.
fn problem(level, category, text, right, slips, explanation) {
    let options = [right];
    for wrong in slips + [right + 1, right + 2, right + 10] {
        if options.len() < 4 && wrong >= 0 && !(wrong in options) {
            options.push(wrong);
        }
    }
    #{
        level: level,
        category: category,
        text: text,
        options: options,
        answer: 1,
        explanation: explanation,
    }
}

fn sum(level) {
    let a = random(4 * level, 15 * level * level);
    let b = random(3 * level, 9 * level);
    let total = a + b;
    if random(0, 1) == 0 {
        problem(level, "Sums", `What is ${a} + ${b}?`, total,
            [total - 1, total + 10, total - 10], `${a} + ${b} = ${total}.`)
    } else {
        problem(level, "Sums", `What is ${total} − ${b}?`, a,
            [a + 1, a + 10, a - 2], `Adding back checks it: ${a} + ${b} = ${total}.`)
    }
}

fn product(level) {
    let a = random(2 * level - 5, 3 * level - 3);
    let b = random(3, level + 2);
    let total = a * b;
    if random(0, 1) == 0 {
        problem(level, "Products", `What is ${a} × ${b}?`, total,
            [total + a, total - b, total + 10], `${a} × ${b - 1} is ${total - a}, and ${a} more makes ${total}.`)
    } else {
        problem(level, "Products", `What is ${total} ÷ ${b}?`, a,
            [a + 1, a - 1, a + b], `Multiplying back checks it: ${a} × ${b} = ${total}.`)
    }
}

fn share(level) {
    let percent = pick(if level < 10 { [10, 20, 25, 50, 75] } else { [15, 35, 45, 65, 85] });
    let twentieth = random(level - 5, 3 * level);
    let right = twentieth * percent / 5;
    problem(level, "Percentages", `What is ${percent}% of ${twentieth * 20}?`, right,
        [right + twentieth, right - twentieth, right + 2 * twentieth],
        `5% is ${twentieth}, and ${percent}% is ${percent / 5} times that.`)
}

fn precedence(level) {
    let a = random(11, 4 * level);
    let b = random(level - 5, level + 6);
    let c = random(6, level);
    let right = a + b * c;
    problem(level, "Order of operations", `What is ${a} + ${b} × ${c}?`, right,
        [(a + b) * c, right + c, right - 10], `Multiply first: ${a} + ${b * c} = ${right}.`)
}

fn square(level) {
    let tens = 10 * random(level - 12, 3 * (level - 12));
    let ones = random(2, 9);
    let n = tens + ones;
    problem(level, "Powers", `What is ${n} squared?`, n * n,
        [n * n - tens * ones, n * n + 100, n * n - 20],
        `${tens}² + 2 × ${tens} × ${ones} + ${ones}² = ${n * n}.`)
}

// Eight at each level give a whole ladder to each of eight teams.
let asked = #{};
for level in 1..=15 {
    while asked.len() < 8 * level {
        let next = if level <= 3 { sum(level) }
            else if level <= 7 { product(level) }
            else if level <= 10 { share(level) }
            else if level <= 12 { precedence(level) }
            else { square(level) };
        if next.text !in asked {
            asked.set(next.text, true);
            question(next);
        }
    }
}
