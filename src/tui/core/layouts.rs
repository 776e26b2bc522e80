//! Maps a character typed on the standard Korean or Russian keyboard layout back to the QWERTY keys
//! that were pressed, so that letter commands work without switching layouts.

/// The keys that type each jamo (Korean letter) from `ㄱ` to `ㅣ`, in Unicode order and separated
/// by spaces. A compound jamo takes two keys.
const JAMO: &str = "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g \
                    k o i o j p u p h hk ho hl y n nj np nl b m ml l";
const FIRST_VOWEL: u32 = 'ㅏ' as u32;
/// The consonants that can start a Hangul syllable, in the order in which Unicode numbers them.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
/// The consonants that can end a Hangul syllable, in the same way. The space stands for none.
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// Cyrillic letters, and at the same positions in the second string, the keys that type them.
const CYRILLIC: [&str; 2] =
    ["йцукенгшщзхъфывапролджэячсмитьбюії", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]"];

/// The QWERTY keys, in lower case, that are pressed to type `typed`. For example, `가` gives `r`
/// and `k`. A character that is on neither layout is returned as it is, but in lower case if it is
/// an ASCII letter.
pub fn keystrokes(typed: char) -> Vec<char> {
    match typed {
        'ㄱ'..='ㅣ' => JAMO
            .split(' ')
            .nth(typed as usize - 'ㄱ' as usize)
            .unwrap_or_default()
            .chars()
            .collect(),
        '가'..='힣' => {
            // Unicode numbers the syllables as `(initial * 21 + vowel) * 28 + final`.
            let index = typed as u32 - '가' as u32;
            let initial = INITIALS.chars().nth((index / 28 / 21) as usize);
            let vowel = char::from_u32(FIRST_VOWEL + index / 28 % 21);
            let last = FINALS.chars().nth((index % 28) as usize).filter(|&jamo| jamo != ' ');
            [initial, vowel, last].into_iter().flatten().flat_map(keystrokes).collect()
        }
        _ => {
            let mut keys = CYRILLIC[0].chars().zip(CYRILLIC[1].chars());
            let key =
                keys.find(|&(letter, _)| typed.to_lowercase().eq([letter])).map(|(_, key)| key);
            vec![key.unwrap_or(typed.to_ascii_lowercase())]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn syllables_and_jamo_give_back_their_keys() {
        let keys = |text: &str| text.chars().flat_map(keystrokes).collect::<String>();
        assert_eq!(keys("ㅣ가ㄴ"), "lrks");
        assert_eq!(keys("닉난"), "slrsks");
        assert_eq!(keys("한글 왔닭힣"), "gksrmf dhktekfrglg");
        assert_eq!(keys("ㅗㅓㅏㅣㅕㅎ"), "hjklug");
        assert_eq!(keys("Ролдйю"), "hjklq.");
    }
}
