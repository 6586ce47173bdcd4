//! What the system's locales choose.

use ahop::text::{Language, Locale, Wording, long_date};
use chrono::Weekday::{Mon, Sat, Sun};

fn tag(locales: &[&str]) -> Option<&'static str> {
    Locale::choose(locales).language.map(Language::tag)
}

#[test]
fn a_language_is_chosen_by_its_script_and_not_its_region() {
    for (locale, language) in [
        ("ko-Kore-KR", Some("ko")),
        ("ko_KR.UTF-8", Some("ko")),
        ("ko-KR-u-mu-celsius", Some("ko")),
        ("ja-u-ca-japanese-x-private", Some("ja")),
        ("zh-TW-u-fw-mon", None),
        ("de_AT@euro", Some("de")),
        ("EN-gb", Some("en")),
        ("es-419", Some("es")),
        ("pt-PT", Some("pt-BR")),
        ("zh", Some("zh-Hans")),
        ("zh-SG", Some("zh-Hans")),
        ("zh-Hans-HK", Some("zh-Hans")),
        ("zh-HK", None),
        ("zh_TW.UTF-8", None),
        ("zh-Hant-CN", None),
        ("kok-IN", None),
        ("C", None),
        ("", None),
    ] {
        assert_eq!(tag(&[locale]), language, "{locale}");
    }
}

#[test]
fn the_first_language_that_is_spoken_is_chosen() {
    assert_eq!(tag(&["zh-TW", "ca-ES", "ja-JP", "en-US"]), Some("ja"));
    assert_eq!(tag(&["ca-ES-u-mu-celsius", "es-ES-u-mu-celsius"]), Some("es"));
    assert_eq!(tag(&[]), None);
}

#[test]
fn the_week_and_the_date_follow_the_region() {
    for (locale, first_day, date) in [
        ("en-US", Sun, "Jan 2, 2027"),
        ("en", Sun, "Jan 2, 2027"),
        ("en-US-u-fw-mon-mu-celsius", Mon, "Jan 2, 2027"),
        ("en-GB-u-mu-celsius", Mon, "2 Jan 2027"),
        ("en-GB", Mon, "2 Jan 2027"),
        ("en-IN", Sun, "2 Jan 2027"),
        ("ar-EG", Sat, "2 Jan 2027"),
        ("nl", Mon, "2 Jan 2027"),
        ("ko", Sun, "2027년 1월 2일"),
    ] {
        let Locale { language, region } = Locale::choose([locale]);
        let wording = Wording { region, ..Wording::new(language.unwrap_or(Language::English)) };
        let written = long_date(wording, "2027-01-02".parse().unwrap());
        assert_eq!((region.first_day, &written[..]), (first_day, date), "{locale}");
    }
}
