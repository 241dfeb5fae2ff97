//! The letters of which a Korean syllable is built, as a keyboard types them.

/// In Unicode's order. What takes two keys, such as `ㅘ` or `ㄳ`, is two letters.
#[rustfmt::skip]
const INITIALS: [&str; 19] = [
    "ㄱ", "ㄲ", "ㄴ", "ㄷ", "ㄸ", "ㄹ", "ㅁ", "ㅂ", "ㅃ", "ㅅ", "ㅆ", "ㅇ", "ㅈ", "ㅉ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];
#[rustfmt::skip]
const VOWELS: [&str; 21] = [
    "ㅏ", "ㅐ", "ㅑ", "ㅒ", "ㅓ", "ㅔ", "ㅕ", "ㅖ", "ㅗ", "ㅗㅏ", "ㅗㅐ", "ㅗㅣ", "ㅛ", "ㅜ", "ㅜㅓ", "ㅜㅔ", "ㅜㅣ", "ㅠ", "ㅡ", "ㅡㅣ", "ㅣ",
];
#[rustfmt::skip]
const FINALS: [&str; 28] = [
    "", "ㄱ", "ㄲ", "ㄱㅅ", "ㄴ", "ㄴㅈ", "ㄴㅎ", "ㄷ", "ㄹ", "ㄹㄱ", "ㄹㅁ", "ㄹㅂ", "ㄹㅅ", "ㄹㅌ", "ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅅ", "ㅅ", "ㅆ", "ㅇ", "ㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];

pub(super) fn is_jamo(letter: char) -> bool {
    matches!(letter, 'ㄱ'..='ㅣ')
}

pub(super) fn is_syllable(letter: char) -> bool {
    matches!(letter, '가'..='힣')
}

/// The jamo of a syllable or of a double such as `ㅘ`. Any other character has no parts.
pub(super) fn parts(letter: char) -> Option<impl Iterator<Item = char>> {
    let after = |first: char| letter as usize - first as usize;
    let parts = match letter {
        '가'..='힣' => {
            let (rest, last) = (after('가') / FINALS.len(), after('가') % FINALS.len());
            [INITIALS[rest / VOWELS.len()], VOWELS[rest % VOWELS.len()], FINALS[last]]
        }
        'ㅘ'..='ㅚ' | 'ㅝ'..='ㅟ' | 'ㅢ' => [VOWELS[after('ㅏ')], "", ""],
        // These stand in the order of the finals, but for `ㄸ` and `ㅃ`, which end no syllable.
        'ㄳ' | 'ㄵ' | 'ㄶ' => [FINALS[after('ㄱ') + 1], "", ""],
        'ㄺ'..='ㅀ' => [FINALS[after('ㄱ')], "", ""],
        'ㅄ' => ["ㅂㅅ", "", ""],
        _ => return None,
    };
    Some(parts.into_iter().flat_map(str::chars))
}

#[cfg(test)]
mod tests {
    use super::parts;

    #[test]
    fn syllables_and_doubles_come_apart_as_they_are_typed() {
        let typed = |text: &str| text.chars().filter_map(parts).flatten().collect::<String>();
        assert_eq!(typed("가한닭꽃왜힣"), "ㄱㅏㅎㅏㄴㄷㅏㄹㄱㄲㅗㅊㅇㅗㅐㅎㅣㅎ");
        assert_eq!(typed("ㄳㄶㄺㅀㅄㅘㅟㅢ"), "ㄱㅅㄴㅎㄹㄱㄹㅎㅂㅅㅗㅏㅜㅣㅡㅣ");
        assert_eq!(typed("ㄲㅐa"), "");
    }
}
