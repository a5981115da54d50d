//! Opening files that are damaged, read-only or of another version.

use super::*;

#[test]
fn a_damaged_or_newer_file_is_set_aside() {
    let Fixture { collection, home } = Fixture::new();
    collection.db.pragma_update(None, "user_version", VERSION + 1).unwrap();
    drop(collection);
    assert!(matches!(
        Collection::open(home.path()).unwrap().1,
        Some(StoreError::Unreadable { cause: LoadError::Newer, .. })
    ));
    fs::write(
        home.path().join(FILE),
        "This is no database, though it is long enough to have a header.",
    )
    .unwrap();
    assert!(Collection::open(home.path()).unwrap().0.is_empty().unwrap());
    assert!(home.path().join("unread-2-collection.sqlite").exists());
}

/// A collection of each version. Each has the game of Ann against 李明.
const VERSIONS: [&[u8]; 3] = [
    include_bytes!("../../../../../tests/stored/collection-1.sqlite"),
    include_bytes!("../../../../../tests/stored/collection-2.sqlite"),
    include_bytes!("../../../../../tests/stored/collection-3.sqlite"),
];

fn home_with(collection: &[u8]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(FILE), collection).unwrap();
    home
}

fn assert_has_anns_game(collection: &Collection) {
    let filter = Filter { player: "明".into(), rule: Some(Rule::Freestyle), ..Filter::default() };
    let reached = collection.reaching(&position("h8 i8"), &filter, 9).unwrap();
    assert_eq!((reached.all.black, reached.moves[0].0), (1, Point::new(8, 6)));
    assert_eq!(collection.record(reached.games[0].id).unwrap().info.players.black.name, "Ann");
    assert_eq!(collection.imports().unwrap()[0].games, 1);
}

#[test]
fn each_version_is_searched_and_knows_its_games_again() {
    for file in VERSIONS {
        let home = home_with(file);
        let mut fixture = Fixture { collection: Collection::open(home.path()).unwrap().0, home };
        assert_has_anns_game(&fixture.collection);
        let same = "(;PB[Ann]PW[李明]DT[2020-01-02]RE[B+R];B[hh];W[hg];B[ig])";
        assert_eq!(fixture.add("a.sgf", same).0.known, 1);
    }
}

#[test]
fn each_version_is_read_without_writing_anything() {
    for file in VERSIONS {
        let home = home_with(file);
        let collection = Collection::open_without_writing(home.path()).unwrap().unwrap();
        assert_has_anns_game(&collection);
        assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
        assert!(fs::read(home.path().join(FILE)).unwrap() == file);
    }
    let nowhere = tempfile::tempdir().unwrap();
    assert!(Collection::open_without_writing(nowhere.path()).unwrap().unwrap().is_empty().unwrap());
    assert_eq!(fs::read_dir(&nowhere).unwrap().count(), 0);
}

#[test]
fn games_that_a_kill_has_left_in_the_log_are_read_without_writing() {
    let mut fixture = Fixture::new();
    fixture.add("a.sgf", "(;B[hh])(;B[aa])");
    let copy = tempfile::tempdir().unwrap();
    for name in [FILE, "collection.sqlite-wal"] {
        fs::copy(fixture.home.path().join(name), copy.path().join(name)).unwrap();
    }
    let collection = Collection::open_without_writing(copy.path()).unwrap().unwrap();
    assert_eq!(collection.search(&Filter::default(), 0).unwrap().0, 2);
    assert_eq!(fs::read_dir(&copy).unwrap().count(), 2);
}

#[test]
fn version_1_gains_the_position_before_a_set_up_and_has_its_tallies_counted_again() {
    let mut fixture = Fixture::new();
    let game = |n| format!("(;GM[4]SZ[15]RU[renju]PB[{n}]RE[B+R];B[hh];W[ih];AB[aa]AW[ab];B[cc])");
    fixture.add("a.sgf", (0..70).map(game).collect::<String>());
    let key = wuzi_rules::PositionKey::of(&position("h8 i8")).number() as i64;
    fixture.reopen_after(&format!(
        "{AS_VERSION_2} DELETE FROM positions WHERE key = {key}; DELETE FROM tallies WHERE key = {key};
         UPDATE tallies SET games = games - 1;
         INSERT INTO games SELECT 99, 0, 0, black, white, event, 0, NULL, 0, 0 FROM games LIMIT 1;
         INSERT INTO records VALUES (99, CAST('AB[' AS BLOB)); PRAGMA user_version = 1"
    ));
    let renju = Filter { rule: Some(Rule::Renju), ..Filter::default() };
    for moves in ["h8", "h8 i8"] {
        let reached = fixture.collection.reaching(&position(moves), &renju, 9).unwrap();
        assert_eq!(reached.all.black, 70, "{moves}");
    }
    assert_eq!(fixture.count(Filter::default()), 71);
}
