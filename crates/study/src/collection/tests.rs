//! Tests of importing and searching, and the fixture that the collection's other tests share.

mod by_position;
mod opening;
mod replacing;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;
use wuzi_record as record;
use wuzi_record::{Ending, EndingReason, Format, Reader, Record};
use wuzi_rules::{Color, Game, NamedOpening, Point, Rule, Rules, Symmetry};
use wuzi_store::{LoadError, StoreError};

use super::schema::VERSION;
use super::*;

/// A collection in a folder of its own.
struct Fixture {
    collection: Collection,
    home: TempDir,
}

impl Fixture {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        Self { collection: Collection::open(home.path()).unwrap().0, home }
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Imports a path, and also returns the numbers of the games that were skipped.
    fn import(&mut self, path: &Path, goes_on: bool) -> Result<(ImportCounts, Vec<usize>)> {
        let skipped = RefCell::new(Vec::new());
        let note = |_: &Path, note| {
            if let ImportNote::Skipped(number, ..) = note {
                skipped.borrow_mut().push(number);
            }
        };
        let how = ImportOptions {
            reader: Reader::default(),
            game: None,
            progress: &|_| goes_on,
            note: &note,
            given: None,
        };
        Ok((self.collection.import(&[path.into()], &how)?, skipped.take()))
    }

    fn add(&mut self, name: &str, text: impl AsRef<[u8]>) -> (ImportCounts, Vec<usize>) {
        self.import(&self.write(name, text), true).unwrap()
    }

    fn count(&self, filter: Filter) -> usize {
        self.collection.search(&filter, 0).unwrap().0
    }
}

fn position(moves: &str) -> Game {
    Reader::default().read_bytes(moves.as_bytes(), None).unwrap().games[0].final_position()
}

#[test]
fn importing_again_adds_nothing_in_any_format_and_a_stop_adds_nothing_at_all() {
    let mut fixture = Fixture::new();
    let games = "(;PB[Ann];B[hh];W[ig])(;B[aa])(;B[aa])";
    let path = fixture.write("in/a.sgf", games);
    assert!(matches!(fixture.import(&path, false), Err(CollectionError::Stopped)));
    assert!(
        fixture.collection.is_empty().unwrap() && fixture.collection.imports().unwrap().is_empty()
    );
    assert_eq!(
        fixture.add("in/a.sgf", games).0,
        ImportCounts { added: 3, ..ImportCounts::default() }
    );
    assert_eq!(
        fixture.add("in/a.sgf", games).0,
        ImportCounts { known: 3, ..ImportCounts::default() }
    );
    fixture.write("in/deep/no-extension", "a15");
    fixture.write("in/deep/photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01");
    fixture.write("in/README", "These are the games of our club.");
    fixture.write("in/.hidden/c.txt", "h8");
    let folder = fixture.import(path.parent().unwrap(), true).unwrap().0;
    assert_eq!(
        (folder, fixture.count(Filter::default())),
        (ImportCounts { known: 4, passed_over: 2, ..ImportCounts::default() }, 3)
    );
}

#[test]
fn a_bad_game_is_skipped_and_those_after_it_are_read() {
    let good = |name: &str| format!("(;GM[4]PB[{name}];B[hh];W[ii])\n");
    let bad = [
        "(;B[hh];W[hh])",
        "(;SZ[999];B[aa](;W[bb]C[:-)]))",
        "(;B[hh] oops)",
        "(;GM[4])",
        "(;GM[4];B[hh];W[i",
    ];
    let text: String =
        bad.iter().enumerate().map(|(n, bad)| format!("{bad}\n{}", good(&n.to_string()))).collect();
    let (count, skipped) = Fixture::new().add("a.sgf", text);
    assert_eq!((count.added, skipped), (5, vec![1, 3, 5, 7, 9]));

    let games = ["h8 i9", "h8 what", "h8 h8", "h8 j10"]
        .map(|moves| format!("<game id='1'><move>{moves}</move></game>"));
    let (count, skipped) =
        Fixture::new().add("a.rif", format!("<database><games>{}", games.concat()));
    assert_eq!((count.added, count.unread, skipped), (0, 1, vec![]));
    let (count, skipped) = Fixture::new()
        .add("a.rif", format!("<database><games>{}</games></database>", games.concat()));
    assert_eq!((count.added, skipped), (2, vec![2, 3]));
}

