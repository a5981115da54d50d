//! Tests of reading and saving, on a small sample document.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use wuzi_rules::TimeControl;

mod hand_edited;

use super::*;
use crate::{Folder, locked};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    sound: bool,
    width: u32,
    solved: Vec<String>,
    game: Game,
    games: Vec<Played>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Game {
    name: String,
    up: Option<u8>,
    down: Option<u8>,
    clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Played {
    id: u32,
    won: bool,
}

impl Document for Sample {
    const FILE: &'static str = "sample.toml";
    const VERSION: i64 = 1;
    const FREE_TEXT: &'static [&'static str] = &["name"];

    fn clashes(&self) -> Vec<Vec<String>> {
        let is_shared = self.game.up.is_some() && self.game.up == self.game.down;
        if is_shared { vec![vec!["game.up".into(), "game.down".into()]] } else { Vec::new() }
    }
}

fn read(text: &str) -> (Sample, Vec<Diagnostic>) {
    parse(text.as_bytes()).ok().unwrap_or_else(|| panic!("refused:\n{text}"))
}

#[track_caller]
fn whole(text: &str) -> Sample {
    let (sample, diagnostics) = read(text);
    assert_eq!(diagnostics, [], "{text}");
    sample
}

fn saved(text: &str, change: impl Fn(&mut Sample)) -> String {
    let (base, _) = read(text);
    let mut mine = base.clone();
    change(&mut mine);
    let saved = updated(text.as_bytes(), &base, &mine).ok().unwrap();
    assert_eq!(read(&saved).0, mine, "{saved}");
    saved
}

