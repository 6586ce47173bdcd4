//! What the system's locales say of the player's language and region.

use chrono::Weekday;
use unic_langid::LanguageIdentifier;

use super::Language;

// The regions' habits are those of Unicode's CLDR.
const WEEK_FROM_SUNDAY: &str = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM \
    JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS \
    YE ZA ZW";
const WEEK_FROM_SATURDAY: &str = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";
const ENGLISH_MONTH_FIRST: &str = "AS CA GU MH MP PH PR UM US VI";
const LETTER_PAPER: &str = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE";
const TRADITIONAL_CHINESE: &str = "HK MO TW";

/// The habits of a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The day that a week starts on.
    pub first_day: Weekday,
    /// Whether English there has "Jan 2" rather than "2 Jan".
    pub is_month_first: bool,
    /// Whether printers there take Letter rather than A4.
    pub has_letter_paper: bool,
}

impl Region {
    /// For a system that names no locale.
    pub const DEFAULT: Self =
        Self { first_day: Weekday::Sun, is_month_first: true, has_letter_paper: false };
}

/// What the system asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    /// The first of its languages that the app speaks, if any.
    pub language: Option<Language>,
    /// The habits of its first locale.
    pub region: Region,
}

impl Locale {
    /// Reads locales such as `ko-KR`, `de_AT.UTF-8` or `en-US-u-fw-mon`, the most wanted first.
    pub fn choose(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let wanted: Vec<_> = locales.into_iter().filter_map(|it| parse(it.as_ref())).collect();
        let region = wanted.first().map_or(Region::DEFAULT, |(locale, first_day)| {
            let usual = region_of(locale);
            Region { first_day: first_day.unwrap_or(usual.first_day), ..usual }
        });
        Self { language: wanted.iter().find_map(|(locale, _)| language_for(locale)), region }
    }
}

/// Gives the locale, and the week's first day if the player has chosen one.
fn parse(locale: &str) -> Option<(LanguageIdentifier, Option<Weekday>)> {
    // A POSIX locale may end in an encoding or a modifier.
    let subtags = Vec::from_iter(locale.split(['.', '@']).next()?.split(['-', '_']));
    // A subtag of one letter starts an extension, which `LanguageIdentifier` refuses.
    let plain = subtags.iter().take_while(|subtag| subtag.len() > 1).count();
    let first_day = subtags[plain..].iter().skip_while(|&&key| key != "fw").nth(1);
    Some((subtags[..plain].join("-").parse().ok()?, first_day.and_then(|day| day.parse().ok())))
}

/// The script must be the reader's own. The region only chooses among what is left.
fn language_for(wanted: &LanguageIdentifier) -> Option<Language> {
    let readable = Language::ALL.into_iter().filter_map(|language| {
        let (spoken, _) = parse(language.tag())?;
        let is_readable = spoken.language == wanted.language
            && spoken.script.is_none_or(|script| script == script_of(wanted));
        is_readable.then_some((language, spoken.region != wanted.region))
    });
    readable.min_by_key(|&(_, is_from_elsewhere)| is_from_elsewhere).map(|(language, _)| language)
}

/// Of the languages spoken only Chinese has two scripts, and its locales often name neither.
fn script_of(locale: &LanguageIdentifier) -> &str {
    let usual = if is_in(locale, TRADITIONAL_CHINESE) { "Hant" } else { "Hans" };
    locale.script.as_ref().map_or(usual, |script| script.as_str())
}

fn region_of(locale: &LanguageIdentifier) -> Region {
    // With no region, a language stands for the one where most of its speakers live.
    let is_bare = |languages: &[&str]| {
        locale.region.is_none() && languages.contains(&locale.language.as_str())
    };
    let first_day = if is_in(locale, WEEK_FROM_SUNDAY) || is_bare(&["en", "ja", "ko", "pt"]) {
        Weekday::Sun
    } else if is_in(locale, WEEK_FROM_SATURDAY) {
        Weekday::Sat
    } else {
        Weekday::Mon
    };
    Region {
        first_day,
        is_month_first: is_in(locale, ENGLISH_MONTH_FIRST) || is_bare(&["en"]),
        has_letter_paper: is_in(locale, LETTER_PAPER),
    }
}

fn is_in(locale: &LanguageIdentifier, regions: &str) -> bool {
    locale.region.is_some_and(|region| regions.split(' ').any(|listed| region == listed))
}
