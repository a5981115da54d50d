//! Files as people edit them, on documents that are shaped like the game's settings and progress.

use std::fs;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use wuzi_rules::{Size, TimeControl};
use wuzi_words::{ENGLISH, Language};

use crate::document::{File, parse, print};
use crate::{Document, Folder, text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    language: Option<Language>,
    theme: Theme,
    sound: Option<bool>,
    width: u32,
    height: u32,
    game: Setup,
    keys: Keys,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Theme {
    #[default]
    Wood,
    Lake,
    HighContrast,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Setup {
    size: Option<Size>,
    first_name: String,
    engine: String,
    clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Keys {
    black_up: char,
    undo: char,
    redo: char,
}

impl Default for Keys {
    fn default() -> Self {
        Self { black_up: 'w', undo: 'u', redo: 'r' }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 3;
    const FREE_TEXT: &'static [&'static str] = &["first-name", "engine"];

    fn clashes(&self) -> Vec<Vec<String>> {
        let keys = vec!["keys.black-up".into(), "keys.undo".into()];
        if self.keys.black_up == self.keys.undo { vec![keys] } else { Vec::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Progress {
    solved: Vec<String>,
    games: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Played {
    id: u64,
    level: Level,
    result: String,
    #[serde(default)]
    helped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Level {
    Casual,
    Club,
}

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: i64 = 3;
}

/// A document that has been loaded from a data folder of its own.
struct Loaded<D> {
    document: D,
    file: File<D>,
    folder: Folder,
    home: TempDir,
}

impl<D: Document> Loaded<D> {
    fn new(bytes: impl AsRef<[u8]>) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(D::FILE), bytes).unwrap();
        let folder = Folder::open(home.path().into(), || {});
        let (file, document) = File::load(&folder);
        Self { document, file, folder, home }
    }

    /// Saves a change, and returns the file's new text.
    fn save(&mut self, change: impl Fn(&mut D)) -> String {
        change(&mut self.document);
        self.file.save(&self.folder, self.document.clone());
        self.folder.flush();
        fs::read_to_string(self.folder.path(D::FILE)).unwrap()
    }

    fn edit_by_hand(&self, text: &str) {
        fs::write(self.folder.path(D::FILE), text).unwrap();
    }

    fn set_aside(&self) -> Vec<u8> {
        fs::read(self.home.path().join(format!("unread-1-{}", D::FILE))).unwrap()
    }

    fn alerts(&self) -> String {
        let errors = self.folder.take_errors().into_iter();
        errors.map(|error| text::store_error(&ENGLISH, error)).collect()
    }
}

fn mute(settings: &mut Settings) {
    settings.sound = Some(false);
}

#[test]
fn a_file_written_by_hand_is_read_and_keeps_its_look() {
    let text = "# Ours\r\nLanguage = \"zh-CN\"\r\nSound = True # For now\r\n\
        game.size = 9\r\ntheme = 'High_Contrast'\r\nGame.First-Name = \"McAnn\"\r\n";
    let mut settings = Loaded::<Settings>::new(text);
    assert_eq!(settings.alerts(), "");
    assert_eq!(settings.document.game.size.unwrap().to_string(), "9x9");
    assert_eq!(settings.document.game.first_name, "McAnn");
    assert_eq!(settings.save(mute), text.replace("True", "false"));
}

#[test]
fn a_file_reads_the_same_however_an_editor_saves_it() {
    let mut sample = Settings { theme: Theme::Lake, sound: Some(true), ..Settings::default() };
    sample.game.first_name = "Zoë \"Z\" 李 = \\".into();
    sample.game.clock = Some(TimeControl::Total { seconds: 300, increment: 3 });
    let clean = print(&sample).unwrap();
    let marked = format!("\u{feff}{clean}");
    let shout = |line: &str| match line.strip_prefix("first-name") {
        Some(name) => format!("FIRST-NAME{name}\n"),
        None => line.to_uppercase() + "\n",
    };
    for bytes in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('\n', " \t\n\n\u{a0} ").into_bytes(),
        clean.lines().map(shout).collect::<String>().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ] {
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!(parse(&bytes).unwrap(), (sample.clone(), Vec::new()), "{shown}");
    }
}

#[test]
fn a_file_in_a_legacy_encoding_is_read_and_is_set_aside_by_a_save() {
    let bytes = b"# Caf\xe9\ntheme = 'lake'\n";
    let mut settings = Loaded::<Settings>::new(bytes);
    assert!(settings.save(mute).contains("lake"));
    assert_eq!(settings.set_aside(), bytes);
}

#[test]
fn other_spellings_of_a_value_are_read() {
    for (spelt, plain) in [
        ("game.size = 19", "game.size = '19x19'"),
        ("width = '4'", "width = 4"),
        ("width = 4.0", "width = 4"),
        ("game.clock.per_move.seconds = '30'", "game.clock.per-move.seconds = 30"),
        ("game.first-name = 7", "game.first-name = '7'"),
        ("language = 'en_US.UTF-8'", "language = 'en'"),
        ("sound = 'Off'", "sound = false"),
    ] {
        let [spelt, plain] = [spelt, plain].map(|text| parse::<Settings>(text.as_bytes()).unwrap());
        assert_ne!(spelt.0, Settings::default());
        assert_eq!(spelt, plain);
    }
}

#[test]
fn mistakes_are_named_and_stay_until_their_setting_is_changed() {
    let text = "theme = 'plaid'\nsound = perhaps # Why\n[game]\nsize = 9\nsize = 11\nlevle = 'club'\n\
        [keys]\nundo = 'W'\nredo = 'Tab'\n";
    let mut settings = Loaded::<Settings>::new(text);
    let alerts = settings.alerts();
    for said in [
        "line 1: theme = 'plaid' (it can be wood, lake, high-contrast)",
        "line 2: sound = perhaps (this is not TOML",
        "line 5: size = 11 (it is already set on line 4)",
        "line 6: levle = 'club' (there is no setting called game.levle)",
        "line 8: undo = 'W' (it clashes with keys.black-up)",
        "Other lines to check: 9",
    ] {
        assert!(alerts.contains(said), "{alerts}");
    }
    assert_eq!(settings.document.game.size.unwrap().to_string(), "9x9");
    assert_eq!(settings.save(mute), text.replace("perhaps", "false"));
}

#[test]
fn edits_made_while_wuzi_runs_stay() {
    let mut settings = Loaded::<Settings>::new("sound = true\n");
    settings.save(mute);
    let edited = "# Later\nsound = true\nnot TOML\ngame.engine = '/opt/Best/Brain'\n";
    settings.edit_by_hand(edited);
    let saved = settings.save(|settings| settings.theme = Theme::Lake);
    assert_eq!(saved, format!("{edited}theme = \"lake\"\n"));
}

#[test]
fn a_newer_file_that_appears_while_wuzi_runs_is_set_aside() {
    let mut settings = Loaded::<Settings>::new("theme = 'lake'");
    settings.edit_by_hand("version = 99");
    let saved = settings.save(mute);
    assert!(saved.contains("lake") && saved.contains("sound = false"), "{saved}");
    assert_eq!(settings.set_aside(), b"version = 99");
    assert!(settings.alerts().contains("unread-1-settings.toml"));
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_set_aside() {
    for text in ["version = 99", "[["] {
        let mut settings = Loaded::<Settings>::new(text);
        assert!(settings.alerts().contains("unread-1-settings.toml"));
        settings.save(mute);
        assert_eq!(settings.set_aside(), text.as_bytes());
    }
}

#[test]
fn a_mistake_in_the_progress_costs_at_most_one_game() {
    let text = include_str!("../../../../../tests/stored/progress-1.toml")
        .replace("\"casual\"", "\"casaul\"")
        .replace("helped = false", "helped = fasle")
        .replace("\"]", "\", oops]");
    let mut progress = Loaded::<Progress>::new(&text);
    assert!(progress.alerts().contains("line 6: level = \"casaul\""));
    let game = Played { id: 1, level: Level::Casual, result: "lost".into(), helped: false };
    let saved = progress.save(|progress| progress.games.push(game.clone()));
    assert!(saved.starts_with(&text.replace("version = 1", "version = 3")));
    let Progress { solved, games } = Loaded::<Progress>::new(saved).document;
    assert_eq!(solved, ["a1192492"]);
    assert_eq!(
        Vec::from_iter(games.into_iter().map(|game| game.level)),
        [Level::Club, Level::Casual]
    );
}

#[test]
fn a_mistake_in_the_width_leaves_the_height() {
    let settings = Loaded::<Settings>::new("width = wide\nheight = 700");
    assert!(settings.alerts().contains("line 1: width = wide"));
    assert_eq!(settings.document, Settings { height: 700, ..Settings::default() });
}

#[test]
fn a_save_keeps_every_line_of_the_first_versions_settings() {
    let stored = include_str!("../../../../../tests/stored/settings-1.toml");
    let saved =
        Loaded::<Settings>::new(stored).save(|settings| settings.language = Some(Language::Zh));
    let expected = stored.replace("language = \"en\"", "language = \"zh\"");
    assert_eq!(saved, expected.replace("version = 1", "version = 3"));
}
