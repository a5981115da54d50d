//! English and Chinese: the messages of `locales`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Deserializer, Serialize, de};

/// The message files in a language's folder, joined into one text.
macro_rules! messages_of {
    ($folder:literal) => {
        concat!(
            include_str!(concat!("../locales/", $folder, "/game.ftl")),
            include_str!(concat!("../locales/", $folder, "/files.ftl")),
            include_str!(concat!("../locales/", $folder, "/coach.ftl")),
            include_str!(concat!("../locales/", $folder, "/friend.ftl")),
            include_str!(concat!("../locales/", $folder, "/study.ftl")),
            include_str!(concat!("../locales/", $folder, "/analysis.ftl")),
            include_str!(concat!("../locales/", $folder, "/collection.ftl")),
        )
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Zh,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    pub fn of_locale(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Zh => "简体中文",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Self::En => messages_of!("en"),
            Self::Zh => messages_of!("zh"),
        }
    }

    fn terminal_source(self) -> &'static str {
        match self {
            Self::En => include_str!("../locales/en/terminal.ftl"),
            Self::Zh => include_str!("../locales/zh/terminal.ftl"),
        }
    }
}

/// From a code or a locale, such as `zh`, `zh-CN` or `en_US.UTF-8`, or from the language's name.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let by_name = match text.to_lowercase().as_str() {
            "english" => Some(Self::En),
            "chinese" | "中文" | "简体中文" => Some(Self::Zh),
            _ => None,
        };
        let unknown = || de::Error::unknown_variant(&text, &["en", "zh"]);
        by_name.or(Self::of_locale(&text)).ok_or_else(unknown)
    }
}

/// The messages of the language in use.
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let locale = language.code().parse().expect("the language codes are valid");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.add_resource(parse(language.source())).expect("no message is defined twice");
        Self { language, bundle }
    }

    /// With the terms and details that errors have on the command line.
    pub fn for_terminal(language: Language) -> Self {
        let mut words = Self::new(language);
        words.bundle.add_resource_overriding(parse(language.terminal_source()));
        words
    }

    /// Use [`t!`]. A missing message or argument fails any test that meets it.
    pub fn format(&self, id: &str, args: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let Some(pattern) = pattern else { return id.into() };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        text
    }
}

fn parse(source: &str) -> FluentResource {
    FluentResource::try_new(source.into()).expect("the built-in messages parse")
}

/// A message in the player's language: `t!(words, "note-saved", file = name)`.
#[macro_export]
macro_rules! t {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format(
            $id,
            &<$crate::fluent_bundle::FluentArgs as FromIterator<(&str, $crate::fluent_bundle::FluentValue)>>::from_iter(
                [$((stringify!($name), $value.into())),*],
            ),
        )
    };
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Each message's id, with the variables that it shows.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut all: Vec<(&str, BTreeSet<&str>)> = Vec::new();
        let lines = language.source().lines().chain(language.terminal_source().lines());
        for line in lines.filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                all.push((line.split(' ').next().unwrap(), BTreeSet::new()));
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            all.last_mut().into_iter().zip([names]).for_each(|((_, set), names)| set.extend(names));
        }
        all.into_iter().collect()
    }

    fn sources(folder: &Path) -> String {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|p| if p.is_dir() { sources(&p) } else { fs::read_to_string(p).unwrap() })
            .collect()
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_variables() {
        let (english, chinese) = (messages(Language::En), messages(Language::Zh));
        for id in english.keys().chain(chinese.keys()) {
            assert_eq!(english.get(id), chinese.get(id), "{id}");
        }
        for language in Language::ALL {
            assert_eq!(Words::for_terminal(language).language, language);
        }
    }

    #[test]
    fn every_message_that_the_source_names_exists() {
        let known = messages(Language::En);
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let crates = fs::read_dir(workspace.join("crates")).unwrap().map(|it| it.unwrap().path());
        let source: String =
            crates.chain([workspace]).map(|package| sources(&package.join("src"))).collect();
        let source: String = source.split_whitespace().collect();
        let mut found = 0;
        for call in ["t!(ui,", "t!(words,", "ui.button(", "ui.link(", "ui.title(", "ui.section("] {
            for rest in source.split(&format!("{call}\"")).skip(1) {
                let id = rest.split('"').next().unwrap();
                if id.starts_with(|c: char| c.is_ascii_lowercase()) {
                    assert!(known.contains_key(id), "there is no message {id}");
                    found += 1;
                }
            }
        }
        assert!(found > 100, "only {found} messages were found in the source");
    }

    #[test]
    fn the_language_follows_the_locale() {
        assert_eq!(Language::of_locale("zh-Hans-CN"), Some(Language::Zh));
        assert_eq!(Language::of_locale("en-GB"), Some(Language::En));
        assert_eq!(Language::of_locale("fr-FR"), None);
    }
}