#[test]
fn a_name_keeps_its_case_in_any_spelling_of_its_key() {
    for text in [
        "game.name = 'Ann B'",
        "GAME . \"Name\" = \"Ann B\" # Mine",
        "[Game]\n'NAME'='Ann B'",
        "game = { up = '1', Name = 'Ann B' }",
        "game = {\n  name = 'Ann B',\n}",
        "[game]\nname = '''\nAnn B'''",
    ] {
        assert_eq!(whole(text).game.name, "Ann B", "{text}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_costs_nothing_else() {
    let bad = SettingError::BadValue(Vec::new());
    let unknown = |key: &str| SettingError::UnknownKey(key.into());
    for (mistake, error) in [
        ("up = 'high'", bad.clone()),
        ("up = 300", bad.clone()),
        ("up = [1]", bad.clone()),
        ("name.first = 'B'", bad),
        ("pu = 1", unknown("game.pu")),
        ("up = ", SettingError::NotToml),
        ("up: 1", SettingError::NotToml),
        ("up = \"1", SettingError::NotToml),
        ("up = '''1", SettingError::NotToml),
        ("up = [1,", SettingError::NotToml),
        ("[my notes", SettingError::NotToml),
        ("<<<<<<< 五", SettingError::NotToml),
        ("NAME = 'B'", SettingError::Repeated(3)),
        ("down = 2", SettingError::Repeated(4)),
        ("up = 1", SettingError::Clash(vec!["game.down".into()])),
        ("clock.total.seconds = 5", SettingError::Incomplete("increment".into())),
    ] {
        let with = |line| {
            format!(
                "sound = True\n[game]\nname = 'A'\ndown = 1\n{line}\n[[games]]\nid = 1\nwon = true"
            )
        };
        let (sample, diagnostics) = read(&with(mistake));
        assert_eq!(sample, whole(&with("")), "{mistake}");
        assert_eq!(diagnostics, [Diagnostic { line: 5, text: mistake.trim().into(), error }]);
        assert!(saved(&with(mistake), |sample| sample.sound = false).contains(mistake));
    }
}

#[test]
fn a_mistake_within_brackets_or_a_list_costs_only_its_own_part() {
    let games = |first: &str| format!("[[games]]\n{first}\n[[games]]\nid = 2\nwon = true");
    for (text, rest, line) in [
        ("game = { up = 1, name = Ann, down = 2 }", "game = { up = 1, down = 2 }", 1),
        ("game = { up = 1, down = 2\nsound = true", "game = { up = 1, down = 2 }\nsound = true", 1),
        ("game = {\nup = 1,\nname = Ann\n}\nwidth = 2", "game.up = 1\nwidth = 2", 3),
        ("[game\nup = 1", "game.up = 1", 1),
        ("sound = true\n[gmae]\nup = 1\ndown = 2", "sound = true", 2),
        ("game = 1\ngame.up = 1", "game.up = 1", 1),
        ("[game.clock.total]\nseconds = 5\nincrement = 'x'", "", 3),
        ("[game.clock.per-move]\nseconds = 5\nup = 1", "game.clock.per-move.seconds = 5", 3),
        ("solved = ['a', b, 'c']", "solved = ['a', 'c']", 1),
        ("solved = ['a' 'b'\nsound = true", "solved = ['a', 'b']\nsound = true", 1),
        ("solved = [\n'a', # one\n[],\n'c'\n]", "solved = ['a', 'c']", 3),
        ("solved = [\n'a', # one\n'b,\n'c'\n]", "solved = ['a', 'c']", 3),
        (&games("id = 1\nwon = 'maybe'"), "games = [{ id = 2, won = true }]", 3),
        (&games("id = 1\nwon = tru"), "games = [{ id = 2, won = true }]", 3),
        (&games("id = 1\nnote = 1\nwon = true"), &games("id = 1\nwon = true"), 3),
    ] {
        let (sample, diagnostics) = read(text);
        assert_eq!(sample, whole(rest), "{text}");
        assert_eq!(Vec::from_iter(diagnostics.iter().map(|found| found.line)), [line], "{text}");
    }
}

#[test]
fn a_newer_file_and_one_of_another_kind_are_refused() {
    for text in ["version = 2", "VERSION = '2'\nnot TOML"] {
        assert!(matches!(parse::<Sample>(text.as_bytes()), Err(LoadError::Newer)), "{text}");
    }
    for text in ["[[", "{\"sound\": true}", "\0\0\0", "[package]\nname = 'a'\nedition = '2024'"] {
        assert!(matches!(parse::<Sample>(text.as_bytes()), Err(LoadError::Foreign)), "{text}");
    }
    assert_eq!(whole("# Nothing yet\n"), Sample::default());
    assert_eq!(read("suond = true").1.len(), 1);
}

#[test]
fn a_save_changes_only_what_has_changed() {
    let up = |sample: &mut Sample| sample.game.up = Some(2);
    for (before, after) in [
        (
            "# Top\r\n[GAME] # Mine\r\n  Up='1'  # Why\r\n",
            "# Top\r\n[GAME] # Mine\r\n  Up=2  # Why\r\n",
        ),
        ("game.name = 'A' # Me\nsound = TRUE", "game.name = 'A' # Me\ngame.up = 2\nsound = TRUE"),
        ("game = { name = 'A' }", "game = { name = 'A', up = 2 }"),
        ("[game]\n\n# Last\n", "[game]\nup = 2\n\n# Last\n"),
        ("sound = true", "sound = true\n\n[game]\nup = 2\n"),
        ("[game]\nup = high # Why\n", "[game]\nup = 2 # Why\n"),
        ("[game]\nup = 1\nup = 3 # Why\nup = 4\n", "[game]\nup = 2\n# Why\n"),
    ] {
        assert_eq!(saved(before, up), after);
    }
    let sound = |sample: &mut Sample| sample.sound = true;
    assert_eq!(saved("# Game\n[game]\n", sound), "sound = true\n\n# Game\n[game]\n");
    assert_eq!(saved("version = 0\n", sound), "version = 1\nsound = true\n");
}

#[test]
fn a_choice_wins_over_a_mistake_that_would_clash_with_it() {
    let text = "[game]\nup = 1\n";
    let base = Sample::default();
    let mine = whole("game.down = 1");
    assert_eq!(whole(&updated(text.as_bytes(), &base, &mine).ok().unwrap()), mine);
}

#[test]
fn any_changes_are_read_back_from_a_file_in_any_style() {
    let styles = [
        print(&Sample::default()).unwrap(),
        String::new(),
        "# Kept\ngame.name = 'A'\ngame.clock.total.seconds = 1\ngame.clock.total.increment = 1".into(),
        "game = { clock = { per-move.seconds = 1 }, up = 9 } # Kept\ngames = [{ id = 0, won = true }]".into(),
        "solved = [\n  'a', # Kept\n]\n[game.clock.per-move] # Kept\nseconds = 1\n[[games]]\nid = 0\nwon = true".into(),
        "solved = ['a' b\nwidth =\n# Kept\ngame = { up = x, name = 'A' }\n[[games]\nid = 0\nwon = 7".into(),
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for style in styles.iter().cycle().take(60) {
        let mut text = style.clone();
        for id in 1..30 {
            let choice = rng.random_range(0..9);
            let n = rng.random_range(0..3);
            text = saved(&text, |sample| match choice {
                0 => sample.width = n,
                1 => sample.game.name = ["", "Zoë # \"Z\", }", "a = 'b' [game]"][n as usize].into(),
                2 => sample.game.up = (n > 0).then_some(n as u8),
                3 => {
                    let total = TimeControl::Total { seconds: id, increment: 1 };
                    let clocks = [None, Some(TimeControl::PerMove { seconds: id }), Some(total)];
                    sample.game.clock = clocks[n as usize];
                }
                4 => sample.solved.push(format!("p{id}")),
                5 => drop(sample.solved.pop()),
                6 => sample.games.push(Played { id, won: n == 0 }),
                7 => sample.games.iter_mut().take(1).for_each(|game| game.id = id),
                _ => sample.games.retain(|game| game.id % 3 != n),
            });
            assert!(
                style.parse::<toml::Table>().is_err() || text.parse::<toml::Table>().is_ok(),
                "{text}"
            );
        }
        assert_eq!(text.matches("# Kept").count(), style.matches("# Kept").count(), "{text}");
    }
}

#[test]
fn a_file_with_any_one_character_lost_takes_a_change() {
    let text = "solved = ['a', \"五\"] # One\nsound = true\ngame = { name = 'É', up = 1 }\n\
        [game.clock.total]\nseconds = 5\nincrement = 1\n[[games]]\nid = 1\nwon = true\n";
    for (at, lost) in text.char_indices() {
        for damaged in
            [format!("{}{}", &text[..at], &text[at + lost.len_utf8()..]), text[..at].into()]
        {
            if parse::<Sample>(damaged.as_bytes()).is_ok() {
                saved(&damaged, |sample| {
                    sample.width = 3;
                    sample.game.up = Some(2);
                    sample.game.clock = None;
                    sample.solved.push("z".into());
                    sample.games.push(Played { id: 9, won: false });
                });
            }
        }
    }
}

#[test]
fn a_merge_keeps_the_changes_of_both_windows() {
    let base = whole("width = 1\nsolved = ['1', '2']\ngame = { up = 1, name = 'A' }");
    let mine = whole("width = 2\nsolved = ['2', '3']\ngame = { down = 2, name = 'A' }");
    let theirs = whole("width = 3\nsolved = ['1', '2', '4']\ngame = { up = 1, name = 'B' }");
    let both = whole("width = 2\nsolved = ['2', '4', '3']\ngame = { down = 2, name = 'B' }");
    assert_eq!(merged(&base, &mine, &theirs), both);
}

#[test]
fn a_change_is_written_until_it_has_reached_the_file_and_no_longer() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::open(home.path().into(), || {});
    let path = folder.path(Sample::FILE);
    fs::write(&path, "width = 1\n").unwrap();
    let (file, _) = File::<Sample>::load(&folder);
    // These contents never reach the file, as when the disk is full.
    locked(&file.0).next_contents(&path, &whole("width = 2"), &folder.reporter()).unwrap();
    file.save(&folder, whole("width = 2\nsound = true"));
    folder.flush();
    assert_eq!(fs::read_to_string(&path).unwrap(), "width = 2\nsound = true\n");

    fs::write(&path, "width = 7\nsound = true\n").unwrap();
    file.save(&folder, whole("width = 2"));
    folder.flush();
    assert_eq!(fs::read_to_string(&path).unwrap(), "width = 7\nsound = false\n");
}
