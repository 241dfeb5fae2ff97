//! Hangman's promises, through the library and the binary.

use std::collections::BTreeSet;

use parlor::Console;
use serde_json::Value as Json;

use crate::support::Scratch;

/// Runs commands that must all succeed, and gives the state that they leave.
fn play(console: &mut Console, commands: &str) -> Json {
    for reply in console.run(commands) {
        assert!(reply.is_ok(), "{commands}: {}", reply.json());
    }
    console.state("hang").unwrap()
}

fn text<'a>(state: &'a Json, field: &str) -> &'a str {
    state[field].as_str().unwrap()
}

/// Every word of four letters from a small alphabet, so that large families fit every board.
fn crowded_words() -> Vec<String> {
    let letter = |number: usize| char::from(b"abcde"[number % 5]);
    (0..625)
        .map(|number| [1, 5, 25, 125].map(|unit| letter(number / unit)).iter().collect())
        .collect()
}

/// A console with a list called `own`.
fn console_with(words: &[String], seed: u64) -> Console {
    let scratch = Scratch::new().file("own.txt", words.join("\n"));
    let mut console = Console::new(seed);
    play(&mut console, &format!("load '{}'", scratch.path("own.txt").display()));
    console
}

#[test]
fn a_refused_first_guess_leaves_the_game_idle() {
    let mut console = Console::new(1);
    assert_eq!(console.run("hang guess a1")[0].error().unwrap().code(), "not_a_letter");
    assert_eq!(console.state("hang").unwrap()["status"], "idle");
    assert_eq!(play(&mut console, "hang guess a"), play(&mut Console::new(1), "hang guess a"));
}

#[test]
fn no_reply_gives_the_word_away_before_the_end() {
    for seed in 0..20 {
        let mut console = Console::new(seed);
        let replies = console.run("hang start --classic --length 7-; hang hint; hang clue; e");
        let shown: String = replies.iter().map(|reply| reply.json().to_string()).collect();
        assert!(!shown.contains(text(&play(&mut console, "hang resign"), "word")), "{shown}");
    }
}

#[test]
fn taking_the_first_action_always_ends_the_word() {
    for options in ["", "romana --evil", "--word щука --misses 99", "--word 東京都 --classic"]
    {
        let mut console = Console::new(3);
        let mut state = play(&mut console, &format!("hang start {options}"));
        for _ in 0..50 {
            if state["over"] == false {
                state = play(&mut console, state["actions"][0].as_str().unwrap());
            }
        }
        assert_eq!(state["actions"], serde_json::json!(["hang next"]), "{options}");
    }
}

#[test]
fn no_word_repeats_until_the_list_is_used_up() {
    let words = ["otter", "heron", "stoat", "mamma"].map(String::from);
    for options in ["", "--evil"] {
        let mut console = console_with(&words, 5);
        play(&mut console, &format!("hang start own {options}"));
        let mut next = || {
            let word = text(&play(&mut console, "hang resign"), "word").to_string();
            play(&mut console, "hang next");
            word
        };
        let drawn: Vec<String> = (0..30).map(|_| next()).collect();
        assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
        // The ends of `mamma` would solve it.
        let playable: BTreeSet<&String> = words[..3].iter().collect();
        assert!(drawn.chunks(3).all(|pass| pass.iter().collect::<BTreeSet<_>>() == playable));
    }
}

#[test]
fn the_evil_word_would_have_given_every_answer_that_was_given() {
    for seed in 0..40_usize {
        let mut evil = console_with(&crowded_words(), seed as u64);
        let options = ["--misses 5", "--misses 5 --classic"][seed % 2];
        let mut states = vec![play(&mut evil, &format!("hang start own --evil {options}"))];
        let moves = ["guess c", "solve abba", "guess dddd", "guess e", "guess a", "guess b"];
        let moves: Vec<_> = moves.iter().cycle().skip(seed).take(moves.len()).collect();
        for chosen in &moves {
            if states[states.len() - 1]["over"] == false {
                states.push(play(&mut evil, &format!("hang {chosen}")));
            }
        }
        let word = text(&states[states.len() - 1], "word");
        let mut honest = Console::new(0);
        play(&mut honest, &format!("hang start --word {word} {options}"));
        for (chosen, told) in moves.iter().zip(&states[1..]) {
            let truth = play(&mut honest, &format!("hang {chosen}"));
            assert_eq!([&told["pattern"], &told["misses"]], [&truth["pattern"], &truth["misses"]]);
        }
    }
}

#[test]
fn a_tie_between_evil_families_goes_to_the_miss() {
    let mut console = console_with(&["cat", "cot"].map(String::from), 0);
    assert_eq!(play(&mut console, "hang start own --evil; hang guess a")["misses"], 1);
}

