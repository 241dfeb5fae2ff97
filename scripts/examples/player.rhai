#!/usr/bin/env -S parlor run --quiet
// A driver: it plays twenty words of hangman by following the hints, and counts its wins.

let wins = 0;
for round in 0..20 {
    run("hang start");
    while !state().hang.over {
        let letter = run("hang hint").state.hang.suggestion;
        run(`hang guess ${letter}`);
    }
    if state().hang.status == "won" {
        wins += 1;
    }
}
print(`The hints won ${wins} of 20 words.`);
