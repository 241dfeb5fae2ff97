//! A stranger's script cannot hang Parlor, crash it or reach outside it, and ordinary ones just work.

use crate::support::Scratch;

/// Loads a script between two commands, and gives the error that refused it.
fn refusal(script: &str) -> serde_json::Value {
    let scratch = Scratch::new()
        .file("other.rhai", "export const X = 1;")
        .file("mod.rhai", format!("// A mod.\n{script}"));
    let replies = scratch
        .run(&["--json", "--keep-going", "-c", "chess e4; load mod.rhai; print chess.moves"])
        .json();
    assert_eq!(replies[2]["value"][0], "e4", "{script}");
    let error = &replies[1]["error"];
    assert_eq!(
        (error["file"].as_str(), error["line"].as_u64()),
        (Some("mod.rhai"), Some(2)),
        "{script}: {error}"
    );
    error.clone()
}

fn assert_stopped(limit: &str, scripts: &[&str]) {
    for script in scripts {
        let error = refusal(script);
        assert!(error["message"].as_str().unwrap().contains(limit), "{script}: {error}");
    }
}

const MEGABYTE: &str = r#"let text = "x"; for i in 0..20 { text += text; }"#;

#[test]
fn endless_work_is_stopped_wherever_it_hides() {
    assert_stopped(
        "limit",
        &[
            "for i in 0..9000000000000 {}",
            "[2, 1].sort(|a, b| { loop { try { while true {} } catch {} } });",
            &format!("{MEGABYTE} loop {{ text.to_upper(); }}"),
            &format!("{MEGABYTE} let longer = text + 1; loop {{ longer > text; }}"),
        ],
    );
}

#[test]
fn memory_is_refused_before_it_is_taken() {
    let copies = format!("{MEGABYTE} let copies = []; copies.pad(100000, text);");
    assert_stopped(
        "memory limit",
        &[
            "let all = [0]; loop { all += all; }",
            "let all = [0]; all.pad(9000000000, 0);",
            r#"let text = ""; text.pad(9000000000, "x");"#,
            &format!(r#"{MEGABYTE} text.replace("x", text + "");"#),
            &format!("{copies} `${{copies}}`"),
            "let f = || 0; loop { let g = f; f = || g; }",
        ],
    );
}

#[test]
fn rhais_own_unmetered_corners_are_guarded() {
    let cycle = "let map = #{}; map.f = || map;";
    assert_stopped("holds itself", &[&format!("{cycle} switch map {{ 1 => 2 }}")]);
    assert_stopped(
        "a range cannot be an index",
        &[r#"let text = "abc"; let part = 0..1; text[part] = [text];"#],
    );
    assert_stopped("call depth limit of 64", &["fn down(n) { down(n + 1) } down(0);"]);
    assert_stopped("nested past the limit", &[&"(".repeat(50_000)]);
}

#[test]
fn nothing_outside_can_be_reached() {
    assert_stopped("not available", &[r#"import "other" as other;"#]);
    assert_stopped("disabled", &[r#"eval("1")"#]);
    assert_stopped(
        "there is no function",
        &[
            "sleep(5)",
            "timestamp()",
            r#"run("quit")"#,
            r#"Fn("sleep").call(5)"#,
            r#"parse_json("{}")"#,
        ],
    );
}

#[test]
fn a_runaway_script_is_stopped_in_check_in_test_and_as_a_driver() {
    let scratch = Scratch::new()
        .file("m.rhai", "let s = \"x\"; loop { s += s; }")
        .file("m.transcript", "> load m.rhai\n! [..]limit[..]\n");
    assert_eq!(scratch.run(&["check", "m.rhai"]).status, 1);
    assert_eq!(scratch.run(&["test", "m.transcript"]).status, 0);
    assert!(scratch.run(&["run", "m.rhai"]).stderr.contains("memory limit"));
}

#[test]
fn the_library_behaves_as_rhai_documents_it() {
    let cases = [
        (
            r#"let s = " Éa,b "; s.trim();"#,
            r#"[s.len, s.to_upper(), s.split(","), s.index_of(','), s.sub_string(1..3)]"#,
            r#"[4, "ÉA,B", ["Éa", "b"], 2, "a,"]"#,
        ),
        (
            r#"let s = "ab"; s.pad(5, "xy"); s.replace('x', "--"); s += 1;"#,
            "s + true + ()",
            "ab--y--1true",
        ),
        (
            "let a = [3, 1, 2]; a.sort(); a += 4; a += [5]; a.insert(0, 0); a.remove(-1);",
            "[a, a.extract(1, 2), 4 in a, 4 in 0..4]",
            "[[0, 1, 2, 3, 4], [1, 2], true, false]",
        ),
        (
            "let a = [1, 2, 3]; a.sort(|x, y| y - x);",
            "[a.map(|x, i| x * i), a.filter(|x| x > 1), a.reduce(|s, x| s + x, 10)]",
            "[[0, 2, 2], [3, 2], 16]",
        ),
        (
            "let sum = 0; [1, 2].for_each(|| sum += this); for n in range(9, 0, -4) { sum += n; }",
            "sum",
            "18",
        ),
        (
            "let m = #{ b: 1 } + #{ a: [2] };",
            r#"[m.keys(), m == #{ a: [2], b: 1 }, "a" in m]"#,
            r#"[["a", "b"], true, true]"#,
        ),
        (
            "let a = [[1, 2]]; let i = 0; a[i][i + 1] = 7;",
            "switch a[i] { [1, 7] => `${a[i][i]}!`, _ => 0 }",
            "1!",
        ),
        ("let n = 2;", "`a${ let m = #{ n: n }; `b${m}` }c${[n][n - 2]}${}`", r#"ab#{"n": 2}c2"#),
        (
            "const BASE = [40]; fn plus(n) { BASE[0] + n }",
            r#"[plus(2), abs(-3), parse_int("12"), 7.9.to_int()]"#,
            "[42, 3, 12, 7]",
        ),
        (
            r#"let all = []; for c in "añ" { all.push(c); }"#,
            r#"[all == "añ".chars(), shuffle([1, 1]), pick([5]), random(3, 3)]"#,
            "[true, [1, 1], 5, 3]",
        ),
    ];
    for (setup, expression, wanted) in cases {
        let run = Scratch::new()
            .file("d.rhai", format!("{setup} print({expression});"))
            .run(&["run", "d.rhai"]);
        assert_eq!(run.stdout.trim_end(), wanted, "{setup}: {}", run.stderr);
    }
}

#[test]
fn what_a_refused_script_leaks_does_not_starve_the_next() {
    let leak = format!(
        "{MEGABYTE} let map = #{{ all: [] }}; map.f = || map; loop {{ map.all.push(text + 1); }}"
    );
    let played = "cast fireball; save s.yaml; repeat 3 { fails load leak.rhai }; restore s.yaml; arena wait; print arena.turn";
    assert_eq!(Scratch::new().file("leak.rhai", leak).prints(played), "3");
}

#[test]
fn a_large_generated_pack_loads() {
    let script = "for n in 0..10000 { question(#{ text: `What is ${n} + 1?`, options: [n + 1, n + 2, n + 3, n + 4], answer: 1, level: n % 15 + 1, shuffle: true, explanation: `It follows ${n}.` }); }";
    let report =
        &Scratch::new().file("many.rhai", script).run(&["check", "--json", "many.rhai"]).json()[0];
    assert_eq!(report["questions"], 10_000, "{}", report["errors"]);
}
