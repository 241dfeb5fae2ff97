//! A stranger's script cannot hang Parlor, crash it or reach outside it, and ordinary ones just work.

use std::process::Stdio;

use wait4::Wait4;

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
            "let f = || 0; loop { let g = f; f = || g; }",
            "for i in 0..9000000000000 {}",
            "[2, 1].sort(|a, b| { loop { try { while true {} } catch {} } });",
            &format!("{MEGABYTE} loop {{ text.to_upper(); }}"),
            &format!("{MEGABYTE} let longer = text + 1; loop {{ longer > text; }}"),
            &format!("{MEGABYTE} let all = []; all.pad(100000, text); all.order_desc();"),
            // Rhai sleeps before it reports a data race, which takes no processor time.
            "let a = [1]; let f = || a; loop { try { a.for_each(f); } catch {} }",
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
            &format!("{copies} #{{ all: copies }}.to_json()"),
            &format!("{copies} let part = 0..1; text[part] = copies;"),
            &format!("{copies} (text[0..1]) = [|| copies];"),
            &format!(r#"{MEGABYTE} text.split_rev("");"#),
            &format!("{MEGABYTE} for i in 0..4 {{ text += text; }} text.sub_string(-1);"),
            r#"let long = "walnut"; long.pad(2000, "t"); loop { word(long); }"#,
            r#"let pad = ""; pad.pad(4000, "x"); let f = || 0; loop { let g = f; let own = pad + "y"; f = || [g, own]; }"#,
        ],
    );
}

