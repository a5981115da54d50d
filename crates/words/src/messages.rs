//! Loads the messages of a language from `locales`, and fills them in.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::Language;

/// Joins the message files in a language's folder into one text.
macro_rules! include_messages {
    ($folder:literal) => {
        concat!(
            include_str!(concat!("../locales/", $folder, "/game.ftl")),
            include_str!(concat!("../locales/", $folder, "/menus.ftl")),
            include_str!(concat!("../locales/", $folder, "/levels.ftl")),
            include_str!(concat!("../locales/", $folder, "/players.ftl")),
            include_str!(concat!("../locales/", $folder, "/path.ftl")),
            include_str!(concat!("../locales/", $folder, "/lessons.ftl")),
            include_str!(concat!("../locales/", $folder, "/puzzles.ftl")),
            include_str!(concat!("../locales/", $folder, "/review.ftl")),
            include_str!(concat!("../locales/", $folder, "/files.ftl")),
            include_str!(concat!("../locales/", $folder, "/coach.ftl")),
            include_str!(concat!("../locales/", $folder, "/friend.ftl")),
            include_str!(concat!("../locales/", $folder, "/club.ftl")),
            include_str!(concat!("../locales/", $folder, "/study.ftl")),
            include_str!(concat!("../locales/", $folder, "/analysis.ftl")),
            include_str!(concat!("../locales/", $folder, "/collection.ftl")),
        )
    };
}

/// Returns the Fluent source of a language's messages.
fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_messages!("en"),
        Language::Zh => include_messages!("zh"),
    }
}

/// Returns the Fluent source of the messages that the command line words differently.
fn terminal_source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("../locales/en/terminal.ftl"),
        Language::Zh => include_str!("../locales/zh/terminal.ftl"),
    }
}

fn parse(source: &str) -> FluentResource {
    FluentResource::try_new(source.into()).expect("the built-in messages parse")
}

/// The messages of one language.
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// Loads the messages as the window and the web page word them.
    pub fn new(language: Language) -> Self {
        let locale = language.code().parse().expect("the language codes are valid");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.add_resource(parse(source(language))).expect("no message is defined twice");
        Self { language, bundle }
    }

    /// Loads the messages as the command line words them, with more technical detail in errors.
    pub fn for_terminal(language: Language) -> Self {
        let mut words = Self::new(language);
        words.bundle.add_resource_overriding(parse(terminal_source(language)));
        words
    }

    /// Fills in a message. [`t!`](crate::t) is the short way to call this.
    ///
    /// A missing message or argument panics in a debug build, so it fails any test that meets it.
    /// A release build shows a missing message's id.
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

/// Returns a message in the player's language: `t!(words, "note-saved", file = name)`.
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

    /// Returns each message's id, with the variables that the message shows.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages: Vec<(&str, BTreeSet<&str>)> = Vec::new();
        let lines = source(language).lines().chain(terminal_source(language).lines());
        for line in lines.filter(|line| !line.starts_with('#')) {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                let id = line.split(' ').next().unwrap();
                messages.push((id, BTreeSet::new()));
            }
            if let Some((_, variables)) = messages.last_mut() {
                let after_dollars = line.split('$').skip(1);
                variables.extend(after_dollars.filter_map(|rest| rest.split([' ', '}']).next()));
            }
        }
        messages.into_iter().collect()
    }

    /// Returns the text of every file under a folder.
    fn read_tree(folder: &Path) -> String {
        let mut text = String::new();
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                text += &read_tree(&path);
            } else {
                text += &fs::read_to_string(path).unwrap();
            }
        }
        text
    }

    /// Returns the source of the game and of every crate, without its white space.
    fn workspace_source() -> String {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let mut text = read_tree(&workspace.join("src"));
        for package in fs::read_dir(workspace.join("crates")).unwrap() {
            text += &read_tree(&package.unwrap().path().join("src"));
        }
        text.split_whitespace().collect()
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_variables() {
        let english = messages(Language::En);
        let chinese = messages(Language::Zh);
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
        let source = workspace_source();
        let mut found = 0;
        for call in [
            "t!(ui,",
            "t!(words,",
            "ui.button(",
            "ui.link(",
            "ui.title(",
            "ui.section(",
            "switch(ui,",
        ] {
            for rest in source.split(&format!("{call}\"")).skip(1) {
                let id = rest.split('"').next().unwrap();
                if id.starts_with(|first: char| first.is_ascii_lowercase()) {
                    assert!(known.contains_key(id), "there is no message {id}");
                    found += 1;
                }
            }
        }
        assert!(found > 100, "only {found} messages were found in the source");
    }
}
