//! The names that people give to the parts of a question, as a sheet's headings or as JSON's keys.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::games::quiz::question::{Choice, is_among};
use crate::kernel::{AnswerClaim, Field};

/// No name is longer than this, so longer cells are not worth taking apart.
const LONGEST: usize = 200;

/// What a word in a name says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Question,
    Answer,
    Option,
    Right,
    /// It says that an answer is right, but alone it may mean something else.
    Key,
    Wrong,
    Explanation,
    Level,
    Category,
    Passage,
    Kind,
    Tolerance,
    /// It says that an answer is given as a number.
    Index,
    /// It marks something that quiz sites or our own review have, and that play has no use for.
    Unneeded,
    Filler,
    /// A letter or a small number.
    Label,
    Unknown,
}

/// Every word that is known, in lower case and without accents. English comes first.
const WORDS: [(Sense, &str); 15] = [
    (
        Sense::Question,
        "question questions prompt stem ques qn kerdes kerdesek intrebare intrebarea frage fragen \
        pregunta enunciado domanda pergunta questao pytanie vraag fraga otazka soru soal pertanyaan cauhoi \
        вопрос питання 题目 題目 问题 問題 题干 問題文 문제 질문",
    ),
    (
        Sense::Answer,
        "answer answers ans anwser awnser valasz valaszok raspuns raspunsul raspunsuri antwort antworten \
        respuesta respuestas reponse reponses risposta risposte resposta respostas odpowiedz odpowiedzi \
        antwoord antwoorden svar odpoved cevap jawaban dapan ответ ответы відповідь 答案 答え 解答",
    ),
    (
        Sense::Option,
        "option options opt opts choice choices alternative alternatives possible variant variants lehetoseg \
        opcio varianta variante optiune optiunea optiuni optionen opcion opciones choix proposition propositions \
        opzione opzioni opcao opcoes alternativa alternativas opcja opcje optie opties alternativ secenek \
        pilihan opsi вариант варианты 选项 選項 選択肢 보기",
    ),
    (
        Sense::Right,
        "correct right good valid helyes jo corect corecta richtig richtige correcta correcto correcte bonne corretta \
        esatta correta certa poprawna juist juiste ratt dogru benar правильныи верныи 正确 正確 正解 정답",
    ),
    (Sense::Key, "key solution megoldas losung loesung solucion soluzione gabarito kunci"),
    (
        Sense::Wrong,
        "wrong incorrect distractor distractors rossz hibas gresit falsch falsche incorrecta incorrectas \
        mauvaise mauvaises errata sbagliata errada incorreta",
    ),
    (
        Sense::Explanation,
        "explanation explanations explain feedback why rationale reason magyarazat explicatie \
        erklarung erklaerung explicacion explication spiegazione explicacao wyjasnienie uitleg пояснение 解析 解説 해설",
    ),
    (
        Sense::Level,
        "level difficulty szint nehezseg nivel dificultate schwierigkeit dificultad niveau difficulte \
        livello difficolta dificuldade",
    ),
    (
        Sense::Category,
        "category topic subject theme genre kategoria temakor tema categorie kategorie thema categoria argomento",
    ),
    (Sense::Passage, "passage context snippet"),
    (Sense::Kind, "kind type typ tipo"),
    (Sense::Tolerance, "tolerance margin"),
    (Sense::Index, "no nr num number index indices idx position"),
    (Sense::Unneeded, "id sorszam time timer seconds points marks score player chose result"),
    (
        Sense::Filler,
        "text the of your is optional required letter name title quiz list szovege betujele texto texte",
    ),
];

/// Text in lower case, without its accents.
pub(super) fn bare(text: &str) -> String {
    text.nfd().filter(|&next| !is_combining_mark(next)).flat_map(char::to_lowercase).nfc().collect()
}

/// A name's words and numbers, in lower case and without accents or remarks.
pub(super) fn words(name: &str) -> Vec<String> {
    let name = name[..name.floor_char_boundary(LONGEST)].trim_start_matches('(');
    let name =
        ["(", " - ", " – "].iter().fold(name, |kept, mark| kept.split(mark).next().unwrap_or(kept));
    let (mut spaced, mut previous) = (String::new(), ' ');
    for next in name.chars() {
        let starts_word = (previous.is_lowercase() && next.is_uppercase())
            || previous.is_numeric() != next.is_numeric();
        spaced.extend(starts_word.then_some(' '));
        match next {
            '#' => spaced.push_str(" number "),
            _ if next.is_alphanumeric() => spaced.push(next),
            _ => spaced.push(' '),
        }
        previous = next;
    }
    bare(&spaced).split_whitespace().flat_map(pieces).map(String::from).collect()
}