#[test]
fn games_are_found_by_player_event_date_opening_and_result() {
    let mut fixture = Fixture::new();
    fixture.add(
        "a.sgf",
        "(;PB[Jüri O'Neil]PW[李明]EV[World 100%]DT[2019-05-24]RE[B+R];B[hh];W[hg];B[ig])\
         (;PB[李明]PW[JÜRI Tamm]EV[Open]DT[2021]RE[0];B[hh];W[ig];B[jf])(;PB[Bo]DT[3.4.2015];B[aa])",
    );
    let count = |change: &dyn Fn(&mut Filter)| {
        let mut filter = Filter::default();
        change(&mut filter);
        fixture.count(filter)
    };
    for (player, games) in [
        ("jüri", 2),
        ("juri", 2),
        ("üri", 0),
        ("o'neil, jü", 1),
        ("李", 2),
        ("jüri 李", 0),
        ("%", 0),
        ("' OR 1 --", 0),
    ] {
        assert_eq!(count(&|filter| filter.player = player.into()), games, "{player}");
    }
    for (date, games) in [
        ("2019", 1),
        ("2019-05", 1),
        ("2019-05-25", 0),
        ("2015..2019", 2),
        ("2019-2021", 2),
        ("2016..", 2),
        ("..2015", 1),
        ("2015-04-01..2015-04-30", 1),
        ("24.05.2019", 1),
        ("2021-01-01..2021-12-31", 1),
        ("2021-01-01..2021-12-30", 0),
        ("2021-01", 0),
    ] {
        assert_eq!(
            count(&|filter| filter.period = Some(Period::parse(date).unwrap())),
            games,
            "{date}"
        );
    }
    assert_eq!(
        ["", "May", "19", "2019-13", "03/04/2019", "2020..2015"].map(Period::parse),
        [None; 6]
    );
    let as_white = Filter { player: "李".into(), color: Some(Color::White), ..Filter::default() };
    assert_eq!(fixture.count(as_white), 1);
    assert_eq!(count(&|filter| filter.event = "100%".into()), 1);
    assert_eq!(count(&|filter| filter.result = Some(GameResult::Drawn)), 1);
    assert_eq!(count(&|filter| filter.opening = NamedOpening::all().nth(3)), 1);
    let (_, games) = fixture.collection.search(&Filter::default(), 9).unwrap();
    let dates: Vec<String> = games.into_iter().map(|game| game.date).collect();
    assert_eq!(dates, ["2021", "2019-05-24", "2015-04-03"]);
}

#[test]
fn moves_that_mirror_each_other_are_one_and_face_as_books_have_them() {
    let mut fixture = Fixture::new();
    fixture.add("a.sgf", "(;B[hh];W[gi];B[fh])(;B[hh];W[gh])(;B[hh];W[hi];B[gi])");
    let moves = |asked: &str| {
        let reached = fixture.collection.reaching(&position(asked), &Filter::default(), 0).unwrap();
        BTreeMap::from_iter(reached.moves.iter().map(|&(at, tally): &(Point, Tally)| {
            (Rules::GOMOKU.size().point_name(at), tally.games)
        }))
    };
    assert_eq!(moves("h8"), [("H9".into(), 2), ("I9".into(), 1)].into());
    assert_eq!(moves("h8 h9"), [("I9".into(), 1)].into());
    assert_eq!(moves("h8 i9"), [("J8".into(), 1)].into());
}

#[test]
fn a_stored_game_is_whole_and_my_games_are_followed() {
    let mut fixture = Fixture::new();
    let own = include_str!("../../../../tests/stored/version-1.wuzi");
    let path = fixture.write("games/a.wuzi", own);
    let mine = Filter { scope: Scope::Mine, ..Filter::default() };
    for _ in 0..2 {
        fixture.collection.sync_my_games().unwrap();
    }
    let (count, games) = fixture.collection.search(&mine, 9).unwrap();
    let original = Reader::default().read_file(&path).unwrap().games.remove(0);
    assert_eq!((count, fixture.collection.record(games[0].id).unwrap()), (1, original));
    fs::remove_file(path).unwrap();
    fixture.collection.sync_my_games().unwrap();
    assert!(fixture.collection.is_empty().unwrap());
}

/// Turns a collection into one of version 2, which knew no files within a folder.
const AS_VERSION_2: &str = "
    UPDATE owners SET file = (SELECT import FROM files WHERE id = file);
    ALTER TABLE owners RENAME file TO import;
    DROP TABLE files; DROP INDEX games_by_rule; DROP INDEX games_of_mine; DROP INDEX games_by_renjunet_id;
    ALTER TABLE games DROP rule; ALTER TABLE games DROP renjunet_id; ALTER TABLE imports DROP games;
    UPDATE games SET fingerprint = id, day = 0;
    PRAGMA user_version = 2;";

impl Fixture {
    /// Changes the tables, and opens the collection again.
    fn reopen_after(&mut self, sql: &str) {
        self.collection.db.execute_batch(sql).unwrap();
        self.collection = Collection::open(self.home.path()).unwrap().0;
    }
}

#[test]
fn my_games_are_tallied_apart_from_the_imported_ones() {
    let mut fixture = Fixture::new();
    fixture.add("a.sgf", (0..70).map(|n| format!("(;PB[{n}];B[hh])")).collect::<String>());
    let start = position("h8");
    let own = record::write(&[Record::from_game(&start)], Format::Wuzi).unwrap();
    fixture.write("games/a.wuzi", own.bytes);
    fixture.collection.sync_my_games().unwrap();
    let count = |scope| {
        let reached =
            fixture.collection.reaching(&start, &Filter { scope, ..Filter::default() }, 99);
        reached.map(|stats| (stats.all.games, stats.games.len())).unwrap()
    };
    assert_eq!([Scope::Imported, Scope::Mine, Scope::All].map(count), [(70, 70), (1, 1), (71, 71)]);
}
