//! Korean particles, whose form depends on the sound before them.

/// A particle as a message writes it, then its forms after a consonant and after a vowel.
const PARTICLES: [(&str, &str, &str); 5] = [
    ("이(가)", "이", "가"),
    ("을(를)", "을", "를"),
    ("은(는)", "은", "는"),
    ("과(와)", "과", "와"),
    ("이에요(예요)", "이에요", "예요"),
];

/// Picks the right form of each particle that is written both ways: `7이(가)` becomes `7이`.
pub(super) fn settle_particles(mut text: String) -> String {
    for (both, after_consonant, after_vowel) in PARTICLES {
        while let Some(start) = text.find(both) {
            let closed = text[..start].chars().next_back().is_some_and(ends_in_consonant);
            let particle = if closed { after_consonant } else { after_vowel };
            text.replace_range(start..start + both.len(), particle);
        }
    }
    text
}

fn ends_in_consonant(symbol: char) -> bool {
    match symbol {
        // Unicode orders syllables in runs of 28. Only the first of a run has no final consonant.
        '가'..='힣' => !(symbol as u32 - '가' as u32).is_multiple_of(28),
        // The digits whose Korean names end in a consonant.
        _ => "013678".contains(symbol),
    }
}

#[cfg(test)]
mod tests {
    use super::settle_particles;

    #[test]
    fn a_particle_follows_the_sound_of_a_digit() {
        let written: String = (1..=9).map(|digit| format!("{digit}이(가) ")).collect();
        assert_eq!(settle_particles(written), "1이 2가 3이 4가 5가 6이 7이 8이 9가 ");
    }

    #[test]
    fn a_particle_follows_the_sound_of_a_word() {
        let written = "3행과(와) 4번 박스은(는) 5열을(를) 2이에요(예요)";
        assert_eq!(settle_particles(written.into()), "3행과 4번 박스는 5열을 2예요");
    }
}
