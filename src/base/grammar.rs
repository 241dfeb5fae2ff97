//! Holds a parser to its files in `grammar/`.
//!
//! Each line of an examples file is `RULE + TEXT` for text that is accepted, or `RULE - TEXT` for text
//! that is refused, with `⏎` for a line end. Every rule of the EBNF needs at least one of each.

use std::collections::BTreeSet;

/// Feeds every example to `accepts(rule, text)`, and checks that the examples cover the rules.
pub(crate) fn check(ebnf: &str, examples: &str, accepts: impl Fn(&str, &str) -> bool) {
    let is_name = |name: &&str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
    };
    let rules =
        ebnf.lines().filter_map(|line| Some(line.split_once('=')?.0.trim_end())).filter(is_name);
    let wanted: BTreeSet<(&str, bool)> =
        rules.flat_map(|rule| [(rule, true), (rule, false)]).collect();
    let mut covered = BTreeSet::new();
    for line in examples.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (rule, rest) = line.split_once(' ').unwrap();
        let (sign, text) = rest.trim_start().split_at(1);
        let text = text.strip_prefix(' ').unwrap_or(text).replace('⏎', "\n");
        assert!(["+", "-"].contains(&sign), "no verdict in: {line}");
        assert_eq!(accepts(rule, &text), sign == "+", "{line}");
        covered.insert((rule, sign == "+"));
    }
    let unmatched: Vec<_> = wanted.symmetric_difference(&covered).collect();
    assert!(
        unmatched.is_empty(),
        "rules without examples, or examples without rules: {unmatched:?}"
    );
}