/// The known words in one such as `questiontext` or `optiona`, or else the word itself.
fn pieces(word: &str) -> Vec<&str> {
    let is_known = |word| !matches!(sense(word), Sense::Unknown | Sense::Label);
    let mut splits = word.char_indices().map(|(at, _)| word.split_at(at));
    let split = splits.find(|&(head, tail)| {
        let is_labelled =
            matches!(sense(head), Sense::Option | Sense::Answer) && sense(tail) == Sense::Label;
        is_labelled || (is_known(head) && is_known(tail))
    });
    split.filter(|_| !is_known(word)).map_or_else(|| vec![word], |(head, tail)| vec![head, tail])
}

fn sense(word: &str) -> Sense {
    static SENSES: LazyLock<HashMap<&str, Sense>> = LazyLock::new(|| {
        let senses = WORDS.into_iter();
        senses.flat_map(|(sense, words)| words.split(' ').map(move |word| (word, sense))).collect()
    });
    let is_label = || word == "0" || label(word).is_some();
    SENSES
        .get(word)
        .copied()
        .unwrap_or_else(|| if is_label() { Sense::Label } else { Sense::Unknown })
}

fn label(word: &str) -> Option<usize> {
    Choice::parse(word).map(Choice::index).filter(|&place| place < 16)
}

pub(super) fn classify(name: &str) -> Field {
    use Sense as S;
    if name.len() > LONGEST {
        return Field::Unknown;
    }
    let words = words(name);
    let joined = words.concat();
    let mut senses: Vec<Sense> = match sense(&joined) {
        S::Unknown | S::Label => words.iter().map(|word| sense(word)).collect(),
        whole => vec![whole],
    };
    senses.retain(|&sense| sense != S::Filler);
    let any = |wanted: Sense| senses.contains(&wanted);
    let only = |wanted: &[Sense]| senses.iter().all(|it| *it == S::Label || wanted.contains(it));
    let is_answer = only(&[S::Right, S::Key, S::Answer, S::Option, S::Index]);
    let pack_field = ["name", "ladder", "shuffle", "sequential"]
        .into_iter()
        .find(|field| matches!(&words[..], [pack, own] if pack == "pack" && own == field));
    match pack_field {
        Some(field) => Field::Pack(field),
        None if name.is_empty() => Field::Unneeded,
        None if senses.is_empty() || senses.len() > 4 => Field::Unknown,
        None if is_among(&joined, "trueorfalse truefalse tf torf") => {
            Field::Answer(AnswerClaim::Answer)
        }
        None if joined.starts_with("typing") => Field::Typing,
        None if any(S::Explanation) => Field::Explanation,
        None if any(S::Wrong) && only(&[S::Wrong, S::Answer, S::Option]) => Field::Wrong,
        None if is_answer && (any(S::Right) || any(S::Key)) => Field::Answer(match senses[..] {
            [S::Key] => AnswerClaim::Key,
            _ if any(S::Label) => AnswerClaim::OneOfSeveral,
            _ if any(S::Index) => AnswerClaim::CorrectIndex,
            _ => AnswerClaim::Correct,
        }),
        None if any(S::Level) => Field::Level,
        None if any(S::Category) => Field::Category,
        None if any(S::Kind) && only(&[S::Kind, S::Question]) => Field::Kind,
        None if senses.iter().all(|&sense| sense == S::Passage) => Field::Passage,
        None if senses == [S::Tolerance] => Field::Tolerance,
        None if (any(S::Unneeded) || any(S::Index)) && !any(S::Answer) => Field::Unneeded,
        None if any(S::Question) && !any(S::Label) && only(&[S::Question]) => Field::Question,
        None if only(&[S::Answer, S::Option]) && (any(S::Label) || any(S::Option)) => {
            Field::Option(words.iter().rev().find_map(|word| label(word)))
        }
        None if only(&[S::Answer, S::Index, S::Question]) && any(S::Answer) => {
            Field::Answer(AnswerClaim::Answer)
        }
        None if any(S::Option) && only(&[S::Option, S::Question]) => Field::Option(None),
        None if joined == "shuffle" => Field::Shuffle,
        None => Field::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::{AnswerClaim, Field, classify};

    #[test]
    fn names_are_known_however_they_are_spelled() {
        let second = Field::Option(Some(1));
        let expected = [
            (
                Field::Question,
                "QUESTION:|questiontext|Kérdés|Întrebare|Question - max 95 characters|Câu hỏi|문제",
            ),
            (
                second,
                "b|(B)|2|Option B|optionB|OPTIONB|choice_2|Answer 2\n(Optional)|B válasz|A2|選項B",
            ),
            (
                Field::Answer(AnswerClaim::Correct),
                "Correct|Answer key|correctAnswer|Helyes válasz|Правильный ответ",
            ),
            (Field::Answer(AnswerClaim::Key), "Lösung|Loesung"),
            (Field::Wrong, "Incorrect Answer 1|Distractor"),
            (Field::Unneeded, "#|Question #|Time limit (sec)"),
            (Field::Unknown, "Questions for class 7|Teacher"),
        ];
        for (field, names) in expected {
            names.split('|').for_each(|name| assert_eq!(classify(name), field, "{name}"));
        }
    }
}
