//! The languages that the app speaks.

use serde::{Deserialize, Serialize};

/// One language's files, joined.
macro_rules! source {
    ($folder:literal) => {
        source!($folder: "about", "app", "coach", "collections", "course", "editor", "formats", "imports",
            "killer", "kind-lessons", "kinds", "lessons", "links", "print", "records", "scan", "settings", "shapes",
            "steps", "techniques")
    };
    ($folder:literal: $($subject:literal),*) => {
        concat!($(include_str!(concat!($folder, "/", $subject, ".ftl"))),*)
    };
}

/// Takes rows of `Variant "tag" "its own name",`. The tag is also the folder's name.
macro_rules! languages {
    ($($Variant:ident $tag:literal $name:literal,)*) => {
        /// A language that the app speaks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            $(#[doc = $name] #[serde(rename = $tag)] $Variant,)*
        }

        impl Language {
            /// Every language.
            pub const ALL: [Self; [$($tag),*].len()] = [$(Self::$Variant),*];

            /// The BCP 47 tag.
            pub const fn tag(self) -> &'static str {
                [$($tag),*][self as usize]
            }

            /// What the language calls itself.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// All of the language's messages, as Fluent source.
            pub const fn source(self) -> &'static str {
                match self {
                    $(Self::$Variant => source!($tag),)*
                }
            }
        }
    };
}

languages! {
    English "en" "English",
    Korean "ko" "한국어",
    Japanese "ja" "日本語",
    Chinese "zh-Hans" "简体中文",
    Spanish "es" "Español",
    German "de" "Deutsch",
    French "fr" "Français",
    Portuguese "pt-BR" "Português (Brasil)",
}