#[test]
fn rhais_own_unmetered_corners_are_guarded() {
    let cycle = "let map = #{}; map.f = || map;";
    assert_stopped(
        "holds itself",
        &[&format!("{cycle} switch map {{ 1 => 2 }}"), &format!("{cycle} to_json(map)")],
    );
    assert_stopped(
        "nested past the limit",
        &[r#"let f = 0; let g = || f; f = curry(Fn("index_of"), [0], f); [0].some(f);"#],
    );
    assert_stopped("data race", &[&format!("{cycle} map.to_json()")]);
    assert_stopped("division by zero", &["[2, 1].sort(|a, b| a / 0);"]);
    assert_stopped("call depth limit of 64", &["fn down(n) { down(n + 1) } down(0);"]);
    assert_stopped("nested past the limit", &[&"(".repeat(50_000)]);
}

#[test]
fn nothing_outside_can_be_reached() {
    assert_stopped("not available", &[r#"import "other" as other;"#, r#"eval("1")"#]);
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
fn a_runaway_script_is_stopped_in_check_and_in_test() {
    let scratch = Scratch::new()
        .file("m.rhai", "let s = \"x\"; loop { s += s; }")
        .file("m.transcript", "> load m.rhai\n! [..]limit[..]\n");
    assert_eq!(scratch.run(&["check", "m.rhai"]).status, 1);
    assert_eq!(scratch.run(&["test", "m.transcript"]).status, 0);
}

#[test]
fn content_scripts_and_drivers_alike_have_a_little_more_than_rhai() {
    let cases = [
        (r#"let v = "{n}"; v.replace("{n}", 7); v.pad(3, 0); v += v.contains(70);"#, "700true"),
        ("const A = [4, 5]; fn f() { [A.get(0), A.extract(1)] } let v = f();", "[4, [5]]"),
        (
            r#"let v = ["añ".chars().len(), shuffle([1, 1]), pick([5]), random(3, 3)];"#,
            "[2, [1, 1], 5, 3]",
        ),
    ];
    for (script, wanted) in cases {
        let scratch = Scratch::new().file("d.rhai", format!("{script} print(v);")).file(
            "p.rhai",
            format!("{script} question(#{{ text: `${{v}}`, options: [1, 2], answer: 1 }});"),
        );
        assert_eq!(scratch.run(&["run", "d.rhai"]).stdout.trim_end(), wanted);
        assert_eq!(scratch.prints("quiz start p.rhai; print quiz.question"), wanted);
    }
}

#[test]
fn a_driver_has_all_of_rhai() {
    let driver = r#"
        import "lib/sums" as sums;
        import "lib/sums.rhai" as again;
        fn down(n) { if n == 0 { args.len() } else { down(n - 1) } }
        let started = timestamp();
        sleep(0.01);
        assert(started.elapsed >= 0.01, "time passes");
        print([sums::twice(21), parse_json("{\"a\": 1}").a, blob(3).len(), eval("down(2000)")]);
        exit();
        print("never");"#;
    let scratch = Scratch::new()
        .file("tools/d.rhai", driver)
        .file(
            "tools/lib/sums.rhai",
            "\u{feff}import \"two\" as two;\r\nprint(1);\r\nfn twice(n) { n * two::TWO }",
        )
        .file("tools/lib/two.rhai", "export const TWO = 2;");
    let run = scratch.run(&["run", "tools/d.rhai"]);
    assert_eq!((run.status, &*run.stdout), (0, "1\n[42, 1, 3, 0]\n"), "{}", run.stderr);
    assert_eq!(scratch.run(&["check", "--quiet", "tools/lib/two.rhai"]).status, 1);
    scratch.write("tools/d.rhai", format!("#!{driver}"));
    assert_eq!(scratch.run(&["check", "tools/d.rhai"]).status, 0);
}

#[test]
fn a_drivers_error_is_placed_in_the_file_that_has_it() {
    let cases = [
        ("\nassert(1 == 2, `one`);", "assertion failed: one", "d.rhai:2"),
        ("try {\nassert(false) } catch {}", "assertion failed", "d.rhai:2"),
        ("assert(1);", "neither true nor false", "d.rhai:1"),
        (r#"import "lib" as lib; lib::boom();"#, "boom", "lib.rhai:3"),
        (r#"import "broken" as lib;"#, "expecting", "broken.rhai:2"),
        (r#"import "circle" as lib;"#, "imports itself", "circle.rhai:1"),
        ("\nimport `lbi` as lib;", "there is no file `lbi.rhai`", "d.rhai:2"),
        ("fn down(n) { down(n + 1) } down(0);", "nested past the limit", "d.rhai:1"),
        ("exit(256);", "from 0 to 255", "d.rhai:1"),
    ];
    let scratch = Scratch::new()
        .file("lib.rhai", "\nfn boom() {\nthrow `boom` }")
        .file("broken.rhai", "\nlet 1;")
        .file("circle.rhai", r#"import "circle" as circle;"#);
    for (driver, cause, place) in cases {
        scratch.write("d.rhai", driver);
        let run = scratch.run(&["run", "d.rhai"]);
        assert!(
            run.status == 1 && run.stderr.contains(cause) && run.stderr.contains(place),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn what_a_bot_ties_into_a_cycle_is_freed_on_every_thread() {
    // Each call ties up a megabyte, so the calls of this simulation would pass the limit between them.
    let cycles = [
        "let f = 0; f = || [f, text, arena];",
        "const M = [#{}]; let f = || [M, text]; M.map(|| this.f = f);",
    ];
    for cycle in cycles {
        let bot = format!(r#"bot("b", |arena| {{ {MEGABYTE} {cycle} "wait" }});"#);
        let played =
            "load m.rhai; arena simulate duel --bot b --runs 32 --jobs 2; load m.rhai; print 1";
        let scratch = Scratch::new().file("m.rhai", bot);
        let child = scratch
            .command()
            .args(["--quiet", "-c", played])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let used = child.wait4().unwrap();
        // A child's peak is never below that of this process, so the bound is the stated limit itself.
        assert!(used.status.success() && used.rusage.maxrss < 256 << 20, "{cycle}: {used:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_script_is_not_blamed_for_the_time_that_it_was_stopped() {
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};

    let script = r#"let n = 0; for i in 0..500000 { n += i % 7; } word("walnut");"#;
    let scratch = Scratch::new().file("m.rhai", script);
    let mut child = scratch.command().args(["--quiet", "-c", "load m.rhai"]).spawn().unwrap();
    let id = nix::unistd::Pid::from_raw(child.id() as i32);
    // Short turns, so that most of the pauses fall inside the script however slowly it starts.
    for _ in 0..6 {
        std::thread::sleep(Duration::from_millis(40));
        kill(id, Signal::SIGSTOP).unwrap();
        std::thread::sleep(Duration::from_millis(1100));
        kill(id, Signal::SIGCONT).unwrap();
    }
    assert!(child.wait().unwrap().success());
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
fn text_that_scripts_keep_counts_towards_the_memory_of_them_all() {
    let hoard = |n| {
        let texts = r#"let s = ""; s.pad(1000000, "x"); let kept = []; for i in 0..40 { kept.push(s + i) }"#;
        format!(r#"{texts} bot("b{n}", |view| {{ kept.len(); "wait" }});"#)
    };
    let scratch = (0..8).fold(Scratch::new(), |all, n| all.file(&format!("m/{n}.rhai"), hoard(n)));
    let run = scratch.run(&["-c", "load m"]);
    assert!(run.stdout.contains("0.rhai") && !run.stdout.contains("7.rhai"), "{}", run.stdout);
    assert!(run.stderr.contains("limit of 256 MiB"), "{}", run.stderr);
}

#[test]
fn hooks_that_share_a_loops_variable_are_warned_of() {
    let declare = "effect(`hit${n}`, #{ on_apply: |e| e.target.damage(n) });";
    let codes = |script: String| {
        let report =
            &Scratch::new().file("m.rhai", script).run(&["check", "--json", "m.rhai"]).json()[0];
        report["warnings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["code"].to_string())
            .collect::<String>()
    };
    assert_eq!(codes(format!("for n in 1..4 {{ {declare} }}")), r#""shared_variable""#);
    assert_eq!(codes(format!("fn hit(n) {{ {declare} }} for n in 1..4 {{ hit(n) }}")), "");
}

#[test]
fn a_large_generated_pack_loads() {
    let script = "for n in 0..10000 { question(#{ text: `What is ${n} + 1?`, options: [n + 1, n + 2, n + 3, n + 4], answer: 1, level: n % 15 + 1, shuffle: true, explanation: `It follows ${n}.` }); }";
    let report =
        &Scratch::new().file("many.rhai", script).run(&["check", "--json", "many.rhai"]).json()[0];
    assert_eq!(report["questions"], 10_000, "{}", report["errors"]);
}

/// What `parlor check` says of a script, as `line: message; help`.
fn findings(script: &str) -> Vec<String> {
    let run =
        Scratch::new().file("m.rhai", script).run(&["--seed", "0", "check", "--json", "m.rhai"]);
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_string();
    let line = |it: &serde_json::Value| {
        format!("{}: {}; {}", it["line"], text(&it["message"]), text(&it["help"]))
    };
    run.json()[0]["errors"].as_array().unwrap().iter().map(line).collect()
}

fn effect(helpers: &str, hook: &str) -> String {
    format!(
        "{helpers}\neffect(`z`, #{{ params: #{{ amount: 1, turns: 2 }},\non_damaged: |e, amount, attacker| {{ {hook} }} }});"
    )
}

#[test]
fn check_finds_the_names_in_a_hook_that_could_only_fail() {
    let cases = [
        ("", "e.target.damge(1)", "3: a character has no method `damge`; did you mean `damage`?"),
        ("", "e.amuont += 1", "3: the effect `z` has no `amuont`; did you mean `amount`?"),
        ("", "say(`${e.source.helth}`)", "3: a character has no `helth`; did you mean `health`?"),
        ("", "let who = attacker; who.nmae.len", "3: a character has no `nmae`"),
        ("", "attacker.to_upper()", "3: a character has no method `to_upper`"),
        ("", "attacker.damage(1, 2, 3)", "3: `damage` cannot take 3 arguments"),
        ("", "sya(1)", "3: there is no function `sya`; did you mean `say`?"),
        ("", "try { [1].psuh(2) } catch {}", "3: there is no function `psuh`"),
        ("", "word(`late`)", "3: there is no function `word`"),
        ("", "[1].map(|n| n * e.amuont)", "3: the effect `z` has no `amuont`"),
        ("fn hurt(who) { who.damge(1) }", "hurt(e.target)", "1: a character has no method `damge`"),
        ("fn twice(n) { 2 * amount }", "twice(1)", "1: there is no variable `amount`"),
        ("fn low(n) { mni(n, 1) }", "[1].map(low)", "1: there is no function `mni`"),
        ("let low = |n| mni(n, 1);", "low.call(1)", "1: there is no function `mni`"),
        (
            "const LOW = [|n| mni(n, 1)]; fn f() { LOW[0].call(1) }",
            "f()",
            "1: there is no function `mni`",
        ),
        ("bot(`b`, |arena| arena.actions.frist());", "", "1: there is no function `frist`"),
    ];
    for (helpers, hook, wanted) in cases {
        let found = findings(&effect(helpers, hook));
        assert!(found.len() == 1 && found[0].starts_with(wanted), "{hook}: {found:?}");
    }
    let game = include_str!("../../scripts/games/tictactoe.rhai")
        .replace("run: |", "when: |s, who| true || refsue(1), run: |");
    assert!(findings(&game)[0].ends_with("there is no function `refsue`; did you mean `refuse`?"));
    let driver = findings("#!\nif false { rnu(`chess e4`) }");
    assert_eq!(driver, ["2: there is no function `rnu`; did you mean `run`?"]);
}

#[test]
fn check_lets_sound_hooks_be() {
    let cases = [
        ("", "let e = #{ own: 1 }; e.own"),
        ("", "let who = e.target; who = #{ own: 1 }; who.own"),
        ("", "for (attacker, n) in [#{ own: 1 }] { attacker.own + n }"),
        ("", "[#{ own: 1 }].map(|e| e.own)"),
        ("", "try { e.bonus } catch (problem) { say(problem) }"),
        ("", "let tool = #{ act: || this.n, n: 1 }; tool.act()"),
        ("", "e.target.name.len + e.target.name[0].to_int() + e.stacks + type_of(e).len()"),
        ("", "damage(e.target, e[`amount`]); e.to_string(); e.end(); 1 in [1]"),
        ("fn hurt(n) { this.damage(n) }", "e.target.hurt(1)"),
        ("fn peek() { amount }", "peek!()"),
        ("const N = 1; fn f(n) { if n > 0 { f(n - N) } else { global::N } }", "f(2)"),
        ("fn declare() { word(`walnut`) } declare();", ""),
    ];
    for (helpers, hook) in cases {
        assert_eq!(findings(&effect(helpers, hook)), [""; 0], "{hook}");
    }
    let run =
        Scratch::new().run(&["check", "--quiet", concat!(env!("CARGO_MANIFEST_DIR"), "/scripts")]);
    assert_eq!((run.status, &*run.stderr), (0, ""));
}

#[test]
fn check_finds_the_seed_under_which_a_pack_fails() {
    let pack = "let n = random(0, 19);\nquestion(#{ text: `Share?`, options: [100 / n, 1000], answer: 1 });";
    let found = &findings(pack)[0];
    let seed = found.split(['`', ' ']).skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert!(found.starts_with("2: with") && found.contains("division by zero"), "{found}");
    let scratch = Scratch::new().file("m.rhai", pack);
    assert_eq!(scratch.run(&["--seed", seed, "-c", "load m.rhai"]).status, 1);
}
