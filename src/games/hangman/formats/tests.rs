//! Every format, saved in the ways that people save it.

use super::{Content, Fit, Purpose, Report, read, recognise};
use crate::base::diagnostic::Diagnostic;

/// The entries as `word|clue|category`, and the lines of the errors and of the warnings.
fn outcome(name: &str, text: &str) -> (Vec<String>, Vec<usize>, Vec<usize>) {
    let mut report = Report::default();
    let list = read(&Content::of_bytes(name, text), Purpose::Check, &mut report).unwrap();
    let lines = |faults: &[Diagnostic]| faults.iter().filter_map(Diagnostic::line).collect();
    let entries = list.text().lines().map(|line| line.replace('\t', "|")).collect();
    (entries, lines(&report.errors), lines(&report.warnings))
}

fn clean(name: &str, text: &str) -> Vec<String> {
    let (entries, errors, warnings) = outcome(name, text);
    assert_eq!((errors, warnings), (vec![], vec![]), "{text}");
    entries
}

#[test]
fn words_with_clues_read_alike_in_every_layout() {
    let files = [
        ("a.yaml", "words:\n- {word: otter, clue: Swims}\n- word: sea lion\n  clue: Barks"),
        ("a.yml", "- {word: otter, clue: Swims}\n- {word: sea lion, clue: Barks}"),
        (
            "a.json",
            r#"{"words": [{"word": "otter", "clue": "Swims"}, {"word": "sea lion", "clue": "Barks"}]}"#,
        ),
        ("a.csv", "otter,Swims\r\nsea lion,Barks"),
        ("a.csv", "1;otter;Swims\n2;sea lion;Barks"),
        (
            "a.csv",
            "Spelling words,,\n,,\n#,HINT (optional),Word:\n1,Swims,otter\n2,Barks,sea  lion",
        ),
        ("a.txt", "Week 2\nWord, Clue\notter, Swims\nsea lion, Barks"),
        ("a.txt", "1. otter - Swims\n2) sea lion – Barks"),
        ("a.csv", "English,Français\notter,Swims\nsea lion,Barks"),
        ("a.csv", "Mot;Indice\notter;Swims\nMot;Indice\nsea lion;Barks"),
        (
            "a.txt",
            "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nZoo\t<b>otter</b>[sound:o.mp3]\tSwims<img src=o.png>\twet\nZoo\tsea&nbsp;lion\t<div>Barks</div>\t",
        ),
        ("a.csv", "Front,Back\notter,Swims\nsea lion,Barks"),
        ("a.txt", "otter\tSwims\nsea lion\tBarks"),
        ("a.tsv", "Cuvânt\tDefiniție\notter\tSwims\nsea lion\tBarks"),
    ];
    for (name, text) in files {
        assert_eq!(clean(name, text), ["otter|Swims", "sea lion|Barks"], "{text}");
        assert_ne!(recognise(&Content::of_bytes(name, text)), Fit::No, "{text}");
    }
}

#[test]
fn the_gap_of_a_cloze_note_is_the_word() {
    assert_eq!(clean("a.txt", "#html:false\nAn {{c1::otter}} swims\t"), ["otter|An _____ swims"]);
}

#[test]
fn bare_words_read_alike_in_every_layout() {
    let files = [
        ("a", "# mammals\n\n otter \nsea lion\n"),
        ("a.yaml", "words: [otter, sea lion]"),
        ("a.txt", "• otter\n• sea lion"),
        ("a.csv", "Spelling words\nWord\notter\nsea lion"),
        ("a.dic", "2\n\tA licence\notter/SM\tpo:noun\nsea lion po:noun"),
        ("a.txt", "2\notter/SM\nsea lion"),
    ];
    for (name, text) in files {
        assert_eq!(clean(name, text), ["otter", "sea lion"], "{text}");
    }
}

#[test]
fn entries_that_look_like_syntax_are_still_words() {
    assert_eq!(clean("a.txt", "word\nready, steady, go"), ["word", "ready, steady, go"]);
    assert_eq!(clean("a.txt", "cat\nwait - and see"), ["cat", "wait - and see"]);
    assert_eq!(clean("a.csv", "cat\nword\ndog").len(), 3);
    assert_eq!(clean("a.csv", "cat,Purrs\nword,Spoken\ndog,Barks").len(), 3);
    assert_eq!(clean("a.yaml", "words: [null, true, no]"), ["null", "true", "no"]);
}

#[test]
fn a_bad_entry_is_named_by_its_line_and_the_rest_load() {
    let (entries, errors, warnings) = outcome("a.txt", "otter\n42\nOtter\na=b\nApollo 11\n");
    assert_eq!((entries.len(), errors, warnings), (2, vec![2, 4], vec![3, 5]));
    let yaml = "words:\n- {word: otter, clue: An otter}\n- {word: seal, clew: x}\n- [a]\n";
    assert_eq!(outcome("a.yaml", yaml), (vec!["otter|An otter".into()], vec![3, 4], vec![2]));
}

#[test]
fn columns_that_are_not_read_are_pointed_out() {
    assert_eq!(outcome("a.csv", "Word,Notes\notter,Swims").2, [1]);
    assert_eq!(outcome("a.csv", "otter,Swims\nseal,Barks,Fish").2, [2]);
}

#[test]
fn a_sheet_without_headings_says_what_it_took_on_trust() {
    let words = "otter,It swims\nseal,It barks";
    let (titled, _, warnings) = outcome("a.csv", &format!("Our words\n\n{words}"));
    assert_eq!((titled, warnings), (clean("a.csv", words), vec![1]));
    let (kept, _, warnings) = outcome("a.csv", &format!("stoat\n{words}"));
    assert_eq!((kept.len(), warnings), (3, vec![1]));
    assert_eq!(outcome("a.csv", "It swims,otter\nIt barks,seal").2, [1]);
}

#[test]
fn the_numbered_spare_rows_of_a_template_are_empty() {
    assert_eq!(clean("a.csv", "#,Word,Clue\n1,otter,Swims\n2,,\n3,,"), ["otter|Swims"]);
    assert_eq!(outcome("a.csv", "Word,Clue\notter,Swims\n,Barks").1, [3]);
}

#[test]
fn a_word_may_stand_in_two_categories_and_is_then_drawn_as_one() {
    let content = Content::of_bytes("a.csv", "Word,Topic\nlime,fruit\nlime,Colour\n");
    let list = read(&content, Purpose::Play, &mut Report::default()).unwrap();
    assert_eq!(list.ids_in(Some("colour")).collect::<Vec<_>>(), [1]);
    assert_eq!(list.ids_in(None).collect::<Vec<_>>(), [0]);
}

#[test]
fn plain_text_is_claimed_only_if_no_other_game_wants_it() {
    let fit = |name, text: &str| recognise(&Content::of_bytes(name, text));
    assert_eq!(fit("a.txt", "otter\nseal"), Fit::Possible);
    assert_eq!(fit("a.csv", "Question,A,B,Answer\nWhich?,Word,Clue,A"), Fit::Possible);
    assert_eq!(fit("a.txt", "x = 1\ny = [2]"), Fit::No);
    assert_eq!(fit("a.yaml", "spells: []"), Fit::No);
}
