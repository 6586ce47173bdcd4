//! Slips that show without knowing the language.

use ahop::text::Language;
use ahop::tr;

/// The id and the words of each message that is one line with nothing filled in.
fn plain_messages(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let messages = language.source().lines().filter_map(|line| line.split_once(" = "));
    messages.filter(|(id, words)| !id.starts_with(['#', ' ']) && !words.contains('{'))
}

#[test]
fn no_label_is_left_in_english() {
    // Solvers everywhere know many techniques by their English names.
    let is_a_name = |id: &str| id.starts_with("technique-") || id.starts_with("family-");
    let english = Vec::from_iter(plain_messages(Language::English));
    for language in &Language::ALL[1..] {
        let shared = match language {
            Language::German => "Auto Name Normal Pause System Vibration",
            Language::French => {
                "Auto Cages Centre Collections Expert Licences Normal Notes Page Pages Pause Records"
            }
            Language::Spanish => "Auto Expert extra Normal",
            Language::Portuguese => "Auto Expert extra Normal Zero",
            _ => "",
        };
        let is_shared = |word| {
            ["Ahop", "Sudoku", "X-Wing", "Killer", "Diagonal", "Windoku", "6×6", "4×4"]
                .contains(&word)
                || shared.split(' ').any(|it| it == word)
        };
        let left = Vec::from_iter(plain_messages(*language).filter(|message @ (id, words)| {
            english.contains(message) && !is_a_name(id) && !words.split(' ').all(is_shared)
        }));
        assert!(left.is_empty(), "{language:?}: {left:?}");
    }
}

#[test]
fn where_words_inflect_a_techniques_name_is_set_off_from_needs() {
    for language in [Language::German, Language::French, Language::Spanish, Language::Portuguese] {
        assert!(tr!(language, "needs").ends_with(':'), "{language:?}");
    }
}

#[test]
fn a_korean_particle_after_a_variable_is_written_both_ways() {
    const CHANGING: &str =
        "이 가 을 를 은 는 과 와 로 으로 나 이나 라 이라 예요 이에요 였어요 이었어요";
    for after in Language::Korean.source().split('}').skip(1) {
        let after = after.trim_start_matches(['’', '”']);
        let particle = after.split(|it: char| !it.is_alphabetic() && it != '(').next().unwrap();
        assert!(CHANGING.split(' ').all(|bare| bare != particle), "}}{after}");
        if particle.contains('(') && CHANGING.split(' ').any(|it| particle.starts_with(it)) {
            let known = ["이(가", "을(를", "은(는", "과(와", "이에요(예요"];
            assert!(known.contains(&particle), "particles.rs cannot settle {particle})");
        }
    }
}