#[test]
fn a_hint_depends_on_the_board_and_not_on_the_word() {
    let mut console = console_with(&crowded_words(), 0);
    let mut hint = |word| {
        play(&mut console, &format!("hang start own --word {word}; hang hint"))["suggestion"]
            .clone()
    };
    assert_eq!([hint("abba"), hint("aeda")], [hint("acca"), hint("azza")]);
}

#[test]
fn following_the_hints_wins_every_shipped_word() {
    for (list, words) in [("english", 531), ("romana", 120)] {
        let game = "while not hang.over { hang hint; hang guess ${hang.suggestion} }";
        let commands =
            format!("hang start {list} --players me; repeat {words} {{ {game}; hang next }}");
        assert_eq!(play(&mut Console::new(0), &commands)["scores"]["me"], words);
    }
}

#[test]
fn play_after_a_restore_is_the_same_with_the_list_gone() {
    let scratch = Scratch::new().file("own.txt", crowded_words().join("\n"));
    let before = "hang start own.txt --evil --classic --players A,B; hang resign; hang next
        hang guess aaaa; hang solve bbbb; hang hint";
    let after =
        "print hang; hang guess bc; print hang; repeat 9 { hang resign; print hang; hang next }";
    let unbroken = scratch.prints(&format!("{before}; save game.yaml; {after}"));
    std::fs::remove_file(scratch.path("own.txt")).unwrap();
    assert_eq!(scratch.prints(&format!("restore game.yaml; {after}")), unbroken);
}

#[test]
fn whatever_is_played_can_be_saved_and_restored() {
    let scratch =
        Scratch::new().file("own.txt", "Maße\nMasse\nmásse\nmoss\nİzmir\nit’s so\nmoose\n");
    let moves = [
        "guess a",
        "guess MASSE",
        "solve masse",
        "hint",
        "guess ßİ",
        "solve m-oss",
        "next",
        "guess sm",
        "resign",
        "next",
    ];
    let options = ["", "--evil", "--evil --classic --fold-accents", "--players A,B,C --misses 2"];
    let mut script = String::new();
    for (skipped, options) in options.iter().cycle().take(12).enumerate() {
        script.extend(["hang start own.txt ", options, "\n"]);
        for chosen in moves.iter().cycle().skip(skipped).step_by(3).take(12) {
            script.extend(["hang ", chosen, "\nsave game.yaml\nrestore game.yaml\n"]);
        }
    }
    let replies = scratch.feed(&["--json", "--keep-going", "--seed", "2"], script).json();
    let is_restore = |reply: &&Json| reply["command"] == "restore game.yaml";
    assert_eq!(replies.iter().filter(is_restore).filter(|reply| reply["ok"] == true).count(), 144);
}

#[test]
fn a_save_that_could_not_have_been_played_is_refused() {
    let scratch = Scratch::new().file("own.txt", "otter\n");
    scratch.prints("hang start own.txt; hang guess tz; save game.yaml");
    let saved = scratch.read("game.yaml");
    let edits = [
        ("max_misses: 4", "max_misses: 0"),
        ("max_misses: 4", "max_misses: 1"),
        ("line: 0", "line: 7"),
        ("word: otter", "word: other"),
        ("guessed: ortz", "guessed: ortzz"),
        ("guessed: ortz", "guessed: ortze"),
        ("guessed: ortz", "guessed: tz"),
        ("guessed: ortz", "guessed: or_"),
        ("phase: playing", "phase: hanged"),
        ("wrong_solutions: []", "wrong_solutions: [otter]"),
        ("used: []", "used: [0]"),
        ("used: []", "used: [99]"),
        ("players: []", "players: [A, B]"),
        ("length: null", "length: [9, 2]"),
        ("- 0\n", "- 5\n"),
        ("  otter\n", "  ot=ter\n"),
    ];
    for (sound, damaged) in edits {
        assert!(saved.contains(sound), "{sound} is not in {saved}");
        scratch.write("edited.yaml", saved.replace(sound, damaged));
        let replies = scratch.run(&["--json", "-c", "restore edited.yaml"]).json();
        assert_eq!(replies[0]["error"]["code"], "damaged_save", "{damaged}");
    }
}

#[test]
fn check_counts_the_words_and_names_the_bad_lines_of_a_script() {
    let script =
        "word(\"otter\");\nword(\"seal\", #{ hint: \"x\" });\nword(\"a\", #{}, 3);\nword(7);";
    let run = Scratch::new().file("own.rhai", script).run(&["check", "--json", "own.rhai"]);
    let report = &run.json()[0];
    let lines: Vec<_> =
        report["errors"].as_array().unwrap().iter().map(|one| &one["line"]).collect();
    assert_eq!((run.status, &report["words"]), (1, &1.into()));
    assert_eq!(lines, [2, 3, 4]);
}

#[test]
fn the_forms_of_one_letter_are_one_letter() {
    for (word, moves, pattern, misses) in [
        ("שלום", "guess מ", "___ם", 0),
        ("מלך", "guess ם", "מ__", 0),
        ("שָׁלוֹם", "guess ל", "_ל__", 0),
        ("שָׁלוֹם", "וֹ", "__וֹ_", 0),
        ("שלום", "solve שָׁלוֹם", "שלום", 0),
        ("كَتَبَ", "guess ت", "_تَ_", 0),
        ("ג׳ירפה", "guess \"ג'ירפה\"", "ג׳ירפה", 0),
        ("می\u{200c}روم", "guess م", "م_\u{200c}__م", 0),
        ("می\u{200c}روم", "solve می روم", "می\u{200c}روم", 0),
        ("Straße", "guess s", "S_____", 0),
        ("Strasse", "solve STRAẞE", "Strasse", 0),
        ("θάλασσα", "guess Α", "_ά_α__α", 0),
        ("ΘΑΛΑΣΣΑ", "solve θάλασσα", "ΘΑΛΑΣΣΑ", 0),
        ("ΘΑΛΑΣΣΑ", "guess ά", "_Α_Α__Α", 0),
        ("πότε", "solve ποτέ; guess Α", "____", 2),
        ("KAPI", "guess ı", "___I", 0),
        ("INDIA", "guess i", "I__I_", 0),
        ("kapı", "guess I", "___ı", 0),
        ("kapı", "guess i; solve kapi", "____", 2),
        ("kapı", "solve KAPI", "kapı", 0),
        ("İzmir", "guess I", "İ__i_", 0),
        ("DİYARBAKIR", "guess i", "_İ________", 0),
        ("DİYARBAKIR", "solve diyarbakır", "DİYARBAKIR", 0),
        ("한글", "guess 글", "_글", 0),
        ("한글", "guess ㅏㅁ", "_ㅏ____", 1),
        ("한글", "guess ㄴㅏㅎ", "한___", 0),
        ("사과", "guess ㅘ", "_ㅏ_ㅗㅏ", 0),
    ] {
        let commands = format!("hang start --classic --word {word}; {moves}");
        let state = play(&mut Console::new(0), &commands);
        assert_eq!(
            (text(&state, "pattern"), &state["misses"]),
            (pattern, &misses.into()),
            "{word}"
        );
    }
}

#[test]
fn hints_win_and_saves_open_in_every_alphabet() {
    for words in [
        "שָׁלוֹם שולחן מלכים שמם בית־ספר",
        "KAPI ILIK kişi DİYARBAKIR kırmızı KIRAZ",
        "한국어 사과나무 학교 닭고기 바나나",
        "θάλασσα ΘΑΛΑΜΟΣ άλογο",
    ] {
        let scratch = Scratch::new().file("own.txt", words.replace(' ', "\n"));
        for options in ["", "--evil", "--evil --classic", "--classic --fold-accents"] {
            let turn = "hang hint; hang guess ${hang.suggestion}; save s.yaml; restore s.yaml";
            let game = format!("while not hang.over {{ {turn} }}; hang next");
            let start = format!("hang start own.txt --players me --misses 6 {options}");
            let won =
                scratch.prints(&format!("{start}; repeat 3 {{ {game} }}; print hang.scores.me"));
            assert_eq!(won, "3", "{words} {options}");
        }
    }
}

#[test]
fn a_game_saved_with_each_form_a_letter_plays_on_in_that_way() {
    let scratch = Scratch::new();
    scratch.prints("hang start --classic --word שלום; save s.yaml");
    let saved = scratch.read("s.yaml").replace("joins_forms: true", "");
    let saved = saved.replace("guessed: ''", "guessed: מ");
    scratch.write("s.yaml", format!("{}checksum: none", saved.rsplit_once("checksum").unwrap().0));
    let commands = "restore s.yaml; hang guess ם; print [hang.pattern, hang.misses]";
    assert_eq!(scratch.prints(commands), r#"["___ם",1]"#);
}

#[test]
fn the_affix_file_leaves_out_what_is_no_word() {
    let scratch = Scratch::new().file("en.dic", "3\nalot/!\nceiv/hS\nreceive/S\n");
    let words = || scratch.run(&["check", "--json", "en.dic"]).json()[0]["words"].clone();
    assert_eq!(words(), 3);
    scratch.write("en.aff", "FORBIDDENWORD !\nNEEDAFFIX h\n");
    assert_eq!(words(), 1);
}

#[test]
fn a_clue_goes_with_its_word_and_no_further() {
    let scratch = Scratch::new().file("own.txt", "otter");
    let commands = "hang start own.txt --word walnut --clue It cracks; save s.yaml; restore s.yaml
        clue; resign; next; fails clue; fails hang start --clue x";
    let run = scratch.run(&["-c", commands]);
    assert!(run.status == 0 && run.stdout.contains("Clue: It cracks"), "{}", run.stderr);
}
